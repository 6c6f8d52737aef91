//go:build linux || darwin

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRefusesLinksAndPipes(t *testing.T) {
	t.Chdir(t.TempDir())
	gen(t, "-o", "real.go", "-max", "1")
	before := readFile(t, "real.go")
	require.NoError(t, os.Symlink("real.go", "link.go"))
	require.NoError(t, os.Symlink("nowhere.go", "dangling.go"))
	require.NoError(t, syscall.Mkfifo("pipe.go", 0o666))

	for _, out := range []string{"link.go", "dangling.go", "pipe.go"} {
		assert.Regexp(t, "-o .*name a regular file", refusal(t, cannotMake, "-o", out))
	}
	gen(t, "-o", "real.go", "-max", "1") // Its look at the folder must not wait for the pipe.
	assert.Equal(t, before, readFile(t, "link.go"))
	assertHolds(t, ".", "dangling.go", "link.go", "pipe.go", "real.go")
}

func TestReplacedFileKeepsItsMode(t *testing.T) {
	t.Chdir(t.TempDir())
	gen(t, "-o", "t.go", "-max", "1")
	require.NoError(t, os.Chmod("t.go", 0o640))
	gen(t, "-o", "t.go", "-max", "2")
	info, err := os.Stat("t.go")
	require.NoError(t, err)
	assert.Equal(t, os.FileMode(0o640), info.Mode())
}

func TestFailedWriteKeepsTheOldFile(t *testing.T) {
	binary := filepath.Join(t.TempDir(), "gen")
	runGo(t, ".", "build", "-ldflags=-w", "-o", binary, ".")
	dir := t.TempDir()
	t.Chdir(dir)
	gen(t, "-o", "table.go", "-max", "1")
	before := readFile(t, "table.go")

	// A limit on file size stands in for a disk that fills up.
	t.Setenv("TMPDIR", dir)
	out, err := exec.Command("sh", "-c", `ulimit -f 8 && exec "$0" -o table.go`, binary).CombinedOutput()
	require.EqualError(t, err, "exit status 1")
	assert.Regexp(t, "^gen: -o .*file too large", string(out))
	assert.Equal(t, before, readFile(t, "table.go"))
	assertHolds(t, dir, "table.go")
}
