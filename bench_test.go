package knight_test

// Each loop is written out, and counts b.N, because a call through a function
// value or to b.Loop costs as much as a lookup.

import (
	"math/rand/v2"
	"regexp"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/knight/knight"
	"github.com/knight/knight/table"
)

const draws = 4096

var sink int

// draw returns random arguments from first to last.
func draw[N int | uint64](first, last N) *[draws]N {
	random := rand.New(rand.NewPCG(uint64(first), uint64(last)))
	var args [draws]N
	for i := range args {
		args[i] = first + N(random.Uint64N(uint64(last-first)+1))
	}
	return &args
}

// classes is the table of the fastest public technique, filled at start-up:
// counts for the corners, for keys 4 and 6, for keys 2 and 8, and for key 0.
var classes = func() (rows [knight.MaxN][4]uint64) {
	c := ones
	for i := range rows {
		rows[i], c = [4]uint64{c[1], c[4], c[2], c[0]}, listStep(c)
	}
	return rows
}()

func startUpTable(n int) int {
	if n == 1 {
		return 10 % knight.Mod
	}
	c := &classes[n-1]
	return int((4*c[0] + 2*c[1] + 2*c[2] + c[3]) % knight.Mod)
}

// squareAndMultiply works in the ring of CountLarge, with the same product but
// without its tables.
func squareAndMultiply(n uint64) int {
	if n < 4 {
		return int([]uint64{10, 20, 46}[n-1] % knight.Mod)
	}
	times := func(a, b, c, d uint64) (uint64, uint64) {
		return (a*c + b*d) % knight.Mod, ((a+b)*(c+d) - a*c) % knight.Mod
	}
	seed := [2][2]uint64{{104, 2 * (104 - 20)}, {240, 2 * (240 - 46)}}[n%2]
	a, b, c, d := seed[0]%knight.Mod, seed[1]%knight.Mod, uint64(2), uint64(2)
	for k := (n - 4) / 2; k > 0; k /= 2 {
		if k%2 == 1 {
			a, b = times(a, b, c, d)
		}
		c, d = times(c, d, c, d)
	}
	return int(a)
}

func TestBaselinesAreRight(t *testing.T) {
	for n := 1; n <= knight.MaxN; n++ {
		want := lookUp(t, n).total
		require.EqualValues(t, want, startUpTable(n), "n = %d", n)
		require.EqualValues(t, want, squareAndMultiply(uint64(n)), "n = %d", n)
	}
}

func BenchmarkTable(b *testing.B) {
	keys, lengths := draw(0, 9), draw(1, knight.MaxN)
	var total [knight.MaxN]uint32
	for i := range total {
		total[i], _ = table.Count(i + 1)
	}
	var from [10]*[knight.MaxN]uint32 // with as many arrays as the table has
	var arrays [5][knight.MaxN]uint32
	for key, class := range [10]int{3, 0, 2, 0, 1, 4, 1, 0, 2, 0} {
		from[key] = &arrays[class]
		for i := range from[key] {
			from[key][i], _ = table.CountFrom(key, i+1)
		}
	}

	b.Run("BareIndex", func(b *testing.B) {
		sum := 0
		for i := range uint(b.N) {
			sum += int(total[lengths[i%draws]-1])
		}
		sink = sum
	})
	b.Run("table.Count", func(b *testing.B) {
		sum := 0
		for i := range uint(b.N) {
			count, ok := table.Count(lengths[i%draws])
			if !ok {
				b.Fatal("refused")
			}
			sum += int(count)
		}
		sink = sum
	})
	b.Run("Count", func(b *testing.B) {
		sum := 0
		for i := range uint(b.N) {
			count, err := knight.Count(lengths[i%draws])
			if err != nil {
				b.Fatal(err)
			}
			sum += count
		}
		sink = sum
	})
	b.Run("BareIndexByKey", func(b *testing.B) {
		sum := 0
		for i := range uint(b.N) {
			sum += int(from[keys[i%draws]][lengths[i%draws]-1])
		}
		sink = sum
	})
	b.Run("table.CountFrom", func(b *testing.B) {
		sum := 0
		for i := range uint(b.N) {
			count, ok := table.CountFrom(keys[i%draws], lengths[i%draws])
			if !ok {
				b.Fatal("refused")
			}
			sum += int(count)
		}
		sink = sum
	})
	b.Run("CountFrom", func(b *testing.B) {
		sum := 0
		for i := range uint(b.N) {
			count, err := knight.CountFrom(keys[i%draws], lengths[i%draws])
			if err != nil {
				b.Fatal(err)
			}
			sum += count
		}
		sink = sum
	})
	b.Run("StartUpTable", func(b *testing.B) {
		sum := 0
		for i := range uint(b.N) {
			sum += startUpTable(lengths[i%draws])
		}
		sink = sum
	})
	b.Run("PerCallDP", func(b *testing.B) {
		for i := range uint(b.N) {
			sink += int(listDP(lengths[i%draws]).total())
		}
	})
}

