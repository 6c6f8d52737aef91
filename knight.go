// Package knight answers the Knight Dialer problem from generated tables.
//
// A chess knight starts on any digit of a phone pad and hops, always onto a
// digit, pressing each key it stands on:
//
//	1 2 3
//	4 5 6
//	7 8 9
//	* 0 #
//
// How many distinct numbers of n digits can it dial, modulo [Mod]?
// For n = 1, 2, 3 there are 10, 20, 46.
//
// The package does no work at start-up, imports only its tables, and is safe
// for concurrent use. A program links only the tables it calls.
package knight

import "github.com/knight/knight/table"

const (
	// MaxN is the longest length in the table: 5000 as shipped.
	MaxN = table.MaxN

	// Mod is the modulus of every count: 1,000,000,007 as shipped.
	Mod = table.Mod
)

// Counts are returned as int, so a modulus past 2^31-1 must not compile.
const _ int32 = Mod

var (
	// ErrLength reports a number of digits that the function does not cover.
	ErrLength error = errorString("knight: length is out of range: below 1, or above MaxN where that is the limit")

	// ErrKey reports a key outside 0..9.
	ErrKey error = errorString("knight: key is not a digit from 0 to 9")
)

// errorString stands in for errors.New, whose package works at start-up.
type errorString string

func (e errorString) Error() string { return string(e) }

// Count returns how many numbers of n digits the knight can dial, modulo [Mod].
// It returns 0 and [ErrLength] if n is outside 1..[MaxN]; for longer
// numbers, call [CountLarge].
//
// n counts digits, so a question posed in hops needs n = hops + 1. With the
// shipped modulus the total is exact only up to n = 23. For counts with no
// modulus, call
// [github.com/knight/knight/table/exact.Count] or
// [github.com/knight/knight/table/exact.CountFrom].
//
// Count inlines to one range check and one load, and never allocates.
func Count(n int) (int, error) {
	if count, ok := table.Count(n); ok {
		return int(count), nil
	}
	return 0, ErrLength
}

// CountFrom is like [Count], for the numbers whose first digit is key: n counts
// digits, that one included. Key 5 has no move, so it gives 1 for n = 1 and 0
// after that. A knight's moves go both ways, so this is also how many numbers
// end on key.
//
// Add and subtract counts as the Sum example does, since plain sums overflow.
//
// It returns 0 and [ErrKey] if key is outside 0..9, whatever n is.
func CountFrom(key, n int) (int, error) {
	if count, ok := table.CountFrom(key, n); ok {
		return int(count), nil
	}
	return 0, blame(key)
}

// CountLarge is like [Count], for every n from 1 to 2^64-1. It takes the same
// few multiplications however long the number is, and never allocates.
//
// It returns 0 and [ErrLength] if n is 0. Check a signed length before you
// convert it, because a negative one turns into a huge and valid n.
func CountLarge(n uint64) (int, error) {
	if count, ok := table.CountLarge(n); ok {
		return int(count), nil
	}
	return 0, ErrLength
}

// CountLargeFrom is like [CountLarge], for the numbers whose first digit is key.
//
// It returns 0 and [ErrKey] if key is outside 0..9, whatever n is.
func CountLargeFrom(key int, n uint64) (int, error) {
	if count, ok := table.CountLargeFrom(key, n); ok {
		return int(count), nil
	}
	return 0, blame(key)
}

// blame says which argument the table refused. Asking only after a refusal
// keeps a jump out of the path that succeeds.
func blame(key int) error {
	if uint(key) > 9 {
		return ErrKey
	}
	return ErrLength
}
