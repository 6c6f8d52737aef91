package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"go/token"
	"io"
	"regexp"
	"strconv"
	"strings"
)

const (
	maxLength  = 100_000
	maxModulus = 1 << 63 // so that two residues add up within 64 bits
)

// The directive is unindented, as go generate needs it when it is pasted. It must
// not start a line of this file, or go generate would run it here.
const usage = "Gen writes a Go file that says how many n-digit numbers a chess piece, or a list of moves, can dial.\n\nExample:\n" +
	"//go:generate go tool github.com/knight/knight/gen -o king.go -piece king -prefix King -max 100\n\nFlags:\n"

// settings are the flags, checked and in canonical form.
type settings struct {
	out    string
	pkg    string
	prefix string
	max    int
	mod    uint64 // 0 for exact counts
	game   game
	large  bool
}

// String returns the flags that make the same file again, wherever it goes.
func (s settings) String() string {
	text := "-pkg " + s.pkg
	if s.prefix != "" {
		text += " -prefix " + s.prefix
	}
	text += fmt.Sprintf(" -max %d -mod %d %s", s.max, s.mod, s.game.flags)
	if s.large {
		text += " -large"
	}
	return text
}

// parseFlags checks args. For -h it prints to help and returns flag.ErrHelp.
func parseFlags(args []string, help io.Writer) (settings, error) {
	var s settings
	fs := flag.NewFlagSet("gen", flag.ContinueOnError)
	fs.SetOutput(io.Discard)
	fs.StringVar(&s.out, "o", standardOutput, "output `file`, or - for standard output")
	fs.StringVar(&s.pkg, "pkg", "", "package `name` (default: that of the other files beside -o; else the name of its folder if that is another one, else $GOPACKAGE, else table)")
	fs.StringVar(&s.prefix, "prefix", "", "`text` to put before every name, so that tables can share a package")
	maxText := fs.String("max", "5000", "longest `length`, 1 to 100000")
	modText := fs.String("mod", "1000000007", "`modulus`, 2 to 2^63, or 0 for exact counts")
	padText := fs.String("pad", "123/456/789/.0.", "`rows` of digits joined by /, with . * or # for a gap")
	pieceText := fs.String("piece", "knight", "`name` of the piece: "+pieceNames)
	movesText := fs.String("moves", "", "in place of -pad and -piece, a `list` of each key and the keys one hop from it, as in 0:12,1:,2:0")
	stay := fs.Bool("stay", false, "pressing the same key again is also a move")
	fs.BoolVar(&s.large, "large", false, "add CountLarge and CountLargeFrom, which answer any 64-bit length in bounded time")

	err := fs.Parse(args)
	if errors.Is(err, flag.ErrHelp) {
		_, _ = io.WriteString(help, usage)
		fs.SetOutput(help)
		fs.PrintDefaults()
		return s, err
	}
	if err != nil {
		return s, fmt.Errorf("%w; -h lists the flags", err)
	}
	given := map[string]bool{}
	fs.Visit(func(f *flag.Flag) {
		given[f.Name] = true
		err = cmp.Or(err, checkValue(f))
	})
	if err != nil {
		return s, err
	}
	if fs.NArg() > 0 {
		return s, fmt.Errorf("stray argument %.40q: put each value after its flag, leave the spaces out of it, and give a switch such as -stay no value", fs.Arg(0))
	}

	length, ok := parseNumber(*maxText)
	if !ok || length < 1 || length > maxLength {
		return s, fmt.Errorf("-max %.40q: use 1 to %d, written out in digits", *maxText, maxLength)
	}
	s.max = int(length)
	if s.mod, ok = parseNumber(*modText); !ok || s.mod == 1 || s.mod > maxModulus {
		return s, fmt.Errorf("-mod %.40q: use 2 to %d, written out as in 1000000007 or 1_000_000_007, or 0 for exact counts", *modText, uint64(maxModulus))
	}
	switch {
	case !given["moves"]:
		s.game, err = padGame(*padText, *pieceText, *stay)
	case given["pad"] || given["piece"]:
		err = errors.New("-moves gives the whole game, so leave out -pad and -piece")
	default:
		s.game, err = listGame(*movesText, *stay)
	}
	if err != nil {
		return s, err
	}

	// These two are the only free text that reaches the output.
	if !token.IsIdentifier(s.prefix + "Count") {
		return s, fmt.Errorf("-prefix %.40q: use letters, digits and _, with no digit first", s.prefix)
	}
	origin := ""
	if s.pkg == "" {
		s.pkg, origin = defaultPackage(s.out)
	}
	if !token.IsIdentifier(s.pkg) || s.pkg == "_" {
		return s, fmt.Errorf("-pkg %.40q%s: set -pkg to a Go name that is not a keyword, such as table", s.pkg, origin)
	}
	return s, nil
}

var flagLike = regexp.MustCompile(`^-[-a-zA-Z][^/]*(=|$)`)

// checkValue catches the slips that any flag's value can suffer. Quotes around
// -o are not one of them: gen writes that file, and warns.
func checkValue(f *flag.Flag) error {
	switch value := f.Value.String(); {
	case flagLike.MatchString(value):
		return fmt.Errorf("-%s needs a value, but %.40q looks like the next flag", f.Name, value)
	case f.Name != "o" && strings.IndexAny(value, `"'`) == 0:
		return fmt.Errorf("-%s %.40q: leave out the quotes and any spaces; go generate unquotes only whole words in double quotes", f.Name, value)
	}
	return nil
}

var decimal = regexp.MustCompile(`^\+?(\d+(_\d+)*|\d{1,3}(,\d{3})+)$`)

// parseNumber reads a decimal number, perhaps grouped with _ or commas. Unlike
// flag.Uint64, it does not take 0100 for octal.
func parseNumber(text string) (uint64, bool) {
	text = strings.TrimSpace(text)
	n, err := strconv.ParseUint(strings.NewReplacer("+", "", "_", "", ",", "").Replace(text), 10, 64)
	return n, err == nil && decimal.MatchString(text)
}
