package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzPadGame(f *testing.F) {
	for _, seed := range []string{"123/456/789/.0.", " 12 /*#", "1", "", "/", "11", "12/3", "1 2", "１", "1\xff", "1\n/2", strings.Repeat("./", 16) + "1"} {
		f.Add(seed)
	}
	validRow := regexp.MustCompile(`^[0-9.*#]{1,16}$`)
	f.Fuzz(func(t *testing.T, text string) {
		rows := strings.Split(text, "/")
		valid := len(rows) <= 16 && strings.ContainsAny(text, digits)
		for i := range rows {
			rows[i] = strings.TrimSpace(rows[i])
			valid = valid && validRow.MatchString(rows[i]) && len(rows[i]) == len(rows[0])
		}
		for _, digit := range digits {
			valid = valid && strings.IndexRune(text, digit) == strings.LastIndex(text, string(digit))
		}

		g, err := padGame(text, "king", false)
		require.Equal(t, valid, err == nil, "error: %v", err)
		if !valid {
			return
		}
		pad := strings.NewReplacer("*", ".", "#", ".").Replace(strings.Join(rows, "/"))
		require.Equal(t, "-pad "+pad+" -piece king", g.flags, "this goes into comments")
		for key := range digits {
			require.Equal(t, strings.Contains(text, digits[key:key+1]), g.has(key))
		}
	})
}
