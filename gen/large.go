package main

// -large answers any 64-bit length from small tables. It has two methods, each
// in a Go file and a template: large_ring for the knight, and large_matrix for
// every other game.
//
// Both raise something to a huge power, and both do it by windows. A window is a
// group of the exponent's bits, and a table has the power for each value of each
// window. With windows of 4 bits, x^0x305 is two entries: x^0x300 times x^0x5.

import (
	"fmt"
	"math"
	"os"
	"strings"
	"text/template"

	"github.com/dave/jennifer/jen"
)

// A method emits the code and tables that -large adds to the file.
type method func(source) error

// allKeys is the index of the total in a table that is indexed by first digit.
const allKeys = len(digits)

// chooseMethod takes the ring where it can, since that is much the faster.
func chooseMethod(s settings) (method, error) {
	if !s.large {
		return func(source) error { return nil }, nil
	}
	if s.mod == 0 || s.mod > math.MaxInt32 {
		return nil, fmt.Errorf("-large needs a -mod from 2 to %d, so that its products fit 64 bits", math.MaxInt32)
	}

	// What holds for counts with no modulus holds for every modulus. The ring needs
	// them for 19 lengths, and no game has too many numbers that long for 64 bits.
	unreduced, err := count(s.game, ringLengths, 0)
	if err != nil {
		return nil, err
	}
	if fitsRing(unreduced) {
		return newRingMethod(unreduced, s.mod).emit, nil
	}
	// With at most ten keys, two whose counts agree for the first ten lengths agree
	// for ever. These counts go further than that, so their classes hold for any n.
	return newMatrixMethod(s.game, unreduced.classes(s.game), s.mod).emit, nil
}

// emitLargeFuncs emits the API that both methods share; speed says how its time
// depends on n. The method must go on to declare what it calls: a table $seeds,
// indexed by first digit or allKeys, and a function $large of one entry and n.
func (s source) emitLargeFuncs(speed string) {
	answer := func(first jen.Code) jen.Code {
		entry := jen.Op("&").Id(s.name("seeds")).Index(first)
		return jen.Return(jen.Id(s.name("large")).Call(entry, jen.Id("n")), jen.True())
	}

	s.doc("$CountLarge is like $Count, for every n from 1 up, in " + speed + ".\nIt returns 0, false if n is 0.")
	s.file.Func().Id(s.name("CountLarge")).Params(jen.Id("n").Uint64()).Params(jen.Uint32(), jen.Bool()).Block(
		jen.If(jen.Id("n").Op("==").Lit(0)).Block(refuse()),
		answer(jen.Lit(allKeys)),
	)

	s.doc(`$CountLargeFrom is like $CountLarge, for the numbers whose first digit is key.
It also returns 0, false if the game has no such key.`)
	s.file.Func().Id(s.name("CountLargeFrom")).Params(jen.Id("key").Int(), jen.Id("n").Uint64()).Params(jen.Uint32(), jen.Bool()).Block(
		jen.If(s.hasKey().Op("&&").Id("n").Op("!=").Lit(0)).Block(answer(jen.Id("key"))),
		refuse(),
	)
}

// emitTemplate emits Go text in which $word is a name, and {{.Field}} comes from shape.
func emitTemplate[Shape ringShape | matrixShape](s source, text string, shape Shape) error {
	parsed, err := template.New("").Parse(os.Expand(text, s.name))
	if err != nil {
		return err
	}
	var code strings.Builder
	err = parsed.Execute(&code, shape)
	s.file.Line().Add(raw(code.String()))
	return err
}
