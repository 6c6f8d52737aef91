package main

import "strings"

const digits = "0123456789"

// A game is all that the steps after the flags know of the puzzle.
type game struct {
	keys  string     // the digits in play, ascending
	moves [10]string // for each key, the digits one hop away, ascending
	flags string     // the flags that give this game, in canonical form
	about string     // the rules, to follow "how many n-digit numbers" in a comment
}

func (g game) has(key int) bool { return strings.Contains(g.keys, digits[key:key+1]) }

// newGame returns the game on keys whose moves are those that hop allows. With
// stay, each key also moves to itself.
func newGame(keys string, hop func(from, to rune) bool, stay bool, flags, about string) game {
	g := game{keys: keys, flags: flags, about: about}
	for _, from := range keys {
		for _, to := range keys {
			if hop(from, to) || (stay && from == to) {
				g.moves[from-'0'] += string(to)
			}
		}
	}
	g.about += "\nA number starts on any digit shown and takes n-1 hops, each onto a digit, so\na question posed in hops needs n = hops + 1.\n"
	if stay {
		g.flags += " -stay"
		g.about += "Pressing the same key again is also a hop.\n"
	}
	return g
}

// joinKeys puts text between keys: "46" and " or " give "4 or 6".
func joinKeys(keys, between string) string { return strings.Join(strings.Split(keys, ""), between) }
