package knight

import "github.com/knight/knight/table"

const digits = "0123456789"

// Numbers returns the numbers of n digits that the knight can dial: each once,
// in ascending order, with leading zeros kept. It returns an empty sequence and
// [ErrLength] if n is outside 1..[MaxN].
//
// The sequence works with range and as an iter.Seq[string], a type spelled out
// here because importing iter adds work at start-up. It can be stopped early,
// ranged over again, and shared between goroutines.
//
// Numbers are found as they are asked for, with O(n) memory and one allocation
// each. Each digit at least doubles how many there are, so stop early unless
// n is small: at 24 digits they pass a billion.
func Numbers(n int) (func(yield func(string) bool), error) {
	return numbers(digits, n)
}

// NumbersFrom is like [Numbers], for the numbers whose first digit is key.
//
// It returns an empty sequence and [ErrKey] if key is outside 0..9, whatever n is.
func NumbersFrom(key, n int) (func(yield func(string) bool), error) {
	if uint(key) > 9 {
		return noNumbers, ErrKey
	}
	return numbers(digits[key:key+1], n)
}

func noNumbers(func(string) bool) {}

func numbers(firstKeys string, n int) (func(yield func(string) bool), error) {
	if n < 1 || n > MaxN {
		return noNumbers, ErrLength
	}
	return func(yield func(string) bool) {
		walk(firstKeys, n, yield)
	}, nil
}

// walk yields the numbers of n digits that start with one of firstKeys. It leaves
// out a key that the table's pad lacks; no move leads to one, so dial need not ask.
func walk(firstKeys string, n int, yield func(string) bool) {
	number := make([]byte, 0, n)
	for i, key := range firstKeys {
		_, inGame := table.CountFrom(int(key-'0'), 1)
		if inGame && !dial(number, firstKeys[i:i+1], yield) {
			return
		}
	}
}

// dial yields each way to fill number to its capacity, going on with one of
// keys. It returns false once yield has.
func dial(number []byte, keys string, yield func(string) bool) bool {
	if len(number) == cap(number) {
		return yield(string(number))
	}
	for _, key := range []byte(keys) {
		if !dial(append(number, key), table.Moves(int(key-'0')), yield) {
			return false
		}
	}
	return true
}
