package exact_test

import (
	"fmt"

	"github.com/knight/knight/table/exact"
)

func ExampleCount() {
	fmt.Println(exact.Count(27))
	fmt.Println(exact.Count(0))
	// Output:
	// 19453763584 true
	// <nil> false
}

// From key 6, in 25 hops and in 100, exactly how many?
func ExampleCountFrom() {
	for _, hops := range []int{25, 100} {
		fmt.Println(exact.CountFrom(6, hops+1))
	}
	// Output:
	// 1301753856 true
	// 1044128827748581066409333476057677824 true
}
