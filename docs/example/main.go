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
		log.Fatalf("usage: example N, where N is a number of digits from 1 to %d", knight.MaxN)
	}
	n, parseErr := strconv.Atoi(os.Args[1])
	count, err := knight.Count(n)
	if parseErr != nil || err != nil {
		log.Fatalf("example: N must be 1 to %d, in plain digits, not %q", knight.MaxN, os.Args[1])
	}
	fmt.Println(count)
}
