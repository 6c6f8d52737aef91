package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

const maxSide = 16

// pieces says whether each piece can hop to a key that is so many rows and columns
// away. The smaller distance is short, so a knight's is always 1, and its long 2.
// What lies between the keys does not matter.
var pieces = map[string]func(short, long int) bool{
	"knight": func(short, long int) bool { return short == 1 && long == 2 },
	"king":   func(_, long int) bool { return long == 1 },
	"rook":   func(short, _ int) bool { return short == 0 },
	"bishop": func(short, long int) bool { return short == long },
	"queen":  func(short, long int) bool { return short == 0 || short == long },
	"wazir":  func(short, long int) bool { return short == 0 && long == 1 },
}

var pieceNames = strings.Join(slices.Sorted(maps.Keys(pieces)), ", ")

// padGame returns the game of a piece on a pad.
func padGame(padText, pieceText string, stay bool) (game, error) {
	pad, err := parsePad(padText)
	if err != nil {
		return game{}, fmt.Errorf("-pad %.40q: %w", padText, err)
	}
	piece := strings.ToLower(strings.TrimSpace(pieceText))
	reaches, ok := pieces[piece]
	if !ok {
		return game{}, fmt.Errorf("-piece %.40q: use one of %s, or list the moves of any other with -moves", pieceText, pieceNames)
	}

	type place struct{ row, col int }
	places := map[rune]place{}
	about := "a " + piece + " can dial on this pad:\n\n"
	for row, cells := range pad {
		for col, cell := range cells {
			places[cell] = place{row, col}
		}
		about += "\t" + joinKeys(cells, " ") + "\n"
	}
	delete(places, '.')
	hop := func(from, to rune) bool {
		a, b := places[from], places[to]
		rows, cols := max(a.row-b.row, b.row-a.row), max(a.col-b.col, b.col-a.col)
		return from != to && reaches(min(rows, cols), max(rows, cols))
	}
	return newGame(string(slices.Sorted(maps.Keys(places))), hop, stay, "-pad "+strings.Join(pad, "/")+" -piece "+piece, about), nil
}

// parsePad returns rows of equal length, made of distinct digits and '.' for gaps.
func parsePad(text string) ([]string, error) {
	p := strings.Split(strings.NewReplacer("*", ".", "#", ".").Replace(text), "/")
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
