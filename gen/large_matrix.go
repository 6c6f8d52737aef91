package main

// The matrix method is for any game. One hop takes the counts for n digits to
// those for n+1, and that step is a product with a matrix M. Every count for one
// digit is 1, so the counts for n digits are M^(n-1) times a vector of ones.
//
// M has a row and a column for each class of keys, not for each key. A class is
// keys whose counts are always equal, such as a king's 1 and 3. Row i says how
// many keys of each class are one hop from a key of class i.

import (
	_ "embed"
	"fmt"
	"math"
	"strings"

	"github.com/dave/jennifer/jen"
)

//go:embed large_matrix.tmpl
var matrixTemplate string

// A vector has a number for each class of keys, and zeros after them.
type vector [10]uint64

type matrix [10]vector

func (x matrix) times(y matrix, mod uint64) (product matrix) {
	for i := range x {
		for j := range y {
			for k := range y {
				product[i][j] = (product[i][j] + x[i][k]*y[k][j]) % mod
			}
		}
	}
	return product
}

type matrixMethod struct {
	classes []string
	radix   int        // how many values a window has
	powers  [][]matrix // M^(j·radix^w) at [w][j-1]; the value 0 needs no product

	// weights turns the classes' counts into an answer. For each first digit, and
	// for allKeys, it says how many keys of each class a number may start on.
	weights [allKeys + 1]vector
}

func newMatrixMethod(g game, classes []string, mod uint64) matrixMethod {
	// Wider windows mean fewer products. 4 bits fit in 64 KB for up to 8 classes.
	bits := 4
	if len(classes) > 8 {
		bits = 3
	}
	windows := (64 + bits - 1) / bits
	m := matrixMethod{classes: classes, radix: 1 << bits, powers: make([][]matrix, windows)}

	// tally says how many of keys are in each class.
	tally := func(keys string) (v vector) {
		for i, class := range classes {
			for _, key := range class {
				v[i] = (v[i] + uint64(strings.Count(keys, string(key)))) % mod
			}
		}
		return v
	}
	for key := range digits {
		m.weights[key] = tally(digits[key : key+1])
	}
	m.weights[allKeys] = tally(g.keys)

	var base matrix // M, at first
	for i, class := range classes {
		base[i] = tally(g.moves[class[0]-'0'])
	}
	for w := range m.powers {
		power := base
		for range m.radix - 1 {
			m.powers[w] = append(m.powers[w], power)
			power = power.times(base, mod)
		}
		base = power // One past this window's last power is the next one's unit.
	}
	return m
}

// matrixShape is what the template needs. It writes each class out, because
// counts in local variables stay in registers, where an array's would not.
type matrixShape struct {
	Radix   int
	Classes []matrixClass
}

type matrixClass struct {
	Index       int
	Keys        string
	ReduceFirst bool // A row's sum might pass 64 bits if this class's product were added.
}

func (m matrixMethod) shape(mod uint64) matrixShape {
	// This many products of two residues, and one residue more, always fit 64 bits:
	// 18 at the default modulus, and 4 at the largest.
	largest := mod - 1
	productsThatFit := (math.MaxUint64 - largest) / (largest * largest)

	shape := matrixShape{Radix: m.radix}
	for i, class := range m.classes {
		shape.Classes = append(shape.Classes, matrixClass{
			Index:       i,
			Keys:        joinKeys(class, " or "),
			ReduceFirst: i > 0 && uint64(i)%productsThatFit == 0,
		})
	}
	return shape
}

// Each lists format once for each class: "c%d" gives "c0, c1, c2".
func (shape matrixShape) Each(format string) string {
	var items []string
	for i := range shape.Classes {
		items = append(items, fmt.Sprintf(format, i))
	}
	return strings.Join(items, ", ")
}

func (m matrixMethod) emit(s source) error {
	s.emitLargeFuncs("bounded time")
	if err := emitTemplate(s, matrixTemplate, m.shape(s.mod)); err != nil {
		return err
	}

	element := jen.Id(s.name("vector"))
	formatVector := func(v vector) string { return "{" + list(trim(v[:]), formatCount) + "}" }
	formatMatrix := func(x matrix) string { return "{" + list(trim(x[:]), formatVector) + "}" }

	// The weights go by the name $seeds, as a new name could collide with a user's.
	s.doc(fmt.Sprintf(`$seeds holds the weights by first digit, and at %d for all keys together: how
many keys of each class a number may start on.`, allKeys))
	s.file.Var().Id(s.name("seeds")).Op("=").Index(jen.Lit(len(m.weights))).Add(element, rows(m.weights[:], 1, formatVector, "i", 0))

	s.doc(fmt.Sprintf("$powers holds M^(j·%d^w) at [w][j-1].", m.radix))
	s.file.Var().Id(s.name("powers")).Op("=").Add(grid(m.powers, jen.Index(jen.Lit(len(m.classes))).Add(element), 1, formatMatrix, "j", 1))
	return nil
}
