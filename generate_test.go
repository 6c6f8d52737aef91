package knight_test

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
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
	for _, name := range append(names, "go.mod", "go.sum") {
		require.NoError(tb, os.WriteFile(filepath.Join(dir, name), read(tb, name), 0o666))
	}
	return dir
}

// copyModuleWith also adds flags to the directive, where they override its own.
func copyModuleWith(tb testing.TB, flags string) string {
	tb.Helper()
	dir := copyModule(tb)
	text := regexp.MustCompile(`(?m)^//go:generate .*`).ReplaceAll(read(tb, "generate.go"), []byte("$0 "+flags))
	require.NoError(tb, os.WriteFile(filepath.Join(dir, "generate.go"), text, 0o666))
	return dir
}

func read(tb testing.TB, path string) []byte {
	tb.Helper()
	data, err := os.ReadFile(path)
	require.NoError(tb, err)
	return data
}

func TestTableIsUpToDate(t *testing.T) {
	committed := read(t, "table/table.go")
	dir := copyModule(t)
	output := filepath.Join(dir, "table", "table.go")

	runGo(t, dir, "generate", "./...")
	require.True(t, bytes.Equal(committed, read(t, output)), `table/table.go is stale: run "go generate ./..."`)

	// Empty, then cut in the header, in the package clause and in the data.
	for _, size := range []int{0, 10, bytes.Index(committed, []byte("\npackage")) + 5, len(committed) / 2} {
		require.NoError(t, os.WriteFile(output, committed[:size], 0o666))
		runGo(t, dir, "generate", "./...")
		assert.True(t, bytes.Equal(committed, read(t, output)), "regenerated over %d bytes", size)
	}
}

func TestOtherSettings(t *testing.T) {
	const answers = "^Test(Answers|BadArguments|Numbers|ConcurrentNumbers|Reduces|Example)"
	for flags, tests := range map[string]string{
		"-max 32 -mod 1000000007":   answers + "|^Example|^TestPrograms",
		"-max 1 -mod 2":             answers,
		"-max 7 -mod 1000000000":    answers,
		"-max 6000 -mod 2147483647": answers,
	} {
		t.Run(flags, func(t *testing.T) {
			t.Parallel()
			dir := copyModuleWith(t, flags)
			assert.Contains(t, runGo(t, dir, "generate", "./..."), flags)
			out := runGo(t, dir, "test", "-v", "-run", tests, ".", "./table/...", "./docs/...")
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
			dir := copyModuleWith(t, "-max 1 "+flags)
			runGo(t, dir, "generate", "./...")
			source := filepath.Join(t.TempDir(), "main.go")
			require.NoError(t, os.WriteFile(source, []byte(program), 0o666))
			assert.Equal(t, want, runGo(t, dir, "run", source))
		})
	}
}

func TestModulusMustFitAnInt32(t *testing.T) {
	for _, mod := range []string{"0", "2147483648"} {
		out, err := tryGo(copyModuleWith(t, "-max 9 -mod "+mod), "generate", "./...")
		require.Error(t, err)
		assert.Contains(t, out, "-mod from 2 to 2147483647")
	}

	// Without -large, gen takes this modulus, so the compiler must refuse it.
	dir := copyModuleWith(t, "-max 9 -large=false -mod 2147483648")
	runGo(t, dir, "generate", "./...")
	out, err := tryGo(dir, "build", ".")
	require.Error(t, err)
	assert.Regexp(t, "Mod .* as int32", out)
}
