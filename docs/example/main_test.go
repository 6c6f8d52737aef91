package main

import (
	"os/exec"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestExample(t *testing.T) {
	out, err := exec.Command("go", "run", ".", "3131").Output()
	require.NoError(t, err)
	assert.Equal(t, "136006598\n", string(out))

	for _, args := range [][]string{{}, {"0"}, {"ten"}, {"1", "2"}} {
		out, err := exec.Command("go", append([]string{"run", "."}, args...)...).CombinedOutput()
		require.Error(t, err, args)
		assert.Contains(t, string(out), " 1 to 5000")
	}
}
