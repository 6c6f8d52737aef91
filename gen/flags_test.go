package main

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestBadFlags(t *testing.T) {
	out := filepath.Join(t.TempDir(), "table", "table.go")
	gen(t, "-o", out, "-max", "1")
	before := readFile(t, out)

	type row struct {
		flag   string // and whatever must come before it
		values []string
		mend   string
	}
	check := func(status int, c row) {
		args := strings.Fields(c.flag)
		named, _, _ := strings.Cut(args[0], "=")
		for _, value := range c.values {
			message := refusal(t, status, slices.Concat([]string{"-o", out}, args, []string{value})...)
			assert.Contains(t, message, c.mend)
			assert.Contains(t, message, named)
		}
	}
	for _, c := range []row{
		{"-max", []string{"0", "-1", "100001", "", "5k", "1.5", "0x10", "4294967297", strings.Repeat("9", 999)}, "use 1 to 100000"},
		{"-max", []string{"1000000", "1e18"}, "-large answers longer lengths"},
		{"-mod", []string{"1", "-7", "9223372036854775809", "18446744073709551618"}, "use 2 to 9223372036854775808"},
		{"-mod", []string{"1e9+7", "10^9+7", "10**9+7", "1000000000+7", "1.000.000.007", "1,5"}, "as in 1000000007"},
		{"-pad", []string{"", "/", ".../*#."}, "no digit"},
		{"-pad", []string{"121", "12/31"}, "1 is repeated"},
		{"-pad", []string{"12a", "1 2", "1,2", "12\n34", "１", "1\xff"}, "is not a key; use digits"},
		{"-pad", []string{"1" + strings.Repeat(".", 16), "1" + strings.Repeat("/.", 16)}, "at most 16 rows and 16 columns"},
		{"-pad", []string{"123/456/789/0", "1/23"}, "mark each gap"},
		{"-pad", []string{"123/456/789/.0./", "/12", "12//34", "12/ "}, "remove the extra slash"},
		{"-pad", []string{`"12/34"`, "'12/34'"}, "leave out the quotes"},
		{"-piece", []string{"pawn", ""}, "bishop, king, knight, queen, rook, wazir, or list the moves of any other with -moves"},
		{"-moves=1: -pad", []string{"1", "123/456/789/.0."}, "leave out -pad"},
		{"-piece=knight -moves", []string{"1:", ""}, "-moves gives the whole game"},
		{"-moves", []string{"", " ", ","}, "the list is empty"},
		{"-moves", []string{"1", "0:4,6", "0->1"}, "has no colon"},
		{"-moves", []string{":1", "10:", "1 2:", "a:", "*:", "１:", "\xff:"}, "is not one digit"},
		{"-moves", []string{"10:1,1:10", "1:10,10:1", "0:11,11:0"}, "a game has at most ten keys, 0 to 9"},
		{"-moves", []string{"{1: [6, 8], 6: [1], 8: [1]}", `{"1": [1]}`, "[[1], [0]]", "0:(0, 1),1:()"}, "leave out brackets, and write the targets together, as in 0:46,1:68"},
		{"-moves", []string{"1:,1:", "1:1, 1:1"}, "key 1 is listed twice"},
		{"-moves", []string{"1:11", "2:,1:1 2 1"}, "target 1 is repeated"},
		{"-moves", []string{"1:5", "1:1,2:51"}, "add 5: for a key with no move"},
		{"-moves", []string{"0:1 1:0", "0:1;1:0", "1:a", "1::"}, "put a comma between entries"},
		{"-pkg", []string{"func", "_", "my-table", "9", "a.b", "p\nfunc init() {}"}, "a Go name"},
		{"-prefix", []string{"9", "a b", "a-b", "$", "X = 1; const Y", "*/", "\xff"}, "use letters"},
		{"-size", []string{"3"}, "-h lists the flags"},
	} {
		check(badFlag, c)
	}
	for _, c := range []row{
		{"-mod=0 -max", []string{"52", "100000"}, "use -max 51 or less"},
		{"-mod=0 -piece=rook -stay -pad=0123456789 -max", []string{"20"}, "use -max 19 or less"},
		{"-large -mod", []string{"0", "2147483648"}, "needs a -mod from 2 to 2147483647, so that its products fit 64 bits\n"},
	} {
		check(cannotMake, c)
	}
	assert.Equal(t, before, readFile(t, out))
}

func TestStrayArguments(t *testing.T) {
	for args, want := range map[string]string{
		"-stay true":       `stray argument "true"`,
		"-large 5000":      `stray argument "5000"`,
		"-pad 123 / 456":   `stray argument "/": put each value after its flag, leave the spaces out`,
		"-max 9 > dial.go": "name the output file with -o",
		"-max 9 >dial.go":  "name the output file with -o",
		"-max 9 dial.go":   "name the output file with -o",
		`-pad="123 / 456"`: "leave out the quotes and any spaces", // split as go generate splits it
	} {
		assert.Contains(t, refusal(t, badFlag, strings.Fields(args)...), want)
	}
}

func TestForgottenValues(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"-o", "-pkg", "-prefix", "-max", "-mod", "-pad", "-piece", "-moves"} {
		for _, rest := range []string{"-large", "--stay", "-max 9", "-pad=1/2", "--"} {
			assert.Contains(t, refusal(t, badFlag, strings.Fields(name+" "+rest)...), name+" needs a value")
		}
		assert.Contains(t, refusal(t, badFlag, name), "needs an argument: "+name)
	}
	assertHolds(t, ".")
	gen(t, "-max", "1", "-o", "-odd/folder/t.go")
}

func TestInputAsPeopleTypeIt(t *testing.T) {
	want := gen(t, "-max", "10")
	for _, args := range [][]string{
		{"-max", "010"},
		{"--max= +10 "},
		{"-mod", "1_000_000_007"},
		{"-mod", "1,000,000,007"},
		{"-pad", " 123 / 456 / 789 / *0# "},
		{"-piece", " KNIGHT"},
		{"-o", "-"},
	} {
		assert.Equal(t, want, gen(t, append([]string{"-max", "10"}, args...)...), "%q", args)
	}
}

func TestLimitsAreAccepted(t *testing.T) {
	s, err := parseFlags([]string{"-max", "100000", "-pad", strings.Repeat(strings.Repeat(".", 16)+"/", 15) + "0123456789......"}, nil)
	require.NoError(t, err)
	assert.Equal(t, 100000, s.max)
	assert.Equal(t, digits, s.game.keys)
}

func TestHelpAndManualListTheFlags(t *testing.T) {
	help, _ := runGen(t, 0, "-h")
	directive := captures(`(?m)^//go:generate go tool \S+/gen (.*)`, help)
	require.Len(t, directive, 1, "go generate passes over an indented directive")
	_, err := parseFlags(strings.Fields(directive[0]), nil)
	require.NoError(t, err)

	inHelp := captures(`(?m)^  (-\w+)`, help)
	assert.Contains(t, inHelp, "-max")
	assert.ElementsMatch(t, inHelp, captures("(?m)^\\| `(-\\w+)` \\|", readFile(t, "../docs/generator.md")))
}
