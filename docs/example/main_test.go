package main

import (
	"fmt"
	"math"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/knight/knight"
)

func TestExample(t *testing.T) {
	example := filepath.Join(t.TempDir(), "example.exe")
	said, err := exec.Command("go", "build", "-ldflags=-w", "-o", example, ".").CombinedOutput()
	require.NoError(t, err, "%s", said)

	for _, n := range []uint64{1, knight.MaxN, knight.MaxN + 1, 1<<32 + 1, math.MaxUint64} {
		want, err := knight.CountLarge(n)
		require.NoError(t, err)
		out, err := exec.Command(example, fmt.Sprint(n)).Output()
		require.NoError(t, err)
		assert.Equal(t, fmt.Sprintln(want), string(out), "n = %d", n)
	}

	for _, args := range [][]string{{}, {"0"}, {"-1"}, {"ten"}, {"18446744073709551616"}, {"1", "2"}} {
		out, err := exec.Command(example, args...).CombinedOutput()
		require.Error(t, err, args)
		assert.Contains(t, string(out), " 1 to 2^64-1")
	}
}
