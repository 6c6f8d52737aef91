package main

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func BenchmarkGenerate(b *testing.B) {
	for _, c := range []struct{ name, flags string }{
		{"5000", "-max 5000"},
		{"50000", "-max 50000"},
		// No two keys of this pad share an array, and the counts are the longest.
		{"Worst", "-max 100000 -mod 9223372036854775808 -piece queen -pad 23../8154/7.9./6..0"},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				require.Zero(b, run(strings.Fields(c.flags), io.Discard, io.Discard))
			}
		})
	}
}
