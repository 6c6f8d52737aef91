package main

import (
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
		otherPackage = `is in package y, but "d.x.go" is in package x; set -pkg x$`
	)
	withGenerator := files{"gen.go": "//go:build generate\n\n" + command, "lib.go": "package dial"}
	for name, c := range map[string]struct {
		flags string
		holds files
		want  []string
	}{
		"guess misses a file for wasm": {
			"-o web/t.go", files{"web/main.go": "//go:build js && wasm\n\n" + command},
			[]string{`"web/t.go" is in package web, but "web.main.go" is in package main; set -pkg main$`},
		},
		"guess misses a file by its name": {"-o d/t.go", files{"d/x_plan9.go": "package x"}, []string{"set -pkg x$"}},
		"wrong -pkg":                      {"-o d/t.go -pkg y", files{"d/x.go": "package x"}, []string{otherPackage}},
		"wrong -pkg for two tables":       {"-o d/t.go -pkg y", files{"d/a.go": header + "package y", "d/x.go": "package x"}, []string{otherPackage}},
		"wrong -pkg beside tests":         {"-o t.go -pkg y", files{"a_test.go": "package x_test"}, []string{"package x_test; set -pkg x$"}},
		"not a test, in a test package":   {"-o t.go -pkg x_test", files{"x.go": "package x"}, []string{"set -pkg x$"}},
		"a comment is no constraint":      {"-o d/t.go -pkg y", files{"d/x.go": "// Do not ignore this.\npackage x"}, []string{otherPackage}},
		"a quoted header is no header":    {"-o t.go -pkg y", files{"doc.go": quotesTheHeader}, []string{"set -pkg dial$"}},
		"wrong -pkg beside a generator":   {"-o t.go -pkg x", withGenerator, []string{`"lib.go" is in package dial; set -pkg dial$`}},
		"the generator's -pkg":            {"-o t.go -pkg main", withGenerator, []string{`"lib.go" is in package dial; set -pkg dial$`}},
		"another system's -pkg":           {"-o d/t.go -pkg y", files{"d/a_plan9.go": "package y", "d/x.go": "package x"}, []string{otherPackage}},
		"another system":                  {"-o pad_plan9.go", nil, []string{otherSystem}},
		"another processor":               {"-o pad_wasm_test.go", nil, []string{"or processor"}},
		"both":                            {"-o pad_plan9.go -pkg y", files{"x.go": "package x"}, []string{otherSystem, "set -pkg x$"}},

		"the advice followed": {"-o web/t.go -pkg main", files{"web/main.go": "//go:build js && wasm\n\n" + command}, nil},
		"beside a generator":  {"-o t.go -pkg dial", withGenerator, nil},
		"this system":         {"-o pad_" + runtime.GOOS + ".go", nil, nil},
		"scripts":             {"-o t.go", files{"a.go": "// +build ignore\n\n" + command, "b.go": "//go:build ignore && unix\n\n" + command}, nil},
		"files Go ignores":    {"-o t.go", files{"_a.go": "package a", "b.txt": "package b", "c.go/d.go": "package d"}, nil},
		"a file in mid-edit":  {"-o t.go", files{"a.go": "packa"}, nil},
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
