package main

// The ring method is for games whose counts c(n) obey the knight's recurrence:
//
//	c(n) = 6·c(n-2) - 4·c(n-4), for n >= 6.
//
// It works on pairs, which are numbers a + bφ with φ² = φ + 1. The pair y = 2 + 2φ
// obeys the same rule: y² = 6y - 4. The seed for n digits is the pair
//
//	s(n) = (c(n), 2·(c(n) - c(n-2))),
//
// whose first half is the count. From n = 4 on, s(n)·y = s(n+2), so a long
// number's seed is a short one's times a power of y. For the knight's totals,
// s(4) = (104, 168) and s(4)·y = (544, 880): there are 544 numbers of six digits.

import (
	_ "embed"
	"fmt"

	"github.com/dave/jennifer/jen"
)

const (
	// ringFirst is the first length whose seed, times y, is a seed.
	ringFirst = 4

	// ringStride is how many lengths, from ringFirst on, have a stored seed. Every
	// longer one is a whole number of strides past one of them: 41 is 9 + 2·16.
	ringStride = 16

	// ringLengths is the longest length that is stored. Those below ringFirst are
	// stored too, as a count with no second half.
	ringLengths = ringFirst - 1 + ringStride

	// A 64-bit length has a 60-bit number of strides, which these windows cover.
	ringWindows    = 6
	ringWindowBits = 10
)

//go:embed large_ring.tmpl
var ringTemplate string

// A pair is the number a + bφ, where φ² = φ + 1.
type pair struct{ a, b uint64 }

func (x pair) times(y pair, mod uint64) pair {
	return pair{(x.a*y.a + x.b*y.b) % mod, (x.a*y.b + x.b*y.a + x.b*y.b) % mod}
}

type ringMethod struct {
	seeds  [allKeys + 1][]pair // by first digit; s(n) is at index n-1
	powers [ringWindows][]pair // at [w][j], the factor for j·1024^w strides
}

// fitsRing says whether a game obeys the recurrence. The counts for one length are
// a fixed linear function of those for the length before, so if it holds for every
// key at n = 6, it holds from there on.
func fitsRing(unreduced counts) bool {
	for _, series := range unreduced.from {
		c2, c4, c6 := series[1], series[3], series[5]
		if c6+4*c2 != 6*c4 {
			return false
		}
	}
	return true
}

func newRingMethod(unreduced counts, mod uint64) (r ringMethod) {
	for key, series := range unreduced.from {
		r.seeds[key] = ringSeeds(series, mod)
	}
	r.seeds[allKeys] = ringSeeds(unreduced.total, mod)

	// One y adds two digits, so a stride takes half as many as it has lengths.
	one, y := pair{1, 0}, pair{2, 2}
	base := one
	for range ringStride / 2 {
		base = base.times(y, mod)
	}
	for w := range r.powers {
		power := one
		for range 1 << ringWindowBits {
			r.powers[w] = append(r.powers[w], power)
			power = power.times(base, mod)
		}
		base = power // One past this window's last power is the next one's unit.
	}
	return r
}

// ringSeeds returns the seed for each length of a series of counts.
func ringSeeds(series []uint64, mod uint64) []pair {
	seeds := make([]pair, len(series))
	for i, c := range series {
		seeds[i].a = c % mod
		if n := i + 1; n >= ringFirst {
			// Add mod first, since c(n) may leave a smaller residue than c(n-2).
			seeds[i].b = 2 * (seeds[i].a + mod - seeds[i-2].a) % mod
		}
	}
	return seeds
}

// ringShape is what the template needs.
type ringShape struct{ First, Stride, Lengths, WindowBits int }

func (r ringMethod) emit(s source) error {
	s.emitLargeFuncs("constant time")
	shape := ringShape{First: ringFirst, Stride: ringStride, Lengths: ringLengths, WindowBits: ringWindowBits}
	if err := emitTemplate(s, ringTemplate, shape); err != nil {
		return err
	}

	element := jen.Id(s.name("pair"))
	format := func(p pair) string { return fmt.Sprintf("{%d,%d}", p.a, p.b) }

	s.doc(fmt.Sprintf("$seeds holds the seeds by first digit, and at %d for all keys together.", allKeys))
	s.file.Var().Id(s.name("seeds")).Op("=").Add(grid(r.seeds[:], element, 4, format, "N", 1))

	s.doc(fmt.Sprintf("$powers holds y^(%d·j·%d^w) at [w][j]: the factor for the value j in window w.", ringStride/2, 1<<ringWindowBits))
	s.file.Var().Id(s.name("powers")).Op("=").Add(grid(r.powers[:], element, 4, format, "j", 0))
	return nil
}
