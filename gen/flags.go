package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"regexp"
	"strings"
)

// The directive is unindented, as go generate needs it when it is pasted. It must
// not start a line of this file, or go generate would run it here.
const usage = "Gen writes a Go file that says how many n-digit numbers a chess piece, or a list of moves, can dial.\n\nExample:\n" +
	"//go:generate go tool github.com/knight/knight/gen -o king.go -piece king -prefix King -max 100\n\nFlags:\n"

// arguments are the flags as they were typed.
type arguments struct {
	out, pkg, prefix  string
	max, mod          string
	pad, piece, moves string
	stay, large       bool
	given             map[string]bool // by name, the flags that were typed at all
}

func (a *arguments) declareFlags() *flag.FlagSet {
	fs := flag.NewFlagSet("gen", flag.ContinueOnError)
	fs.SetOutput(io.Discard)
	fs.StringVar(&a.out, "o", standardOutput, "output `file`, or - for standard output")
	fs.StringVar(&a.pkg, "pkg", "", "package `name` (default: that of the folder of -o)")
	fs.StringVar(&a.prefix, "prefix", "", "`text` to put before every name, so that tables can share a package")
	fs.StringVar(&a.max, "max", "5000", "longest `length`, 1 to 100000")
	fs.StringVar(&a.mod, "mod", "1000000007", "`modulus`, 2 to 2^63, or 0 for exact counts")
	fs.StringVar(&a.pad, "pad", "123/456/789/.0.", "`rows` of digits joined by /, with . * or # for a gap")
	fs.StringVar(&a.piece, "piece", "knight", "`name` of the piece: "+pieceNames)
	fs.StringVar(&a.moves, "moves", "", "in place of -pad and -piece, a `list` of each key and the keys one hop from it, as in 0:12,1:,2:0")
	fs.BoolVar(&a.stay, "stay", false, "pressing the same key again is also a move")
	fs.BoolVar(&a.large, "large", false, "add CountLarge and CountLargeFrom, which answer any 64-bit length in bounded time")
	return fs
}

// parseFlags returns the settings that args ask for. For -h it prints to help
// and returns flag.ErrHelp.
func parseFlags(args []string, help io.Writer) (settings, error) {
	a := arguments{given: map[string]bool{}}
	fs := a.declareFlags()
	err := fs.Parse(args)
	if errors.Is(err, flag.ErrHelp) {
		_, _ = io.WriteString(help, usage)
		fs.SetOutput(help)
		fs.PrintDefaults()
		return settings{}, err
	}
	if err != nil {
		return settings{}, fmt.Errorf("%w; -h lists the flags", err)
	}

	fs.Visit(func(f *flag.Flag) {
		a.given[f.Name] = true
		err = cmp.Or(err, findSlip(f))
	})
	if err != nil {
		return settings{}, err
	}
	if fs.NArg() > 0 {
		return settings{}, fmt.Errorf("stray argument %.40q: put each value after its flag, leave the spaces out of it, give a switch such as -stay no value, and name the output file with -o", fs.Arg(0))
	}
	return a.check()
}

// flagLike matches the next flag, where it was taken for a forgotten value: the
// -large of "-o -large", or the -pad=1/2 of "-o -pad=1/2". It does not match the
// number -1 or the path -odd/t.go.
var flagLike = regexp.MustCompile(`^-[-a-zA-Z][^/]*(=|$)`)

// findSlip catches the two slips that any flag can suffer: a forgotten value, and
// quotes that go generate left in. A file's name may have quotes, so -o keeps
// them, and gen warns later that Go ignores such a file.
func findSlip(f *flag.Flag) error {
	switch value := f.Value.String(); {
	case flagLike.MatchString(value):
		return fmt.Errorf("-%s needs a value, but %.40q looks like the next flag", f.Name, value)
	case f.Name != "o" && strings.IndexAny(value, `"'`) == 0:
		return fmt.Errorf("-%s %.40q: leave out the quotes and any spaces; go generate unquotes only whole words in double quotes", f.Name, value)
	}
	return nil
}
