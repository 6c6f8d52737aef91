package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

const maxSide = 16

// padGame returns the game of a piece on a pad.
func padGame(padText, pieceText string, stay bool) (game, error) {
	p, err := parsePad(padText)
	if err != nil {
		return game{}, fmt.Errorf("-pad %.40q: %w", padText, err)
	}
	pc, ok := findPiece(pieceText)
	if !ok {
		return game{}, fmt.Errorf("-piece %.40q: use one of %s, or list the moves of any other with -moves", pieceText, pieceNames())
	}
	keys := ""
	for _, key := range digits {
		if strings.ContainsRune(padText, key) {
			keys += string(key)
		}
	}
	hop := func(from, to rune) bool {
		r0, c0 := p.locate(from)
		r1, c1 := p.locate(to)
		rows, cols := max(r0-r1, r1-r0), max(c0-c1, c1-c0)
		return from != to && pc.reaches(min(rows, cols), max(rows, cols))
	}
	about := "a " + pc.name + " can dial on this pad:\n\n"
	for _, row := range p {
		about += "\t" + spaced(row) + "\n"
	}
	return newGame(keys, hop, stay, fmt.Sprintf("-pad %s -piece %s", p, pc.name), about), nil
}

// A pad is rows of equal length, made of distinct digits and '.' for gaps.
type pad []string

func parsePad(text string) (pad, error) {
	p := pad(strings.Split(strings.NewReplacer("*", ".", "#", ".").Replace(text), "/"))
	for i := range p {
		p[i] = strings.TrimSpace(p[i])
		for _, r := range p[i] {
			if !strings.ContainsRune(digits+".", r) {
				return nil, fmt.Errorf("%q is not a key; use digits, . * or # for a gap, and / between rows", r)
			}
			if r != '.' && strings.Count(text, string(r)) > 1 {
				return nil, fmt.Errorf("%c is repeated; use each digit at most once", r)
			}
		}
	}
	if !strings.ContainsAny(text, digits) {
		return nil, errors.New("no digit; use at least one")
	}
	if i := slices.Index(p, ""); i >= 0 {
		return nil, fmt.Errorf("row %d is empty; remove the extra slash, as / goes only between rows", i+1)
	}
	for i, row := range p {
		if len(p) > maxSide || len(row) > maxSide {
			return nil, fmt.Errorf("too large; use at most %d rows and %[1]d columns", maxSide)
		}
		if len(row) != len(p[0]) {
			return nil, fmt.Errorf("row %d is %d wide but row 1 is %d; mark each gap with a dot (the phone pad is 123/456/789/.0.)", i+1, len(row), len(p[0]))
		}
	}
	return p, nil
}

func (p pad) String() string { return strings.Join(p, "/") }

// locate returns where key is, which must be on the pad.
func (p pad) locate(key rune) (row, col int) {
	i := strings.IndexRune(strings.Join(p, ""), key)
	return i / len(p[0]), i % len(p[0])
}

// A piece reaches another key or not by the distance to it along the two axes,
// shorter one first. What lies between does not matter.
type piece struct {
	name    string
	reaches func(short, long int) bool
}

var pieces = []piece{
	{"knight", func(short, long int) bool { return short == 1 && long == 2 }},
	{"king", func(_, long int) bool { return long == 1 }},
	{"rook", func(short, _ int) bool { return short == 0 }},
	{"bishop", func(short, long int) bool { return short == long }},
	{"queen", func(short, long int) bool { return short == 0 || short == long }},
	{"wazir", func(short, long int) bool { return short == 0 && long == 1 }},
}

func findPiece(name string) (piece, bool) {
	for _, p := range pieces {
		if strings.EqualFold(p.name, strings.TrimSpace(name)) {
			return p, true
		}
	}
	return piece{}, false
}

func pieceNames() string {
	var names []string
	for _, p := range pieces {
		names = append(names, p.name)
	}
	return strings.Join(names, ", ")
}
