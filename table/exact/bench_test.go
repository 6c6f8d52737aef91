package exact_test

import (
	"fmt"
	"math/big"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/knight/knight/table/exact"
)

func BenchmarkExact(b *testing.B) {
	for _, c := range []struct {
		name    string
		lengths []int
		count   func(n int) *big.Int
	}{
		{"Count", []int{100, 100_000, exact.MaxN}, func(n int) *big.Int { count, _ := exact.Count(n); return count }},
		{"DP", []int{100, 100_000}, func(n int) *big.Int { return dp(n, func(int, *byKey) {}).total() }},
		{"MatrixPower", []int{100, 100_000}, matrixPower},
	} {
		for _, n := range c.lengths {
			b.Run(fmt.Sprint(c.name, "/", n), func(b *testing.B) {
				b.ReportAllocs()
				var got *big.Int
				for b.Loop() {
					got = c.count(n)
				}
				require.Zero(b, got.Cmp(must(exact.Count(n))), "a baseline is wrong")
			})
		}
	}
}

// Printing the longest count costs more than finding it.
func BenchmarkExactToString(b *testing.B) {
	count := must(exact.Count(exact.MaxN))
	for b.Loop() {
		require.NotEmpty(b, count.String())
	}
}
