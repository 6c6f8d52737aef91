// Example prints how many N-digit numbers a knight can dial.
package main

import (
	"fmt"
	"log"
	"os"
	"strconv"

	"github.com/knight/knight"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: example N, where N is a number of digits from 1 to 2^64-1")
	}
	n, err := strconv.ParseUint(os.Args[1], 10, 64)
	if err != nil || n == 0 {
		log.Fatalf("example: N must be 1 to 2^64-1, in plain digits, not %q", os.Args[1])
	}
	answer, err := count(n)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(answer)
}

// count looks n up, or computes the answer if n is past the table.
func count(n uint64) (int, error) {
	if n <= knight.MaxN {
		return knight.Count(int(n))
	}
	return knight.CountLarge(n)
}
