package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const knightMoves = "0:46,1:68,2:79,3:48,4:039,5:,6:017,7:26,8:13,9:24"

func TestKnightListGivesTheShippedCode(t *testing.T) {
	code := func(flags ...string) string {
		_, rest, ok := strings.Cut(gen(t, append(flags, "-large")...), "\nfunc Count(")
		require.True(t, ok)
		return rest
	}
	assert.Equal(t, code(), code("-moves", knightMoves))
}

func TestListsAsPeopleTypeThem(t *testing.T) {
	want := gen(t, "-max", "5", "-moves", "1:27,2:,7:17")
	assert.Contains(t, want, " -moves 1:27,2:,7:17\n")
	assert.Contains(t, want, "//\t1: 2 7\n//\t2:\n//\t7: 1 7\n")
	for _, list := range []string{"7:71,1:72,2:", " 1 : 2 7 , 2 : , 7: 17 ", "1:27,\r\n2:,\n\t7:17,\n"} {
		assert.Equal(t, want, gen(t, "-max", "5", "-moves", list), "%q", list)
	}
}

func FuzzListGame(f *testing.F) {
	for _, seed := range []string{knightMoves, "1:1", " 2 :1 ,1:,", "", "1", "1:2", "1:\n*/", "１:", "1:\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, err := listGame(text, false)
		if err != nil {
			require.NotContains(t, err.Error(), "\n")
			return
		}
		require.Regexp(t, `^-moves \d:\d*(,\d:\d*)*$`, g.flags, "this goes into comments")
		again, err := listGame(strings.TrimPrefix(g.flags, "-moves "), false)
		require.NoError(t, err)
		require.Equal(t, g, again)
	})
}
