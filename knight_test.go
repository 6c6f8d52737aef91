package knight_test

// The tests of answers hold for any -max and -mod, and TestOtherSettings runs
// them on some.

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/knight/knight"
	"github.com/knight/knight/gen/testdata/published"
)

// answers holds the counts for one length.
type answers struct {
	from  byKey
	total uint64
}

// ask calls count, and countFrom for every key, with a valid length.
func ask[N int | uint64](t *testing.T, count func(N) (int, error), countFrom func(int, N) (int, error), n N) (a answers) {
	t.Helper()
	must := func(count int, err error) uint64 {
		require.NoError(t, err, "n = %d", n)
		return uint64(count)
	}
	for key := range a.from {
		a.from[key] = must(countFrom(key, n))
	}
	a.total = must(count(n))
	return a
}

func lookUp(t *testing.T, n int) answers {
	t.Helper()
	return ask(t, knight.Count, knight.CountFrom, n)
}

func lookUpLarge(t *testing.T, n uint64) answers {
	t.Helper()
	return ask(t, knight.CountLarge, knight.CountLargeFrom, n)
}

func TestAnswersMatchBothDPs(t *testing.T) {
	onGrid, onList := ones, ones
	for n := 1; n <= knight.MaxN; n++ {
		got := lookUp(t, n)
		require.Equal(t, answers{onGrid, onGrid.total()}, got, "grid, n = %d", n)
		require.Equal(t, answers{onList, onList.total()}, got, "list, n = %d", n)
		onGrid, onList = gridStep(onGrid), listStep(onList)
	}
}

func TestAnswersMatchSearch(t *testing.T) {
	for n := 1; n <= min(15, knight.MaxN); n++ {
		for key, got := range lookUp(t, n).from {
			require.Equal(t, search(key, n)%knight.Mod, got, "key %d, n = %d", key, n)
		}
	}
}

func TestAnswersMatchPublished(t *testing.T) {
	checked := 0
	for _, row := range published.Knight(t) {
		if row.N > knight.MaxN || (row.Mod != 0 && row.Mod != knight.Mod) {
			continue
		}
		var sum uint64
		for _, key := range row.FirstKeys {
			sum += lookUp(t, row.N).from[key-'0']
		}
		assert.Equal(t, row.Count%knight.Mod, sum%knight.Mod, "%+v", row)
		checked++
	}
	assert.Positive(t, checked)
}

func TestAnswersLargeMatchTable(t *testing.T) {
	for n := 1; n <= knight.MaxN; n++ {
		require.Equal(t, lookUp(t, n), lookUpLarge(t, uint64(n)), "n = %d", n)
	}
}

func TestAnswersLargeMatchMatrixPower(t *testing.T) {
	var lengths []uint64
	for d := range uint64(24) {
		// Every seed at both ends, and both sides of MaxN.
		lengths = append(lengths, 1+d, math.MaxUint64-d, knight.MaxN+d)
	}
	for bit := 4; bit < 64; bit++ {
		// The tables are indexed by the bits of n-4.
		lengths = append(lengths, 1<<bit+3, 1<<bit+4)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		lengths = append(lengths, random.Uint64()|1<<63, random.Uint64()>>random.IntN(64)+1)
	}
	for _, n := range lengths {
		want := matrixPower(hops, n)
		require.Equal(t, answers{want, want.total()}, lookUpLarge(t, n), "n = %d", n)
	}
}

// Random lengths reach few of the entries behind CountLarge; these reach all.
func TestAnswersLargeUseEveryEntry(t *testing.T) {
	for shift := 4; shift < 64; shift += 10 {
		for j := uint64(1); j < 1024; j++ {
			n := j<<shift + 4
			require.Equal(t, listStep(lookUpLarge(t, n-1).from), lookUpLarge(t, n).from, "n = %d", n)
		}
	}
}

func TestBadArguments(t *testing.T) {
	refused := func(want error) func(int, error) {
		return func(count int, err error) {
			t.Helper()
			assert.Zero(t, count)
			assert.ErrorIs(t, err, want)
		}
	}
	badLength, badKey := refused(knight.ErrLength), refused(knight.ErrKey)
	size := func(numbers func(func(string) bool), err error) (int, error) {
		return len(take(numbers, 1)), err
	}

	for _, n := range []int{math.MinInt, -1, 0, knight.MaxN + 1, math.MaxInt/2 + 2, math.MaxInt} {
		badLength(knight.Count(n))
		badLength(size(knight.Numbers(n)))
		for key := range 10 {
			badLength(knight.CountFrom(key, n))
			badLength(size(knight.NumbersFrom(key, n)))
		}
	}
	badLength(knight.CountLarge(0))
	for key := range 10 {
		badLength(knight.CountLargeFrom(key, 0))
	}

	for _, key := range []int{math.MinInt, -1, 10, '5', 256, math.MaxInt} {
		for _, n := range []int{0, 1} {
			badKey(knight.CountFrom(key, n))
			badKey(knight.CountLargeFrom(key, uint64(n)))
			badKey(size(knight.NumbersFrom(key, n)))
		}
	}

	assert.Contains(t, knight.ErrLength.Error(), "length")
	assert.Contains(t, knight.ErrKey.Error(), "key")
}
