package main

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/dave/jennifer/jen"
)

// Each template is Go, with a $ before the words that expand fills in.
var (
	//go:embed ring.tmpl
	ringTemplate string
	//go:embed matrix.tmpl
	matrixTemplate string
)

func (s source) largeFuncs() {
	answer := func(series jen.Code) jen.Code {
		seeds := jen.Op("&").Id(s.name("seeds")).Index(series)
		return jen.Return(jen.Id(s.name("large")).Call(seeds, jen.Id("n")), jen.True())
	}

	s.doc(`$CountLarge is like $Count, for every n from 1 up, in constant time.
It returns 0, false if n is 0.`)
	s.file.Func().Id(s.name("CountLarge")).Params(jen.Id("n").Uint64()).Params(jen.Uint32(), jen.Bool()).Block(
		refuse(jen.Id("n").Op("==").Lit(0)),
		answer(jen.Lit(allKeys)),
	)

	s.doc(`$CountLargeFrom is like $CountLarge, for the numbers whose first digit is key.
It also returns 0, false if the game has no such key.`)
	s.file.Func().Id(s.name("CountLargeFrom")).Params(jen.Id("key").Int(), jen.Id("n").Uint64()).Params(jen.Uint32(), jen.Bool()).Block(
		jen.If(s.hasKey().Op("&&").Id("n").Op("!=").Lit(0)).Block(answer(jen.Id("key"))),
		jen.Return(jen.Lit(0), jen.False()),
	)
}

func (ringMethod) arithmetic(s source) {
	shape := map[string]int{"first": ringFirst, "stride": ringStride, "lengths": ringSeeds, "bits": ringBits}
	s.file.Line().Add(raw(s.expand(ringTemplate, shape)))
}

func (r ringMethod) tables(s source) {
	element := jen.Id(s.name("pair"))
	format := func(p pair) string { return fmt.Sprintf("{%d,%d}", p.a, p.b) }

	s.doc(fmt.Sprintf("$seeds holds the seeds by first digit, and at %d for all keys together.", allKeys))
	s.file.Var().Id(s.name("seeds")).Op("=").Add(grid(r.seeds[:], element, 4, format, "N", 1))

	s.doc(fmt.Sprintf("$powers holds y^(%d·j·%d^w) at [w][j].", ringStride/2, 1<<ringBits))
	s.file.Var().Id(s.name("powers")).Op("=").Add(grid(r.powers[:], element, 4, format, "j", 0))
}

func (m matrixMethod) arithmetic(s source) {
	shape := map[string]int{"classes": len(m.classes), "radix": m.radix}
	s.file.Line().Add(raw(s.expand(matrixTemplate, shape)))
}

func (m matrixMethod) tables(s source) {
	element := jen.Id(s.name("vector"))
	formatVector := func(v vector) string { return "{" + list(trim(v[:]), formatCount) + "}" }
	formatMatrix := func(x matrix) string { return "{" + list(trim(x[:]), formatVector) + "}" }

	s.doc(fmt.Sprintf(`$seeds counts the first keys in each class: for each key alone, and at %d for all.
A class is keys whose counts are always equal: %s.`, allKeys, strings.Join(m.classes, ", ")))
	s.file.Var().Id(s.name("seeds")).Op("=").Index(jen.Lit(len(m.seeds))).Add(element, rows(m.seeds[:], 1, formatVector, "i", 0))

	s.doc(fmt.Sprintf("$powers holds M^(j·%d^w) at [w][j-1].", m.radix))
	s.file.Var().Id(s.name("powers")).Op("=").Add(grid(m.powers, jen.Index(jen.Lit(len(m.classes))).Add(element), 1, formatMatrix, "j", 1))
}
