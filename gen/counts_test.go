package main

import (
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// walks says how each piece moves in terms that gen does not use: a step
// in one of four turns, which may be repeated.
var walks = []struct {
	name    string
	steps   [][2]int
	repeats int
}{
	{"knight", [][2]int{{1, 2}, {2, 1}}, 1},
	{"king", [][2]int{{0, 1}, {1, 1}}, 1},
	{"rook", [][2]int{{0, 1}}, maxSide},
	{"bishop", [][2]int{{1, 1}}, maxSide},
	{"queen", [][2]int{{0, 1}, {1, 1}}, maxSide},
	{"wazir", [][2]int{{0, 1}}, 1},
}

// A puzzle is a random pad and piece. Only keys on the pad are in next.
type puzzle struct {
	flags []string
	next  map[int][]int
}

func randomPuzzle(random *rand.Rand) puzzle {
	height, width := 1+random.IntN(5), 1+random.IntN(5)
	cells := random.Perm(height * width)
	keyAt := map[[2]int]int{}
	text := []byte(strings.Repeat("/"+strings.Repeat(".", width), height)[1:])
	for i, key := range random.Perm(10)[:min(len(cells), 6+random.IntN(5))] {
		row, col := cells[i]/width, cells[i]%width
		keyAt[[2]int{row, col}], text[row*(width+1)+col] = key, digits[key]
	}

	walk, stay := walks[random.IntN(len(walks))], random.IntN(3) == 0
	next := map[int][]int{}
	for at, key := range keyAt {
		var keys []int
		if stay {
			keys = append(keys, key)
		}
		for _, step := range walk.steps {
			for range 4 {
				step = [2]int{step[1], -step[0]}
				for i := 1; i <= walk.repeats; i++ {
					if to, ok := keyAt[[2]int{at[0] + i*step[0], at[1] + i*step[1]}]; ok {
						keys = append(keys, to)
					}
				}
			}
		}
		slices.Sort(keys)
		next[key] = keys
	}
	return puzzle{[]string{"-pad", string(text), "-piece", walk.name, fmt.Sprint("-stay=", stay)}, next}
}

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
	random := rand.New(rand.NewPCG(3, 4))
	p := newProgram(t)
	for range 60 {
		z := randomPuzzle(random)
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
				_, onPad := z.next[key]
				count := new(big.Int)
				if onPad && inRange {
					count = z.bruteForce(key, n, known)
				}
				total.Add(total, count)
				from = append(from, answer(count, onPad && inRange))
			}
			about := fmt.Sprintf(" /* %s -mod %d */", z.flags, mod)
			p.expect(fmt.Sprintf("%sCount(%d)", prefix, n)+about, answer(total, inRange))
			p.expect(fmt.Sprintf("eachKey(%sCountFrom, %d)", prefix, n)+about, fmt.Sprint(from))
		}

		moves := ""
		for key := -1; key <= 10; key++ {
			for _, to := range z.next[key] {
				moves += fmt.Sprint(to)
			}
			moves += ";"
		}
		p.expect("eachMove("+prefix+"Moves)", moves)
	}
	p.check()
}
