package main

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/dave/jennifer/jen"
)

// arithmetic is Go as it is written without a prefix. Only the private names
// in it may have an underscore.
//
//go:embed large.tmpl
var arithmetic string

func (s source) largeFuncs() {
	badLength := jen.Id("n").Op("==").Lit(0)
	answer := func(series jen.Code) jen.Code {
		seeds := jen.Op("&").Id(s.private("seeds")).Index(series)
		return jen.Return(jen.Id(s.private("large")).Call(seeds, jen.Id("n")), jen.True())
	}

	s.doc(`$CountLarge is like $Count, for every n from 1 up, in constant time.
It returns 0, false if n is 0.`)
	s.file.Func().Id(s.api("CountLarge")).Params(jen.Id("n").Uint64()).Params(jen.Uint32(), jen.Bool()).Block(
		refuse(badLength),
		answer(jen.Lit(len(digits))),
	)

	s.doc(`$CountLargeFrom is like $CountLarge, for the numbers whose first digit is key.
It also returns 0, false if key is not a digit on the pad.`)
	s.file.Func().Id(s.api("CountLargeFrom")).Params(jen.Id("key").Int(), jen.Id("n").Uint64()).Params(jen.Uint32(), jen.Bool()).Block(
		refuse(s.badKey().Op("||").Add(badLength)),
		answer(jen.Id("key")),
	)

	s.file.Line().Id(strings.NewReplacer("Mod", s.api("Mod"), "_", s.private("")).Replace(arithmetic))
}

func (s source) largeData(t *powers) {
	format := func(p pair) string { return fmt.Sprintf("{%d,%d}", p.a, p.b) }
	array := func(name string, lists [][]pair, label string, first int) {
		s.file.Var().Id(name).Op("=").Index(jen.Lit(len(lists))).Index(jen.Lit(len(lists[0]))).Id(s.private("pair")).
			ValuesFunc(func(g *jen.Group) {
				for i, list := range lists {
					g.Line().Lit(i).Op(":").Add(rows(list, 4, format, label, first))
				}
				g.Line()
			})
	}

	s.doc(s.private("seeds") + " holds the seeds by first digit, and at 10 for all keys together.")
	array(s.private("seeds"), t.seeds[:], "N", 1)

	s.doc(fmt.Sprintf("%s holds y^(%d·j·%d^w) at [w][j].", s.private("powers"), stride/2, 1<<windowBits))
	array(s.private("powers"), t.windows[:], "j", 0)
}
