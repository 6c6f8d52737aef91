package main

// chooseMethod looks at a few short lengths and concludes for all of them. These
// tests check its conclusions against long lengths, for more games than there is
// time to compile.

import (
	"fmt"
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/dave/jennifer/jen"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// chosenMethod returns "ring", or else the classes of the matrix method, as in
// "0 13 2". It reads them from the code that the method emits.
func (z puzzle) chosenMethod(t *testing.T) string {
	t.Helper()
	// Counts that differ often agree modulo 2, which must not sway the choice.
	s, err := parseFlags(slices.Concat(z.flags, []string{"-large", "-max", "1", "-mod", "2", "-pkg", "p"}), nil)
	require.NoError(t, err)
	emit, err := chooseMethod(s)
	require.NoError(t, err)

	file := jen.NewFile(s.pkg)
	file.NoFormat = true // Formatting would take most of the time.
	require.NoError(t, emit(source{s, file}))
	code := file.GoString()
	if strings.Contains(code, "type _pair ") {
		return "ring"
	}
	classes := captures(`// the count from key (.*)`, code)
	return strings.ReplaceAll(strings.Join(classes, " "), " or ", "")
}

// rightMethod returns what chosenMethod should, from exact counts that go far past
// the lengths that gen looks at.
func (z puzzle) rightMethod() string {
	const longest = 30
	known := map[[2]int]*big.Int{}
	obeysRecurrence := true
	classOf := map[string]string{} // by the text of a key's counts
	for _, key := range slices.Sorted(maps.Keys(z.next)) {
		c := make([]*big.Int, longest+1)
		for n := 1; n <= longest; n++ {
			c[n] = z.bruteForce(key, n, known)
		}
		for n := 6; n <= longest; n++ {
			predicted := new(big.Int).Mul(big.NewInt(6), c[n-2])
			predicted.Sub(predicted, new(big.Int).Mul(big.NewInt(4), c[n-4]))
			obeysRecurrence = obeysRecurrence && predicted.Cmp(c[n]) == 0
		}
		classOf[fmt.Sprint(c)] += fmt.Sprint(key)
	}
	if obeysRecurrence {
		return "ring"
	}
	return strings.Join(slices.Sorted(maps.Values(classOf)), " ")
}

func TestMethodForGamesOnALimit(t *testing.T) {
	assert.Equal(t, "ring", oneWayKnight.chosenMethod(t))
	assert.Equal(t, "0 13 2", onlyTotalFitsRing.chosenMethod(t))

	// A path of one key obeys the recurrence from n = 6, and one of two keys only
	// from n = 7. The first two keys of a path of k differ only at length k.
	assert.Equal(t, "ring", path(1).chosenMethod(t))
	for keys := 2; keys <= 10; keys++ {
		assert.Equal(t, joinKeys(digits[:keys], " "), path(keys).chosenMethod(t))
	}

	// One key that breaks the recurrence rules the ring out, whichever key it is.
	for key := range 10 {
		loop := listPuzzle(map[int][]int{key: {key}})
		assert.Equal(t, fmt.Sprint(key), loop.chosenMethod(t))
	}
}

func TestMethodForSparseGames(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(11, 12))
	for range 300 {
		z := randomSparse(random)
		require.Equal(t, z.rightMethod(), z.chosenMethod(t), z.flags)
	}
}
