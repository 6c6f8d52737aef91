package main

import (
	"os"
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWarnsOfNamesThatGoIgnores(t *testing.T) {
	t.Chdir(t.TempDir())
	want := gen(t, "-max", "1", "-pkg", "p")
	for _, out := range []string{"table", "'dial.go'", "dial.GO", "_dial.go", "sub/.dial.go"} {
		_, said := runGen(t, 0, "-max", "1", "-pkg", "p", "-o", out)
		assert.Regexp(t, "\ngen: warning: .*does not end in .go", said)
		assert.Equal(t, want, readFile(t, out))
	}
}

func TestWarnsIfTheOutputWillNotBuild(t *testing.T) {
	const (
		otherSystem  = `Go leaves "pad_plan9.go" out on .* another system`
		otherPackage = `^"d/t.go" is in package y, but its folder holds package x; set -pkg x$`
	)
	withMisnamedTable := files{"a.go": header + "package y", "x.go": "package x"}
	for name, c := range map[string]struct {
		flags string
		holds files
		want  []string
	}{
		"wrong -pkg":                   {"-o d/t.go -pkg y", files{"d/x.go": "package x"}, []string{otherPackage}},
		"a quoted header is no header": {"-o t.go -pkg y", files{"doc.go": quotesTheHeader}, []string{"set -pkg dial$"}},
		"another system":               {"-o pad_plan9.go", nil, []string{otherSystem}},
		"another processor":            {"-o pad_wasm_test.go", nil, []string{"or processor"}},
		"both":                         {"-o pad_plan9.go -pkg y", files{"x.go": "package x"}, []string{otherSystem, "set -pkg x$"}},

		"this system":             {"-o pad_" + runtime.GOOS + ".go", nil, nil},
		"beside a misnamed table": {"-o t.go -pkg x", withMisnamedTable, nil},
		"a test beside one":       {"-o t_test.go -pkg x_test", withMisnamedTable, nil},
		"files Go ignores":        {"-o t.go", files{"_a.go": "package a", "b.txt": "package b", "c.go/d.go": "package d"}, nil},
		"a file in mid-edit":      {"-o t.go", files{"a.go": "packa"}, nil},
	} {
		t.Run(name, func(t *testing.T) {
			inModule(t, c.holds)
			for _, report := range []string{"wrote", "is up to date"} {
				_, said := runGen(t, 0, strings.Fields("-max 1 "+c.flags)...)
				assert.Contains(t, said, report)
				warnings := captures(`(?m)^gen: warning: (.*)`, said)
				require.Len(t, warnings, len(c.want), said)
				for i, want := range c.want {
					assert.Regexp(t, want, warnings[i])
				}
			}
		})
	}
}

func TestWarnsOfAHugeNeighbourFromItsStart(t *testing.T) {
	inModule(t, files{"huge.go": "package x\n\nvar data = `"})
	require.NoError(t, os.Truncate("huge.go", hugeSize))
	assertAllocatesLittle(t, func() {
		_, said := runGen(t, 0, "-max", "1", "-o", "t.go", "-pkg", "y")
		assert.Contains(t, said, "set -pkg x")
	})
}
