package main

// The shape of the ring's tables.
const (
	ringFirst   = 4  // the first length n for which a(n-2) obeys the recurrence
	ringStride  = 16 // lengths from ringFirst on that have a seed of their own
	ringSeeds   = ringFirst - 1 + ringStride
	ringBits    = 10 // in a window
	ringWindows = 6  // with ringStride, enough for the 64 bits of a length
)

// A pair is the number a + bφ, where φ² = φ + 1.
type pair struct{ a, b uint64 }

func (x pair) times(y pair, mod uint64) pair {
	return pair{(x.a*y.a + x.b*y.b) % mod, (x.a*y.b + x.b*y.a + x.b*y.b) % mod}
}

// ringMethod works on pairs. With y = 2 + 2φ, a seed times y is the seed for two
// more digits, and a seed's a is its count.
type ringMethod struct {
	seeds  [allKeys + 1][]pair // length n at index n-1
	powers [ringWindows][]pair // y^(ringStride/2 · j · 2^(ringBits·w)) at [w][j]
}

// fitsRing says whether the counts obey a(n) = 6·a(n-2) - 4·a(n-4), the recurrence
// that y² = 6y - 4 stands for. Each length's counts are the same sums of the last
// length's, so what holds for every key at n = 6 holds from there on.
func fitsRing(exact counts) bool {
	for _, a := range exact.from {
		if a[5]+4*a[1] != 6*a[3] {
			return false
		}
	}
	return true
}

func newRingMethod(exact counts, mod uint64) (r ringMethod) {
	for s, a := range append(exact.from[:], exact.total) {
		for i := range a {
			seed := pair{a: a[i] % mod}
			if i+1 >= ringFirst {
				// With one-way moves, a count can be less than an earlier one.
				seed.b = 2 * (seed.a + mod - a[i-2]%mod) % mod
			}
			r.seeds[s] = append(r.seeds[s], seed)
		}
	}

	base := pair{1, 0}
	for range ringStride / 2 {
		base = base.times(pair{2, 2}, mod)
	}
	for w := range r.powers {
		power := pair{1, 0}
		for range 1 << ringBits {
			r.powers[w] = append(r.powers[w], power)
			power = power.times(base, mod)
		}
		base = power
	}
	return r
}
