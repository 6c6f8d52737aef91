// Package published gives this module's tests the counts that others have
// published. The last column of published.tsv has the source of each.
package published

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

//go:embed published.tsv
var file string

// A Row says how many numbers of N digits start with one of FirstKeys.
type Row struct {
	Pad, Piece string
	Stay       bool
	FirstKeys  string
	Mod        uint64 // 0 if Count is exact
	N          int
	Count      uint64
}

// All returns the rows for every game.
func All(t *testing.T) (rows []Row) {
	t.Helper()
	_, lines, _ := strings.Cut(file, "\n")
	for line := range strings.Lines(lines) {
		var r Row
		_, err := fmt.Sscan(line, &r.Pad, &r.Piece, &r.Stay, &r.FirstKeys, &r.Mod, &r.N, &r.Count)
		require.NoError(t, err, line)
		rows = append(rows, r)
	}
	require.NotEmpty(t, rows)
	return rows
}

// Knight returns the rows for the knight on the phone pad.
func Knight(t *testing.T) []Row {
	t.Helper()
	rows := slices.DeleteFunc(All(t), func(r Row) bool {
		return r.Pad != "123/456/789/.0." || r.Piece != "knight" || r.Stay
	})
	require.NotEmpty(t, rows)
	return rows
}
