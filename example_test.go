package knight_test

import (
	"fmt"
	"log"
	"math"
	"slices"

	"github.com/knight/knight"
)

func ExampleCount() {
	fmt.Println(knight.Count(10))
	fmt.Println(knight.Count(24)) // 1609056256, reduced
	// Output:
	// 14912 <nil>
	// 609056249 <nil>
}

// Check your own solution against every entry of the table.
func ExampleCount_checkYourSolution() {
	solve := func(n int) int { // This one forgets that key 5 is a number too.
		corner, side, middle, zero := uint64(1), uint64(1), uint64(1), uint64(1)
		for range n - 1 {
			corner, side, middle, zero = (side+middle)%knight.Mod, (2*corner+zero)%knight.Mod, 2*corner%knight.Mod, 2*side%knight.Mod
		}
		return int((4*corner + 2*side + 2*middle + zero) % knight.Mod)
	}

	for n := 1; n <= knight.MaxN; n++ {
		want, err := knight.Count(n)
		if err != nil {
			log.Fatal(err)
		}
		if got := solve(n); got != want {
			fmt.Printf("n = %d: got %d, want %d\n", n, got, want)
		}
	}
	// Output: n = 1: got 9, want 10
}

// How many numbers are there in 20 hops from key 6?
func ExampleCountFrom() {
	const hops = 20
	fmt.Println(knight.CountFrom(6, hops+1))
	// Output: 18136064 <nil>
}

// Counts are residues, so add and subtract them in uint64, reduce after each
// step, and add Mod before subtracting. At 26 digits, a plain 32-bit sum would
// overflow, and a plain difference would fall below zero.
func ExampleCountFrom_sum() {
	from := func(key int) uint64 {
		count, err := knight.CountFrom(key, 26)
		if err != nil {
			log.Fatal(err)
		}
		return uint64(count)
	}

	var all uint64
	for key := range 10 {
		all = (all + from(key)) % knight.Mod
	}
	fmt.Println("all numbers:", all)
	fmt.Println("all but those that start with 0:", (all+knight.Mod-from(0))%knight.Mod)
	// Output:
	// all numbers: 425127880
	// all but those that start with 0: 430676431
}

func ExampleCountLarge() {
	fmt.Println(knight.CountLarge(1e9))
	fmt.Println(knight.CountLarge(1e18))
	fmt.Println(knight.CountLarge(math.MaxUint64))
	// Output:
	// 750000004 <nil>
	// 805313014 <nil>
	// 487637532 <nil>
}

func ExampleCountLargeFrom() {
	fmt.Println(knight.CountLargeFrom(6, 21))
	fmt.Println(knight.CountLargeFrom(5, 1e18)) // Key 5 has no move.
	// Output:
	// 18136064 <nil>
	// 0 <nil>
}

func ExampleNumbers() {
	numbers, err := knight.Numbers(3)
	if err != nil {
		log.Fatal(err)
	}
	for number := range numbers {
		if number >= "100" {
			break
		}
		fmt.Println(number)
	}
	// Output:
	// 040
	// 043
	// 049
	// 060
	// 061
	// 067
}

func ExampleNumbersFrom() {
	numbers, err := knight.NumbersFrom(1, 3)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(slices.Collect(numbers))
	// Output: [160 161 167 181 183]
}
