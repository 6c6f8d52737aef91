package knight_test

// What the README promises to programs that embed the package.

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/knight/knight"
)

const module = "github.com/knight/knight"

// tryGo runs the go command in dir, and returns all that it printed.
func tryGo(dir string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "GOWORK=off")
	out, err := cmd.CombinedOutput()
	return string(out), err
}

func runGo(tb testing.TB, dir string, args ...string) string {
	tb.Helper()
	out, err := tryGo(dir, args...)
	require.NoError(tb, err, out)
	return out
}

// A program is what a binary holds of this module.
type program struct {
	symbols   string // their names
	dataBytes int
	compiler  string // the compiler's list of bounds checks in the caller
}

// link builds a program that makes one call into pkg, with n unknown until it runs.
func link(t *testing.T, pkg, call string) (p program) {
	t.Helper()
	source, binary := filepath.Join(t.TempDir(), "main.go"), filepath.Join(t.TempDir(), "main")
	text := fmt.Sprintf("package main\nimport . %q\nvar key, n int\nfunc main() { key++; n++; println(%s) }\n", pkg, call)
	require.NoError(t, os.WriteFile(source, []byte(text), 0o666))
	p.compiler = runGo(t, ".", "build", "-gcflags=-d=ssa/check_bce", "-ldflags=-w", "-o", binary, source)

	for line := range strings.Lines(runGo(t, ".", "tool", "nm", "-size", binary)) {
		if !strings.Contains(line, module) {
			continue
		}
		var address, kind, name string
		var size int
		_, err := fmt.Sscan(line, &address, &size, &kind, &name)
		require.NoError(t, err, line)
		p.symbols += strings.TrimPrefix(name, module) + "\n"
		if !strings.EqualFold(kind, "T") {
			p.dataBytes += size
		}
	}
	return p
}

func TestProgramsLinkOnlyWhatTheyCall(t *testing.T) {
	const small = 1000 // bytes, for errors, pointers and moves
	for _, c := range []struct {
		call      string
		table     string
		dataBytes int
		inlined   bool
	}{
		{"Count(n)", "_total", 4*knight.MaxN + small, true},
		{"CountFrom(key, n)", "_from", 5*4*knight.MaxN + small, true},
		{"CountLarge(uint64(n))", "_powers", 52_000, false},
		{"CountLargeFrom(key, uint64(n))", "_powers", 52_000, false},
		{"NumbersFrom(key, n)", "_moves", small, false},
	} {
		t.Run(c.call, func(t *testing.T) {
			p := link(t, module, c.call)
			t.Logf("%d bytes of data", p.dataBytes)
			assert.Contains(t, p.symbols, "/table."+c.table+"\n")
			assert.LessOrEqual(t, p.dataBytes, c.dataBytes, p.symbols)
			assert.NotContains(t, p.symbols, ".init", "work at start-up")
			if c.inlined {
				assert.NotContains(t, p.symbols, ".Count", "not inlined")
				assert.NotContains(t, p.compiler, "IsInBounds", "a second range check")
			}
		})
	}
}

func TestExactLinksNoCounts(t *testing.T) {
	p := link(t, module+"/table/exact", "Count(n)")
	assert.Contains(t, p.symbols, "/table._moves\n")
	assert.Less(t, p.dataBytes, 1000, p.symbols)
	assert.NotRegexp(t, `_total|_from|_seeds|\.init\b`, p.symbols)
}

func TestCountsDoNotAllocate(t *testing.T) {
	var kept [4]error // so that an error made on the spot would escape
	for _, key := range []int{-1, 6} {
		for _, n := range []int{0, 1, knight.MaxN} {
			assert.Zero(t, testing.AllocsPerRun(10, func() {
				sink, kept[0] = knight.Count(n)
				sink, kept[1] = knight.CountLarge(uint64(n))
				sink, kept[2] = knight.CountFrom(key, n)
				sink, kept[3] = knight.CountLargeFrom(key, uint64(n))
			}), "key %d, n = %d", key, n)
			for i, err := range kept {
				assert.Equal(t, n == 0 || i >= 2 && key < 0, err != nil, "call %d, key %d, n = %d", i, key, n)
			}
		}
	}
}

func TestImports(t *testing.T) {
	assert.Equal(t, module+"/table\n"+module+"\n", runGo(t, ".", "list", "-deps", "."))
	assert.NotContains(t, runGo(t, ".", "list", "-deps", "./gen"), module+"/table")
	assert.NotContains(t, runGo(t, ".", "list", "-f", "{{.Imports}}", "./..."), module+"/table/exact")
	assert.Equal(t, module+"/table\n"+module+"/table/exact\n",
		runGo(t, ".", "list", "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}", "./table/exact"))
}
