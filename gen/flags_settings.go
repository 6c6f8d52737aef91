package main

import (
	"errors"
	"fmt"
	"go/token"
	"regexp"
	"strconv"
	"strings"
)

const (
	maxLength  = 100_000
	maxModulus = 1 << 63 // so that two residues add up within 64 bits
)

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

// check returns the settings, or the first value that is wrong and how to mend it.
func (a arguments) check() (settings, error) {
	length, ok := parseNumber(a.max)
	if !ok || length < 1 || length > maxLength {
		return settings{}, fmt.Errorf("-max %.40q: use 1 to %d, written out in digits; -large answers longer lengths", a.max, maxLength)
	}
	mod, ok := parseNumber(a.mod)
	if !ok || mod == 1 || mod > maxModulus {
		return settings{}, fmt.Errorf("-mod %.40q: use 2 to %d, written out as in 1000000007 or 1_000_000_007, or 0 for exact counts", a.mod, uint64(maxModulus))
	}
	g, err := a.game()
	if err != nil {
		return settings{}, err
	}

	// The prefix and the package are the only free text that reaches the output.
	if !token.IsIdentifier(a.prefix + "Count") {
		return settings{}, fmt.Errorf("-prefix %.40q: use letters, digits and _, with no digit first", a.prefix)
	}
	pkg, origin := a.pkg, ""
	if pkg == "" {
		pkg, origin = defaultPackage(a.out)
	}
	if !token.IsIdentifier(pkg) || pkg == "_" {
		return settings{}, fmt.Errorf("-pkg %.40q%s: set -pkg to a Go name that is not a keyword, such as table", pkg, origin)
	}
	return settings{out: a.out, pkg: pkg, prefix: a.prefix, max: int(length), mod: mod, game: g, large: a.large}, nil
}

func (a arguments) game() (game, error) {
	if !a.given["moves"] {
		return padGame(a.pad, a.piece, a.stay)
	}
	if a.given["pad"] || a.given["piece"] {
		return game{}, errors.New("-moves gives the whole game, so leave out -pad and -piece")
	}
	return listGame(a.moves, a.stay)
}

var decimal = regexp.MustCompile(`^\+?(\d+(_\d+)*|\d{1,3}(,\d{3})+)$`)

// parseNumber reads a decimal number, perhaps grouped with _ or commas. Unlike
// flag.Uint64, it does not take 0100 for octal.
func parseNumber(text string) (uint64, bool) {
	text = strings.TrimSpace(text)
	n, err := strconv.ParseUint(strings.NewReplacer("+", "", "_", "", ",", "").Replace(text), 10, 64)
	return n, err == nil && decimal.MatchString(text)
}