func BenchmarkLarge(b *testing.B) {
	keys, lengths := draw(0, 9), draw[uint64](1, 1<<64-1)
	for _, c := range []struct {
		name    string
		lengths *[draws]uint64
	}{
		{"CountLarge", lengths},
		{"CountLargeAt10", draw[uint64](10, 10)},
		{"CountLargeAtMax", draw[uint64](1<<64-1, 1<<64-1)}, // Matrices skip no window here.
	} {
		b.Run(c.name, func(b *testing.B) {
			for i := range uint(b.N) {
				count, err := knight.CountLarge(c.lengths[i%draws])
				if err != nil {
					b.Fatal(err)
				}
				sink += count
			}
		})
	}
	b.Run("CountLargeFrom", func(b *testing.B) {
		for i := range uint(b.N) {
			count, err := knight.CountLargeFrom(keys[i%draws], lengths[i%draws])
			if err != nil {
				b.Fatal(err)
			}
			sink += count
		}
	})
	b.Run("SquareAndMultiply", func(b *testing.B) {
		for i := range uint(b.N) {
			sink += squareAndMultiply(lengths[i%draws])
		}
	})
	b.Run("MatrixPower", func(b *testing.B) {
		var moves [10][]int // the table's, which benchmarkMatrices changes
		for key := range moves {
			for _, to := range table.Moves(key) {
				moves[key] = append(moves[key], int(to-'0'))
			}
		}
		want, _ := table.CountLarge(lengths[0])
		require.EqualValues(b, want, matrixPower(moves, lengths[0]).total())
		b.ResetTimer()
		for i := range uint(b.N) {
			sink += int(matrixPower(moves, lengths[i%draws]).total())
		}
	})
}

func BenchmarkKing(b *testing.B) { benchmarkMatrices(b, "-piece king") }

// No game has more classes of keys than this one, and no modulus more reductions.
func BenchmarkSlowestGame(b *testing.B) {
	benchmarkMatrices(b, "-piece queen -pad 23../8154/7.9./6..0 -mod 2147483647")
}

// benchmarkMatrices reports one run of BenchmarkLarge on the table of another game.
func benchmarkMatrices(b *testing.B, flags string) {
	b.Helper()
	out := runGo(b, copyWith(b, flags), "test", "-run", "^$", "-bench", "Large/(Count|Matrix)", "-benchtime", "300ms", ".")
	for _, name := range []string{"CountLarge", "CountLargeAt10", "CountLargeAtMax", "MatrixPower"} {
		row := regexp.MustCompile(`Large/` + name + `\b\S*\s+\d+\s+(\S+) ns/op`).FindStringSubmatch(out)
		require.NotNil(b, row, "no time for %s in:\n%s", name, out)
		took, err := strconv.ParseFloat(row[1], 64)
		require.NoError(b, err)
		b.ReportMetric(took, name+"-ns")
	}
	b.ReportMetric(0, "ns/op") // hides the time of the builds
}

func BenchmarkFirstLongNumber(b *testing.B) {
	for range b.N {
		numbers, err := knight.Numbers(knight.MaxN)
		if err != nil {
			b.Fatal(err)
		}
		sink += len(take(numbers, 1))
	}
}
