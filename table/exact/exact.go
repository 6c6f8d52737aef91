// Package exact gives the counts of package table without their modulus.
//
// It computes each one when asked, whatever size and modulus the table has, and
// is safe for concurrent use. It stands apart so that only programs that want
// exact counts link math/big.
//
// It knows only the knight on the phone pad. If table is generated again with
// other keys or moves, every call returns nil, false.
package exact

import (
	"math/big"
	"math/bits"

	"github.com/knight/knight/table"
)

// MaxN is the longest length that [Count] and [CountFrom] answer.
const MaxN = 1_000_000

const digits = "0123456789"

// Count returns how many numbers of n digits a knight can dial on a phone pad.
// A question posed in hops needs n = hops + 1.
//
// The result is the caller's to change. It is nil, false if n is outside 1..[MaxN],
// or if package table holds another game.
//
// A service should cap n: near MaxN a call takes milliseconds, and printing its
// result several times as long.
func Count(n int) (*big.Int, bool) {
	return count(digits, n)
}

// CountFrom is like [Count], for the numbers whose first digit is key. A knight's
// moves go both ways, so as many numbers end on key.
//
// It also returns nil, false if key is outside 0..9.
func CountFrom(key, n int) (*big.Int, bool) {
	if uint(key) > 9 {
		return nil, false
	}
	return count(digits[key:key+1], n)
}

// count works on numbers a + bφ, where φ² = φ + 1. If c(n) is the count for n
// digits, call c(n) + 2·(c(n) - c(n-2))·φ its seed. From 4 digits on, a seed times
// 2φ² is the seed for two digits more; docs/design.md says why.
func count(firstKeys string, n int) (*big.Int, bool) {
	if n < 1 || n > MaxN || !tableHoldsTheKnight() {
		return nil, false
	}
	if n < 4 {
		return big.NewInt(walk(firstKeys, n)), true
	}

	// The seed for n digits is that for 4 or 5, times (2φ²)^k.
	short, k := 4+n%2, uint(n-4)/2
	seedA := walk(firstKeys, short)
	seedB := 2 * (seedA - walk(firstKeys, short-2))
	a, b := phiSquaredTo(k)

	// The count is the first half of that product, so the second is never computed.
	// The 2^k of (2φ²)^k comes last, as a shift, which keeps the products short.
	a.Mul(a, big.NewInt(seedA))
	b.Mul(b, big.NewInt(seedB))
	return a.Lsh(a.Add(a, b), k), true
}

// tableHoldsTheKnight says whether table has the keys and moves for which count
// is right. Moves alone cannot tell a missing key from one with no move, like 5.
func tableHoldsTheKnight() bool {
	for key, moves := range [...]string{"46", "68", "79", "48", "039", "", "017", "26", "13", "24"} {
		if _, inGame := table.CountFrom(key, 1); !inGame || table.Moves(key) != moves {
			return false
		}
	}
	return true
}

// walk counts short numbers by dialling them.
func walk(firstKeys string, n int) (count int64) {
	if n == 1 {
		return int64(len(firstKeys))
	}
	for _, key := range firstKeys {
		count += walk(table.Moves(int(key-'0')), n-1)
	}
	return count
}

// phiSquaredTo returns (φ²)^k as a + bφ, taking the bits of k from the top.
func phiSquaredTo(k uint) (a, b *big.Int) {
	a, b = big.NewInt(1), new(big.Int)
	one := big.NewInt(1)
	var aa, bb big.Int
	for i := bits.Len(k) - 1; i >= 0; i-- {
		// The square is (a² + b², 2ab + b²). A power of φ² has ab = b² - a² + 1,
		// which saves the third product.
		aa.Mul(a, a)
		bb.Mul(b, b)
		a.Add(&aa, &bb)
		b.Sub(&bb, &aa).Add(b, one).Lsh(b, 1).Add(b, &bb)
		if k>>i&1 == 1 { // times φ² = 1 + φ
			a.Add(a, b)
			b.Add(b, a)
		}
	}
	return a, b
}
