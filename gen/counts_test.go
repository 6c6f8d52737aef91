package main

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

// bruteForce walks every number of n digits from key, one at a time. Only past
// five digits, where that is too slow, does it remember counts in known.
func (z puzzle) bruteForce(key, n int, known map[[2]int]*big.Int) *big.Int {
	if n == 1 {
		return big.NewInt(1)
	}
	if count := known[[2]int{key, n}]; count != nil && n > 5 {
		return count
	}
	count := new(big.Int)
	for _, to := range z.next[key] {
		count.Add(count, z.bruteForce(to, n-1, known))
	}
	known[[2]int{key, n}] = count
	return count
}

func TestRandomPuzzlesMatchBruteForce(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 4))
	p := newProgram(t)
	for _, draw := range slices.Repeat([]func(*rand.Rand) puzzle{randomPad, randomList}, 50) {
		z := draw(random)
		mod := []uint64{0, 2, 1 << 32, 1 << 63, 2 + random.Uint64N(100), 2 + random.Uint64()>>(2+random.IntN(40))}[random.IntN(6)]
		maxN := 6 + random.IntN(100)
		if mod == 0 {
			maxN = 19 // ten digits to choose from fit 64 bits this far
		}
		prefix := p.add(append(z.flags, "-mod", fmt.Sprint(mod), "-max", fmt.Sprint(maxN))...)
		answer := func(count *big.Int, ok bool) string {
			if mod != 0 {
				count = new(big.Int).Mod(count, new(big.Int).SetUint64(mod))
			}
			return fmt.Sprint(count, ok)
		}

		known := map[[2]int]*big.Int{}
		for _, n := range []int{0, 1, 2, 3, 5, maxN, maxN + 1} {
			inRange := n >= 1 && n <= maxN
			total, from := new(big.Int), []string{}
			for key := -1; key <= 10; key++ {
				_, inGame := z.next[key]
				count := new(big.Int)
				if inGame && inRange {
					count = z.bruteForce(key, n, known)
				}
				total.Add(total, count)
				from = append(from, answer(count, inGame && inRange))
			}
			about := fmt.Sprintf(" /* %s -mod %d */", z.flags, mod)
			p.expect(fmt.Sprintf("%sCount(%d)", prefix, n)+about, answer(total, inRange))
			p.expect(fmt.Sprintf("eachKey(%sCountFrom, %d)", prefix, n)+about, fmt.Sprint(from))
		}

		moves := ""
		for key := -1; key <= 10; key++ {
			for _, to := range slices.Sorted(slices.Values(z.next[key])) {
				moves += fmt.Sprint(to)
			}
			moves += ";"
		}
		p.expect("eachMove("+prefix+"Moves)", moves)
	}
	p.check()
}
