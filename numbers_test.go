package knight_test

import (
	"fmt"
	"iter"
	"math"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/knight/knight"
)

// take returns the first few numbers, and stops the sequence there.
func take(numbers iter.Seq[string], few int) (taken []string) {
	for number := range numbers {
		if taken = append(taken, number); len(taken) == few {
			break
		}
	}
	return taken
}

func dialable(number string) bool {
	for i := 1; i < len(number); i++ {
		if !slices.Contains(hops[number[i-1]-'0'], int(number[i]-'0')) {
			return false
		}
	}
	return true
}

func TestNumbersMatchFiltering(t *testing.T) {
	for n := 1; n <= min(6, knight.MaxN); n++ {
		var want [10][]string
		for i := range int(math.Pow10(n)) {
			if number := fmt.Sprintf("%0*d", n, i); dialable(number) {
				want[number[0]-'0'] = append(want[number[0]-'0'], number)
			}
		}

		numbers, err := knight.Numbers(n)
		require.NoError(t, err)
		got := slices.Collect(numbers)
		assert.Equal(t, slices.Concat(want[:]...), got)
		assert.Equal(t, lookUp(t, n).total, uint64(len(got))%knight.Mod)

		for key := range want {
			numbers, err := knight.NumbersFrom(key, n)
			require.NoError(t, err)
			assert.Equal(t, want[key], slices.Collect(numbers), "key %d", key)
		}
	}
}

func TestConcurrentNumbersAreLazyAndShareNoState(t *testing.T) {
	numbers, err := knight.Numbers(knight.MaxN)
	require.NoError(t, err)
	want := take(numbers, 1000)
	require.Equal(t, strings.Repeat("04", knight.MaxN)[:knight.MaxN], want[0])

	var running sync.WaitGroup
	for range 4 {
		running.Add(1)
		go func() {
			defer running.Done()
			assert.Equal(t, want, take(numbers, 1000))
		}()
	}
	running.Wait()

	// A second walk begun inside the first must not disturb it.
	var outer []string
	for number := range numbers {
		take(numbers, 1000)
		if outer = append(outer, number); len(outer) == 10 {
			break
		}
	}
	assert.Equal(t, want[:10], outer)
}

func TestNumbersAllocateOnceEach(t *testing.T) {
	numbers, err := knight.Numbers(knight.MaxN)
	require.NoError(t, err)
	yielded := 0
	allocs := testing.AllocsPerRun(10, func() {
		yielded = 0
		numbers(func(string) bool { yielded++; return yielded < 100 })
	})
	assert.LessOrEqual(t, int(allocs), yielded+2, "beside the numbers: the buffer and this test's closure")
}
