package main

import (
	"bytes"
	"fmt"
	"go/format"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The documented exit statuses.
const (
	cannotMake = 1
	badFlag    = 2
)

// runGen runs the generator, which must exit with status.
func runGen(t *testing.T, status int, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, errs bytes.Buffer
	require.Equal(t, status, run(args, &out, &errs), "%q: %s", args, &errs)
	return out.String(), errs.String()
}

// gen runs the generator, which must succeed with no warning, and returns its standard output.
func gen(t *testing.T, args ...string) string {
	t.Helper()
	stdout, stderr := runGen(t, 0, args...)
	require.Regexp(t, `^gen: (wrote \d+ bytes to|.+ is up to date) .+\n$`, stderr)
	return stdout
}

// refusal runs the generator, which must fail with status, and returns its one short line.
func refusal(t *testing.T, status int, args ...string) string {
	t.Helper()
	stdout, stderr := runGen(t, status, args...)
	require.Empty(t, stdout)
	require.Regexp(t, `^gen: .{1,400}\n$`, stderr)
	return stderr
}

// captures returns the first group of each match of pattern in text.
func captures(pattern, text string) (groups []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		groups = append(groups, match[1])
	}
	return groups
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o777))
	require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
}

func runGo(t *testing.T, dir string, args ...string) string {
	t.Helper()
	cmd := exec.Command("go", args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "GOWORK=off")
	out, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s", out)
	return string(out)
}

// A program is a user's module: tables in one package, and calls to them.
type program struct {
	t      *testing.T
	dir    string
	tables int
	calls  []string
	wants  []string
}

func newProgram(t *testing.T) *program {
	t.Helper()
	return &program{t: t, dir: t.TempDir()}
}

// add generates a table with a prefix of its own, and returns that prefix. A
// -prefix in flags overrides it in the table, but not in the result.
func (p *program) add(flags ...string) string {
	p.t.Helper()
	p.tables++
	prefix := fmt.Sprint("T", p.tables)
	src := gen(p.t, append([]string{"-pkg", "main", "-prefix", prefix}, flags...)...)
	formatted, err := format.Source([]byte(src))
	require.NoError(p.t, err)
	require.Equal(p.t, string(formatted), src)
	require.NotContains(p.t, src, "import")
	writeFile(p.t, filepath.Join(p.dir, prefix+".go"), src)
	return prefix
}

// expect notes that printing call must give want. The call may use helpers.
func (p *program) expect(call, want string) {
	p.calls, p.wants = append(p.calls, call), append(p.wants, want)
}

const helpers = `
import ("fmt"; "testing"; "unsafe")

var _ testing.T // for calls that need the package

// fill sets every entry of a table of so many bytes.
func fill(table unsafe.Pointer, bytes uintptr, value uint32) {
	entries := unsafe.Slice((*uint32)(table), bytes/4)
	for i := range entries {
		entries[i] = value
	}
}

// firstMismatch returns the first length at which the table and the large functions differ.
func firstMismatch(count func(int) (uint32, bool), large func(uint64) (uint32, bool),
	from func(int, int) (uint32, bool), largeFrom func(int, uint64) (uint32, bool)) (n int) {
	for fmt.Sprint(count(n)) == fmt.Sprint(large(uint64(n))) && fmt.Sprint(eachKey(from, n)) == fmt.Sprint(eachKey(largeFrom, uint64(n))) {
		n++
	}
	return n
}
func typeOf[C uint32 | uint64](count C, _ bool) string { return fmt.Sprintf("%T", count) }

func sum[C uint32 | uint64](from func(int, int) (C, bool), keys string, n int, mod uint64) (sum uint64) {
	for _, key := range keys {
		count, _ := from(int(key-'0'), n)
		if sum += uint64(count); mod != 0 {
			sum %= mod
		}
	}
	return sum
}

func eachKey[C uint32 | uint64, N int | uint64](from func(int, N) (C, bool), n N) (all []string) {
	for key := -1; key <= 10; key++ {
		all = append(all, fmt.Sprint(from(key, n)))
	}
	return all
}

func eachMove(moves func(int) string) (all string) {
	for key := -1; key <= 10; key++ {
		all += moves(key) + ";"
	}
	return all
}
`

// check vets, compiles and runs the program, with the tables held to Go 1.12.
func (p *program) check() {
	p.t.Helper()
	require.NotEmpty(p.t, p.calls)
	writeFile(p.t, filepath.Join(p.dir, "go.mod"), "module user\ngo 1.12\n")
	runGo(p.t, p.dir, "vet", ".") // before main.go, whose imports would be vetted too

	body := "fmt.Println(" + strings.Join(p.calls, ")\nfmt.Println(") + ")"
	writeFile(p.t, filepath.Join(p.dir, "main.go"), "//go:build go1.24\n\npackage main\n"+helpers+"func main() {\n"+body+"\n}\n")
	binary := filepath.Join(p.dir, "user.exe")
	runGo(p.t, p.dir, "build", "-ldflags=-w", "-o", binary, ".")
	assert.Empty(p.t, captures(` (main\.init.*)`, runGo(p.t, p.dir, "tool", "nm", binary)), "work at start-up")
	out, err := exec.Command(binary).CombinedOutput()
	require.NoError(p.t, err, "%s", out)
	lines := strings.Split(string(out), "\n")
	require.Len(p.t, lines, len(p.calls)+1)
	for i, call := range p.calls {
		assert.Equal(p.t, p.wants[i], lines[i], call)
	}
}
