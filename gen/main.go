// Gen counts the numbers that a chess piece, or any list of moves, can dial on a
// keypad, and writes the answers as one Go file that imports nothing.
//
// The manual is docs/generator.md, and -h gives the flags and a directive to paste.
//
// A value flows one way, through files named for their step: flags, game, counts,
// source, file. Only the first and last touch the outside. The files named
// large*.go work out and emit what -large adds to the source.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
)

func main() {
	os.Exit(run(os.Args[1:], os.Stdout, os.Stderr))
}

// run returns the exit status: 2 if the flags do not parse, and 1 if the table
// they describe cannot be made or written.
func run(args []string, stdout, stderr io.Writer) int {
	say := log.New(stderr, "gen: ", 0)
	s, err := parseFlags(args, stdout)
	if errors.Is(err, flag.ErrHelp) {
		return 0
	}
	if err != nil {
		say.Print(err)
		return 2
	}
	report, err := generate(s, stdout)
	if err != nil {
		say.Print(err)
		return 1
	}
	say.Printf("%s (%s)", report, s)
	for _, warning := range buildWarnings(s.out, s.pkg) {
		say.Print("warning: ", warning)
	}
	return 0
}

// generate writes the table and says what it did.
func generate(s settings, stdout io.Writer) (string, error) {
	// write checks this too, but a refusal should not wait for a long table.
	if err := checkOutput(s.out); err != nil {
		return "", fmt.Errorf("-o %q: %w", s.out, err)
	}
	emitLarge, err := chooseMethod(s)
	if err != nil {
		return "", err
	}
	c, err := count(s.game, s.max, s.mod)
	if err != nil {
		return "", err
	}
	src, err := render(s, c, emitLarge)
	if err != nil {
		return "", err
	}
	report, err := write(s.out, src, stdout)
	if err != nil {
		return "", fmt.Errorf("-o %q: %w", s.out, err)
	}
	return report, nil
}
