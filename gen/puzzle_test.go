package main

// Games for the tests, with their moves worked out apart from gen.

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
)

// A puzzle is some flags and the moves they mean. Only its keys are in next.
type puzzle struct {
	flags []string
	next  map[int][]int
}

// A walk says how a piece moves: a step in one of four turns, which may be repeated.
type walk struct {
	name    string
	steps   [][2]int
	repeats int
}

var walks = []walk{
	{"knight", [][2]int{{1, 2}, {2, 1}}, 1},
	{"king", [][2]int{{0, 1}, {1, 1}}, 1},
	{"rook", [][2]int{{0, 1}}, maxSide},
	{"bishop", [][2]int{{1, 1}}, maxSide},
	{"queen", [][2]int{{0, 1}, {1, 1}}, maxSide},
	{"wazir", [][2]int{{0, 1}}, 1},
}

func padPuzzle(text string, w walk, stay bool) puzzle {
	keyAt := map[[2]int]int{}
	for row, cells := range strings.Split(text, "/") {
		for col, cell := range cells {
			if cell != '.' {
				keyAt[[2]int{row, col}] = int(cell - '0')
			}
		}
	}
	next := map[int][]int{}
	for at, key := range keyAt {
		var keys []int
		if stay {
			keys = append(keys, key)
		}
		for _, step := range w.steps {
			for range 4 {
				step = [2]int{step[1], -step[0]}
				for i := 1; i <= w.repeats; i++ {
					if to, ok := keyAt[[2]int{at[0] + i*step[0], at[1] + i*step[1]}]; ok {
						keys = append(keys, to)
					}
				}
			}
		}
		next[key] = keys
	}
	return puzzle{[]string{"-pad", text, "-piece", w.name, fmt.Sprint("-stay=", stay)}, next}
}

func randomPad(random *rand.Rand) puzzle {
	height, width := 1+random.IntN(5), 1+random.IntN(5)
	cells := random.Perm(height * width)
	text := []byte(strings.Repeat("/"+strings.Repeat(".", width), height)[1:])
	for i, key := range random.Perm(10)[:min(len(cells), 6+random.IntN(5))] {
		text[cells[i]/width*(width+1)+cells[i]%width] = digits[key]
	}
	return padPuzzle(string(text), walks[random.IntN(len(walks))], random.IntN(3) == 0)
}

func listPuzzle(next map[int][]int) puzzle {
	var entries []string
	for _, key := range slices.Backward(slices.Sorted(maps.Keys(next))) {
		entry := fmt.Sprint(key, ":")
		for _, to := range next[key] {
			entry += fmt.Sprint(to)
		}
		entries = append(entries, entry)
	}
	return puzzle{[]string{"-moves", strings.Join(entries, ",")}, next}
}

// randomList has one-way moves and dead ends.
func randomList(random *rand.Rand) puzzle {
	keys := random.Perm(10)[:1+random.IntN(10)]
	next := map[int][]int{}
	for _, key := range keys {
		next[key] = nil
		for _, i := range random.Perm(len(keys))[:random.IntN(len(keys)+1)] {
			next[key] = append(next[key], keys[i])
		}
	}
	z := listPuzzle(next)
	if random.IntN(3) == 0 {
		z.flags = append(z.flags, "-stay")
		for key := range next {
			if !slices.Contains(next[key], key) {
				next[key] = append(next[key], key)
			}
		}
	}
	return z
}
