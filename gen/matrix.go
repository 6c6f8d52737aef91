package main

import "strings"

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

// matrixMethod works on the matrix M that takes the counts of each class of keys
// to those for one digit more.
type matrixMethod struct {
	classes []string
	radix   int
	seeds   [allKeys + 1]vector // how many of the first keys each class has
	powers  [][]matrix          // M^(j·radix^w) at [w][j-1]
}

func newMatrixMethod(g game, classes []string, mod uint64) matrixMethod {
	// Wider windows mean fewer products. 4 bits fit in 64 KB for up to 8 classes.
	bits := 4
	if len(classes) > 8 {
		bits = 3
	}
	m := matrixMethod{classes: classes, radix: 1 << bits, powers: make([][]matrix, (64+bits-1)/bits)}

	tally := func(keys string) (v vector) {
		for i, class := range classes {
			for _, key := range class {
				v[i] = (v[i] + uint64(strings.Count(keys, string(key)))) % mod
			}
		}
		return v
	}
	for key := range digits {
		m.seeds[key] = tally(digits[key : key+1])
	}
	m.seeds[allKeys] = tally(g.keys)

	var base matrix
	for i, class := range classes {
		base[i] = tally(g.moves[class[0]-'0'])
	}
	for w := range m.powers {
		power := base
		for range m.radix - 1 {
			m.powers[w] = append(m.powers[w], power)
			power = power.times(base, mod)
		}
		base = power
	}
	return m
}
