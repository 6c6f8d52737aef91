package main

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// matrixPower returns what eachKey prints for n digits, and the total, from the
// plain 10×10 matrix of moves.
func (z puzzle) matrixPower(n, mod uint64) (from []string, total uint64) {
	times := func(x, y *[10][10]uint64) *[10][10]uint64 {
		var product [10][10]uint64
		for i := range 10 {
			for j := range 10 {
				for k := range 10 {
					product[i][j] += x[i][k] * y[k][j] % mod
				}
				product[i][j] %= mod
			}
		}
		return &product
	}
	square, column := new([10][10]uint64), new([10][10]uint64)
	for key, next := range z.next {
		column[key][0] = 1
		for _, to := range next {
			square[key][to] = 1
		}
	}
	for hops := n - 1; hops > 0; hops /= 2 {
		if hops%2 == 1 {
			column = times(square, column)
		}
		square = times(square, square)
	}
	for key := range 10 {
		_, inGame := z.next[key]
		from = append(from, fmt.Sprint(column[key][0], inGame))
		total = (total + column[key][0]) % mod
	}
	return slices.Concat([]string{"0 false"}, from, []string{"0 false"}), total
}

func TestLargeMatchesTableAndMatrixPower(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(9, 10))
	all := map[int][]int{}
	for key := range 10 {
		all[key] = random.Perm(10)
	}
	puzzles := []puzzle{
		listPuzzle(all), oneWayKnight, onlyTotalFitsRing, path(10), chain(8), chain(9), chain(10),
		listPuzzle(map[int][]int{7: {}}),
		listPuzzle(map[int][]int{9: {9}}),
		listPuzzle(map[int][]int{0: {1, 2}, 1: {2}, 2: {}}),
		padPuzzle("789/456/123/0..", walks[0], false),
	}
	for _, w := range walks {
		puzzles = append(puzzles, padPuzzle("123/456/789/.0.", w, false), padPuzzle("123/456/789/.0.", w, true))
	}
	for range 6 {
		puzzles = append(puzzles, randomList(random))
	}
	lengths := []uint64{1, 41, 100, 1 << 32, 1<<32 + 1, 1 << 63, 1<<63 + 1, math.MaxUint64}
	for range 5 {
		lengths = append(lengths, random.Uint64(), random.Uint64()>>random.IntN(64)+1)
	}

	for _, mod := range []uint64{2, 1e9, math.MaxInt32} {
		t.Run(fmt.Sprint(mod), func(t *testing.T) {
			t.Parallel()
			p := newProgram(t)
			for _, z := range puzzles {
				prefix := p.add(slices.Concat(z.flags, []string{"-large", "-max", "40", "-mod", fmt.Sprint(mod)})...)
				expect := func(call, want string) {
					p.expect(fmt.Sprintf("%s /* %s */", strings.ReplaceAll(call, "$", prefix), z.flags), want)
				}
				expect("firstMismatch($Count, $CountLarge, $CountFrom, $CountLargeFrom)", "41")
				expect("$CountLarge(0)", "0 false")
				expect("eachKey($CountLargeFrom, 0)", fmt.Sprint(slices.Repeat([]string{"0 false"}, 12)))
				expect("unsafe.Sizeof(_$_seeds)+unsafe.Sizeof(_$_powers) <= 64000", "true")
				expect("testing.AllocsPerRun(1, func() { $CountLarge(1e18); $CountLargeFrom(7, 1e18) })", "0")
				for _, n := range lengths {
					from, total := z.matrixPower(n, mod)
					expect(fmt.Sprintf("$CountLarge(%d)", n), fmt.Sprint(total, true))
					expect(fmt.Sprintf("eachKey($CountLargeFrom, %d)", n), fmt.Sprint(from))
				}
			}
			p.check()
		})
	}
}

// With every entry at Mod-1, the products are as large as they can be, and a sum
// of one too many passes 64 bits.
func TestMatrixRowsAreReducedInTime(t *testing.T) {
	t.Parallel()
	moduli := []uint64{math.MaxInt32}
	for products := 5.0; products <= 10; products++ { // At these, so many only just overflow.
		moduli = append(moduli, uint64(math.Sqrt(math.MaxUint64/products))+100)
	}
	p := newProgram(t)
	for _, mod := range moduli {
		prefix := p.add(append(chain(10).flags, "-large", "-max", "1", "-mod", fmt.Sprint(mod))...)
		expect := func(call string, want uint64) {
			p.expect(strings.ReplaceAll(call, "$", prefix), fmt.Sprint(want, true))
		}

		// Mod-1 stands for -1, so the weights and each window in use multiply by -10.
		expect(`func() (uint32, bool) {
			fill(unsafe.Pointer(&_$_seeds), unsafe.Sizeof(_$_seeds), $Mod-1)
			fill(unsafe.Pointer(&_$_powers), unsafe.Sizeof(_$_powers), $Mod-1)
			return $CountLarge(1)
		}()`, mod-10)
		expect("$CountLarge(1 + 0o1)", 100)
		expect("$CountLarge(1 + 0o11)", mod-1000)
	}
	p.check()
}

func TestOnlyTheRingClaimsConstantTime(t *testing.T) {
	for piece, want := range map[string]string{"knight": "constant", "king": "bounded"} {
		assert.Equal(t, []string{want}, captures(`in (\w+) time`, gen(t, "-large", "-max", "1", "-piece", piece)))
	}
}

func TestMethodFollowsTheGame(t *testing.T) {
	for flags, want := range map[string]string{
		"":                                    "type _pair ",
		"-pad 789/456/123/.0.":                "type _pair ",
		"-moves " + knightMoves:               "type _pair ",
		strings.Join(oneWayKnight.flags, " "): "type _pair ",
		"-piece king":                         "type _vector [7]",
		"-stay -mod 2":                        "type _vector [5]",
		strings.Join(chain(8).flags, " "):     "type _vector [8]",
		strings.Join(chain(9).flags, " "):     "type _vector [9]",
		strings.Join(chain(10).flags, " "):    "type _vector [10]",
	} {
		assert.Contains(t, gen(t, strings.Fields("-large -max 1 "+flags)...), want, flags)
	}
}

func TestRingSeedsForCountsThatFall(t *testing.T) {
	const mod = 1000
	a := []uint64{0, 5, 0, 4, 0, 4, 0, 8}
	seeds := ringSeeds(a, mod)
	require.Equal(t, pair{4, mod - 2}, seeds[3])
	assert.Equal(t, seeds[5], seeds[3].times(pair{2, 2}, mod))
}
