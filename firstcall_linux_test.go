package knight_test

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"
)

// firstCall is a Linux program that makes one call, with arguments from the
// random bits it is given. It prints the call's nanoseconds and page faults.
const firstCall = `package main

import ("fmt"; "os"; "runtime"; "strconv"; "syscall"; "time"; %q)

var key, n, answer int

func faults() int64 {
	var usage syscall.Rusage
	syscall.Getrusage(syscall.RUSAGE_THREAD, &usage)
	return int64(usage.Minflt + usage.Majflt)
}

func main() {
	runtime.LockOSThread()
	bits, _ := strconv.ParseUint(os.Args[1], 10, 64)
	key, n = int(bits>>32%%10), int(bits%%knight.MaxN)+1
	answer = int(time.Since(time.Now())) + int(faults()) // their own first calls
	if %t {
		warmUp()
	}
	before, start := faults(), time.Now()
	count, _ := %s
	answer = int(count)
	took, after := time.Since(start), faults()
	fmt.Println(took.Nanoseconds(), after-before)
}

%s`

// BenchmarkFirstCall starts a process for each call. It reports the median time,
// the 90th percentile and the mean faults, without and with the manual's warm-up.
func BenchmarkFirstCall(b *testing.B) {
	warmUp := regexp.MustCompile("(?s)```go\n(var sink .*?)```").FindSubmatch(read(b, "docs/performance.md"))[1]
	dir := b.TempDir()
	source, small, binary := filepath.Join(dir, "main.go"), filepath.Join(dir, "small.go"), filepath.Join(dir, "main")
	runGo(b, ".", "run", "./gen", "-o", small, "-pkg", "main", "-prefix", "small", "-max", "32")

	for _, c := range []struct {
		name, call string
		warm       bool
	}{
		{"ClockAlone", "n, 0", false},
		{"Max32", "smallCount(n%32 + 1)", false},
		{"Count", "knight.Count(n)", false},
		{"CountFrom", "knight.CountFrom(key, n)", false},
		{"CountLargeFrom", "knight.CountLargeFrom(key, bits)", false},
		{"WarmCount", "knight.Count(n)", true},
		{"WarmCountFrom", "knight.CountFrom(key, n)", true},
		{"WarmCountLargeFrom", "knight.CountLargeFrom(key, bits)", true},
	} {
		b.Run(c.name, func(b *testing.B) {
			require.NoError(b, os.WriteFile(source, fmt.Appendf(nil, firstCall, module, c.warm, c.call, warmUp), 0o666))
			runGo(b, ".", "build", "-o", binary, source, small)
			random := rand.New(rand.NewPCG(7, 8))
			var times []float64
			var allFaults float64
			for b.Loop() {
				out, err := exec.Command(binary, fmt.Sprint(random.Uint64())).Output()
				require.NoError(b, err)
				var took, faults float64
				_, err = fmt.Sscan(string(out), &took, &faults)
				require.NoError(b, err)
				times, allFaults = append(times, took), allFaults+faults
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)/2], "ns/op")
			b.ReportMetric(times[len(times)*9/10], "p90-ns")
			b.ReportMetric(allFaults/float64(len(times)), "faults/op")
		})
	}
}
