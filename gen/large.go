package main

import (
	"fmt"
	"math"
)

// A method answers any length, for -large; docs/design.md explains the two.
// Each declares a function large(&seeds[i], n), where i is a key or allKeys.
type method interface {
	arithmetic(source)
	tables(source)
}

const allKeys = len(digits)

// chooseMethod takes the ring where it can, since that is much the faster.
func chooseMethod(g game, mod uint64) (method, error) {
	if mod == 0 || mod > math.MaxInt32 {
		return nil, fmt.Errorf("-large needs a -mod from 2 to %d, so that its products fit 64 bits", math.MaxInt32)
	}
	exact, err := count(g, ringSeeds, 0)
	if err != nil {
		return nil, err
	}
	if fitsRing(exact) {
		return newRingMethod(exact, mod), nil
	}
	// With ten keys, counts that are equal up to ten digits are always equal.
	return newMatrixMethod(g, exact.classes(g), mod), nil
}
