package main

import (
	"slices"
	"strconv"

	"github.com/dave/jennifer/jen"
)

// formatCount stands in for jen.Lit, which writes sized integers in hex.
func formatCount(v uint64) string { return strconv.FormatUint(v, 10) }

// trim drops trailing zeros, which an array literal need not spell out.
func trim[T comparable](values []T) []T {
	var zero T
	for len(values) > 0 && values[len(values)-1] == zero {
		values = values[:len(values)-1]
	}
	return values
}

// list returns the values with a comma after each.
func list[T comparable](values []T, format func(T) string) string {
	var text []byte
	for _, v := range values {
		text = append(append(text, format(v)...), ',')
	}
	return string(text)
}

// rows returns the braces and elements of an array literal, width to a row. A
// comment numbers the first element of each row, counting from first:
//
//	10, 20, 46, // N = 1
//	104, 240, 544, // N = 4
func rows[T comparable](values []T, width int, format func(T) string, label string, first int) *jen.Statement {
	return jen.CustomFunc(jen.Options{Open: "{", Close: "}", Multi: true}, func(g *jen.Group) {
		for row := range slices.Chunk(trim(values), width) {
			// jennifer is faster with a whole row as one token than with one for each value.
			g.Add(raw(list(row, format))).Commentf("%s = %d", label, first)
			first += width
		}
	})
}

// grid returns the literal of an array of arrays of element, each laid out by rows.
func grid[T comparable](arrays [][]T, element jen.Code, width int, format func(T) string, label string, first int) *jen.Statement {
	return jen.Index(jen.Lit(len(arrays))).Index(jen.Lit(len(arrays[0]))).Add(element).ValuesFunc(func(g *jen.Group) {
		for i, values := range arrays {
			g.Line().Lit(i).Op(":").Add(rows(values, width, format, label, first))
		}
		g.Line()
	})
}
