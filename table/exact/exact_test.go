package exact_test

import (
	"crypto/sha256"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/knight/knight"
	"github.com/knight/knight/gen/testdata/published"
	"github.com/knight/knight/table/exact"
)

func must(count *big.Int, ok bool) *big.Int {
	if !ok {
		panic("a valid argument was refused")
	}
	return count
}

func TestMatchesDP(t *testing.T) {
	dp(5000, func(n int, want *byKey) {
		require.Zero(t, want.total().Cmp(must(exact.Count(n))), "n = %d", n)
		for key := range want {
			require.Zero(t, want[key].Cmp(must(exact.CountFrom(key, n))), "key %d, n = %d", key, n)
		}
	})
}

func TestMatchesOEIS(t *testing.T) {
	// Of the 2500 terms of https://oeis.org/A327692, as "N count" lines.
	const digest = "755e44b7681f32b5ded4691c9608dcc3d8e87f399fded7426a3b77244ab76edf"

	var lines []byte
	for n := 1; n <= 2500; n++ {
		lines = fmt.Appendf(lines, "%d %d\n", n, must(exact.Count(n)))
	}
	assert.Equal(t, digest, fmt.Sprintf("%x", sha256.Sum256(lines)))
}

func TestMatchesPublished(t *testing.T) {
	for _, row := range published.Knight(t) {
		sum := new(big.Int)
		for _, key := range row.FirstKeys {
			sum.Add(sum, must(exact.CountFrom(int(key-'0'), row.N)))
		}
		if row.Mod != 0 {
			sum.Mod(sum, new(big.Int).SetUint64(row.Mod))
		}
		assert.Equal(t, fmt.Sprint(row.Count), sum.String(), "%+v", row)
	}
}

func TestReducesToCountLarge(t *testing.T) {
	reduce := func(count *big.Int) int { return int(count.Mod(count, big.NewInt(knight.Mod)).Int64()) }
	lengths := []int{1_000_000}
	for n := 1; n <= 2500; n++ { // These tie the tables to the OEIS too.
		lengths = append(lengths, n)
	}
	random := rand.New(rand.NewPCG(5, 6))
	for range 20 {
		lengths = append(lengths, 1+random.IntN(exact.MaxN>>random.IntN(8)))
	}
	for _, n := range lengths {
		want, err := knight.CountLarge(uint64(n))
		require.NoError(t, err)
		require.Equal(t, want, reduce(must(exact.Count(n))), "n = %d", n)
		for key := range 10 {
			want, err := knight.CountLargeFrom(key, uint64(n))
			require.NoError(t, err)
			require.Equal(t, want, reduce(must(exact.CountFrom(key, n))), "key %d, n = %d", key, n)
		}
	}
}

func TestBadArguments(t *testing.T) {
	refused := func(count *big.Int, ok bool) {
		t.Helper()
		assert.Nil(t, count)
		assert.False(t, ok)
	}
	for _, n := range []int{math.MinInt, -1, 0, 1_000_001, math.MaxInt} {
		refused(exact.Count(n))
		refused(exact.CountFrom(5, n))
	}
	for _, key := range []int{math.MinInt, -1, 10, '5', math.MaxInt} {
		refused(exact.CountFrom(key, 1))
	}
}

func TestConcurrentCallersOwnTheirResults(t *testing.T) {
	var running sync.WaitGroup
	for range 4 {
		running.Add(1)
		go func() {
			defer running.Done()
			dp(200, func(n int, want *byKey) {
				for key := range want {
					got := must(exact.CountFrom(key, n))
					assert.Zero(t, got.Cmp(&want[key]), "key %d, n = %d", key, n)
					got.SetInt64(-7)
				}
			})
		}()
	}
	running.Wait()
}
