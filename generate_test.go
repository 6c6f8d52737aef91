package knight_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/knight/knight"
)

// copyModule copies all but the generated table to a temporary folder, so that
// the tests leave this tree as it is.
func copyModule(tb testing.TB) string {
	tb.Helper()
	dir := tb.TempDir()
	for _, folder := range []string{"docs", "gen", "table/exact"} {
		require.NoError(tb, os.CopyFS(filepath.Join(dir, folder), os.DirFS(folder)))
	}
	names, err := filepath.Glob("*.go")
	require.NoError(tb, err)
	for _, name := range append(names, "go.mod", "go.sum", "table/doc.go") {
		require.NoError(tb, os.WriteFile(filepath.Join(dir, name), read(tb, name), 0o666))
	}
	return dir
}

// tryCopyWith runs the directive of generate.go for a copy of the module, with
// flags added that override its own. It runs this tree's gen, which is built already.
func tryCopyWith(tb testing.TB, flags string) (dir, said string, err error) {
	tb.Helper()
	dir = copyModule(tb)
	directive := regexp.MustCompile(`(?m)^//go:generate go (.*)`).FindSubmatch(read(tb, "generate.go"))[1]
	args := strings.Fields(string(directive) + " " + flags)
	said, err = tryGo(".", append(args, "-o", filepath.Join(dir, "table", "table.go"))...)
	return dir, said, err
}

func copyWith(tb testing.TB, flags string) string {
	tb.Helper()
	dir, said, err := tryCopyWith(tb, flags)
	require.NoError(tb, err, said)
	return dir
}

func read(tb testing.TB, path string) []byte {
	tb.Helper()
	data, err := os.ReadFile(path)
	require.NoError(tb, err)
	return data
}

// runProgram runs a main package against the module in dir, and returns what it printed.
func runProgram(t *testing.T, dir, program string) string {
	t.Helper()
	source := filepath.Join(t.TempDir(), "main.go")
	require.NoError(t, os.WriteFile(source, []byte(program), 0o666))
	return runGo(t, dir, "run", source)
}

func TestTableIsUpToDate(t *testing.T) {
	dir := copyModule(t)
	runGo(t, dir, "generate", "./...")
	committed, fresh := read(t, "table/table.go"), read(t, filepath.Join(dir, "table", "table.go"))
	assert.True(t, bytes.Equal(committed, fresh), `table/table.go is stale: run "go generate ./..."`)
}

func TestOtherSettings(t *testing.T) {
	const answers = "^Test(Answers|BadArguments|Numbers|ConcurrentNumbers|Reduces|Example)"

	// The examples print counts for the package's own modulus, so their row keeps it.
	smallest := fmt.Sprint("-max 32 -mod ", knight.Mod)
	for flags, tests := range map[string]string{
		smallest:                    answers + "|^Example|^TestPrograms",
		"-max 1 -mod 2":             answers,
		"-max 7 -mod 1000000000":    answers,
		"-max 6000 -mod 2147483647": answers,
	} {
		t.Run(flags, func(t *testing.T) {
			t.Parallel()
			dir := copyWith(t, flags)
			assert.Contains(t, string(read(t, filepath.Join(dir, "table", "table.go"))), flags)
			out := runGo(t, dir, "test", "-vet=off", "-v", "-run", tests, ".", "./table/...", "./docs/...")
			assert.Contains(t, out, "--- PASS: TestAnswersLargeMatchMatrixPower")
		})
	}
}

// The packages that build on table must follow it or refuse, whatever it holds.
func TestOtherGames(t *testing.T) {
	const program = `package main

import ("fmt"; "slices"; "` + module + `"; "` + module + `/table/exact")

func main() {
	numbers, _ := knight.Numbers(1)
	fmt.Println(slices.Collect(numbers))
	fmt.Println(exact.Count(6))
	fmt.Println(exact.CountFrom(1, 10))
}`
	const allKeys, refused = "[0 1 2 3 4 5 6 7 8 9]\n", "<nil> false\n<nil> false\n"
	for flags, want := range map[string]string{
		"-pad 789/456/123/0..": allKeys + refused,
		"-piece king -mod 2":   allKeys + refused,
		"-pad 123/4.6/789/.0.": "[0 1 2 3 4 6 7 8 9]\n" + refused, // The moves are the same.
		"-pad 789/456/123/.0.": allKeys + "544 true\n1424 true\n", // So are the keys.
	} {
		t.Run(flags, func(t *testing.T) {
			t.Parallel()
			dir := copyWith(t, "-max 1 "+flags)
			assert.Equal(t, want, runProgram(t, dir, program))
		})
	}
}

// exact must refuse the knight's game with any other moves for any one key. The
// copy's table exports its moves, so that one program can try them all.
func TestExactRefusesOtherMoves(t *testing.T) {
	const program = `package main

import ("fmt"; "` + module + `/table"; "` + module + `/table/exact")

func main() {
	lists := []string{""}
	for _, digit := range "0123456789" {
		for _, list := range lists {
			lists = append(lists, list+string(digit))
		}
	}
	for key, original := range table.AllMoves {
		for _, list := range lists {
			table.AllMoves[key] = list
			if _, ok := exact.Count(1); ok {
				fmt.Printf("%d:%s,", key, list)
			}
		}
		table.AllMoves[key] = original
	}
}`
	t.Parallel()
	dir := copyWith(t, "-max 1 -large=false")
	const export = "package table\n\nvar AllMoves = &_moves\n"
	require.NoError(t, os.WriteFile(filepath.Join(dir, "table", "export.go"), []byte(export), 0o666))
	assert.Equal(t, "0:46,1:68,2:79,3:48,4:039,5:,6:017,7:26,8:13,9:24,", runProgram(t, dir, program))
}

func TestModulusMustFitAnInt32(t *testing.T) {
	for _, mod := range []string{"0", "2147483648"} {
		_, out, err := tryCopyWith(t, "-max 9 -mod "+mod)
		require.Error(t, err)
		assert.Contains(t, out, "-mod from 2 to 2147483647")
	}

	// Without -large, gen takes this modulus, so the compiler must refuse it.
	out, err := tryGo(copyWith(t, "-max 9 -large=false -mod 2147483648"), "build", ".")
	require.Error(t, err)
	assert.Regexp(t, "Mod .* as int32", out)
}
