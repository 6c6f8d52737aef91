package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// listGame returns the game of a list of moves, such as 0:12,1:0,2:.
func listGame(text string, stay bool) (game, error) {
	lists, err := parseList(text)
	if err != nil {
		return game{}, fmt.Errorf("-moves %.40q: %w", text, err)
	}
	keys := slices.Sorted(maps.Keys(lists))
	var entries []string
	about := "can be dialled with these moves,\nwhere each line is a key and the keys one hop from it:\n\n"
	for _, key := range keys {
		entries = append(entries, string(key)+":"+string(lists[key]))
		about += "\t" + string(key) + ": " + joinKeys(string(lists[key]), " ") + "\n"
	}
	hop := func(from, to rune) bool { return slices.Contains(lists[from], to) }
	return newGame(string(keys), hop, stay, "-moves "+strings.Join(entries, ","), about), nil
}

// parseList returns each key's targets, which are listed keys, ascending.
func parseList(text string) (map[rune][]rune, error) {
	lists, err := splitList(text)
	if err != nil {
		return nil, err
	}
	// Targets come after all the keys, so that 0:11,11:0 is refused for its key 11.
	for _, key := range digits {
		slices.Sort(lists[key])
		for i, to := range lists[key] {
			if i > 0 && to == lists[key][i-1] {
				return nil, fmt.Errorf("target %c is repeated for key %c; give each once", to, key)
			}
			if _, ok := lists[to]; !ok {
				return nil, fmt.Errorf("%c moves to %c, which is not a listed key; add %[2]c: for a key with no move", key, to)
			}
		}
	}
	return lists, nil
}

// splitList returns each key's targets as they are written.
func splitList(text string) (map[rune][]rune, error) {
	if strings.ContainsAny(text, "{}[]()") {
		return nil, errors.New("leave out brackets, and write the targets together, as in 0:46,1:68")
	}
	lists := map[rune][]rune{}
	for entry := range strings.SplitSeq(strings.Join(strings.Fields(text), ""), ",") {
		if entry == "" {
			continue
		}
		name, targets, ok := strings.Cut(entry, ":")
		if !ok {
			return nil, fmt.Errorf("entry %.20q has no colon; write a key, a colon and its targets together, as in 0:46", entry)
		}
		if len(name) != 1 || !strings.Contains(digits, name) {
			return nil, fmt.Errorf("key %.20q is not one digit; a game has at most ten keys, 0 to 9", name)
		}
		if strings.Trim(targets, digits) != "" {
			return nil, fmt.Errorf("the targets %.20q are not all digits; put a comma between entries, as in 0:46,1:68", targets)
		}
		key := rune(name[0])
		if _, ok := lists[key]; ok {
			return nil, fmt.Errorf("key %c is listed twice; give all its targets in one entry", key)
		}
		lists[key] = []rune(targets)
	}
	if len(lists) == 0 {
		return nil, errors.New("the list is empty; give each key and its targets, as in 0:1,1:0")
	}
	return lists, nil
}
