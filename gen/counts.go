package main

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"
)

// counts holds the answers. In each series, index n-1 is for numbers of n digits.
type counts struct {
	total []uint64
	from  [10][]uint64 // by first digit; zeros for a digit that is not in the game

	// firstReduced is the shortest length whose total reaches the modulus, and so
	// is no longer exact. It is 0 if no length in the table does.
	firstReduced int
}

// count runs the dynamic program: a number that starts at a key is that key,
// then a number one digit shorter that starts one hop away. A mod of 0 asks
// for exact counts.
func count(g game, maxN int, mod uint64) (counts, error) {
	c := counts{total: make([]uint64, maxN)}
	for key := range c.from {
		c.from[key] = make([]uint64, maxN)
		if g.has(key) {
			c.from[key][0] = 1
		}
	}
	for i := range maxN {
		// add reduces a sum of two residues. With a mod of 0, the sum only has to
		// fit 64 bits; if not, the counts are refused below.
		add := func(a, b uint64) uint64 {
			sum, carry := bits.Add64(a, b, 0)
			if carry != 0 || (mod != 0 && sum >= mod) {
				c.firstReduced = cmp.Or(c.firstReduced, i+1)
				sum -= mod
			}
			return sum
		}
		for key, from := range c.from {
			if i > 0 {
				for _, next := range g.moves[key] {
					from[i] = add(from[i], c.from[next-'0'][i-1])
				}
			}
			c.total[i] = add(c.total[i], from[i])
		}
	}
	if mod == 0 && c.firstReduced != 0 {
		return counts{}, fmt.Errorf("-max %d: exact counts pass 64 bits; use -max %d or less, or a -mod other than 0", maxN, c.firstReduced-1)
	}
	return c, nil
}

// classes groups the game's keys so that those with equal counts are one class.
// The knight's are "0", "1379", "28", "46" and "5".
func (c counts) classes(g game) (classes []string) {
	for _, key := range g.keys {
		sameCounts := func(class string) bool { return slices.Equal(c.from[class[0]-'0'], c.from[key-'0']) }
		i := slices.IndexFunc(classes, sameCounts)
		if i < 0 {
			i, classes = len(classes), append(classes, "")
		}
		classes[i] += string(key)
	}
	return classes
}
