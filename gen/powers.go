package main

import (
	"fmt"
	"math"
)

// The shape of the tables behind CountLarge, which large.tmpl relies on too.
// docs/design.md explains the method.
const (
	firstSeed  = 4  // the first length n for which a(n-2) obeys the recurrence
	stride     = 16 // lengths from firstSeed on that have a seed of their own
	windowBits = 10
	windows    = 6 // with stride, enough for the 64 bits of a length
)

// A pair is the number a + bφ, where φ² = φ + 1.
type pair struct{ a, b uint64 }

func (x pair) times(y pair, mod uint64) pair {
	return pair{(x.a*y.a + x.b*y.b) % mod, (x.a*y.b + x.b*y.a + x.b*y.b) % mod}
}

// powers holds what answers any length. With y = 2 + 2φ, a seed times y is the
// seed for two more digits, and a seed's a is its count.
type powers struct {
	seeds   [11][]pair      // by first digit, then for the total; length n at index n-1
	windows [windows][]pair // y^(stride/2 · j · 2^(windowBits·w)) at [w][j]
}

// findPowers refuses unless the counts obey a(n) = 6·a(n-2) - 4·a(n-4), the
// recurrence that y² = 6y - 4 stands for.
func findPowers(g game, mod uint64) (*powers, error) {
	if mod == 0 || mod > math.MaxInt32 {
		return nil, fmt.Errorf("-large needs a -mod from 2 to %d, so that its products fit 64 bits; change -mod or drop -large", math.MaxInt32)
	}
	exact, err := count(g, firstSeed-1+stride, 0)
	if err != nil {
		return nil, err
	}
	// Each length's counts are the same sums of the last length's, so what
	// holds for every key at n = 6 holds from there on.
	for key, a := range exact.from {
		if a[5]+4*a[1] != 6*a[3] {
			return nil, fmt.Errorf("-large needs counts with a(n) = 6*a(n-2) - 4*a(n-4), as a knight has on a phone pad, "+
				"but from key %d a(2), a(4), a(6) are %d, %d, %d; drop -large and raise -max", key, a[1], a[3], a[5])
		}
	}

	var t powers
	for s, a := range append(exact.from[:], exact.total) {
		for i := range a {
			seed := pair{a: a[i] % mod}
			if i+1 >= firstSeed {
				// Hopping there and back lengthens any number, so this cannot wrap.
				seed.b = 2 * (a[i] - a[i-2]) % mod
			}
			t.seeds[s] = append(t.seeds[s], seed)
		}
	}

	base := pair{1, 0}
	for range stride / 2 {
		base = base.times(pair{2, 2}, mod)
	}
	for w := range t.windows {
		power := pair{1, 0}
		for range 1 << windowBits {
			t.windows[w] = append(t.windows[w], power)
			power = power.times(base, mod)
		}
		base = power
	}
	return &t, nil
}
