package main

import (
	"fmt"
	"go/parser"
	"go/token"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/knight/knight/gen/testdata/published"
)

func TestPublishedCounts(t *testing.T) {
	t.Parallel()
	p := newProgram(t)
	for _, row := range published.All(t) {
		prefix := p.add(strings.Fields(fmt.Sprintf("-pad %s -piece %s -stay=%t -mod %d -max %d", row.Pad, row.Piece, row.Stay, row.Mod, row.N))...)
		p.expect(fmt.Sprintf("sum(%sCountFrom, %q, %d, %d)", prefix, row.FirstKeys, row.N, row.Mod), fmt.Sprint(row.Count))
		if row.FirstKeys == digits {
			p.expect(fmt.Sprintf("%sCount(%d)", prefix, row.N), fmt.Sprint(row.Count, true))
		}
	}

	// These counts are those of LeetCode problem 1220, with the vowels as digits.
	vowels := p.add("-moves", "0:1,1:02,2:0134,3:24,4:0", "-max", "144", "-large")
	for n, want := range map[string]string{"1": "5", "2": "10", "5": "68", "144": "18208803"} {
		p.expect(vowels+"Count("+n+")", want+" true")
		p.expect(vowels+"CountLarge("+n+")", want+" true")
	}
	p.check()
}

func TestPrefixesShareAPackage(t *testing.T) {
	t.Parallel()
	p := newProgram(t)
	for i, prefix := range []string{"", "King", "king", "_", "_King", "King_", "Mod", "from", "Rössel", "騎士"} {
		p.add("-prefix", prefix, "-max", fmt.Sprint(3+i), "-mod", fmt.Sprint(20+i), "-large")
		p.add("-prefix", prefix+"K", "-max", "1", "-moves", "0:01,1:0", "-large") // by matrices
		p.expect(prefix+"KCountLarge(10)", "144 true")
		want := fmt.Sprint(46%(20+i), true)
		p.expect(prefix+"MaxN, "+prefix+"Mod", fmt.Sprint(3+i, 20+i))
		p.expect(prefix+"Count(3)", want)
		p.expect(prefix+"CountLarge(3)", want)
		p.expect(prefix+"Moves(4)", "039")
	}
	p.check()
}

func TestOnlyTheAPIIsExported(t *testing.T) {
	exported := func(flags ...string) []string {
		src := gen(t, append(flags, "-max", "3")...)
		return captures(`(?m)^(?:const|var|func|type) (\p{Lu}\w*)`, src)
	}
	assert.Equal(t, []string{"MaxN", "Count", "CountFrom", "Moves"}, exported("-mod", "0"))
	assert.Equal(t, []string{"KMaxN", "KMod", "KCount", "KCountFrom", "KMoves", "KCountLarge", "KCountLargeFrom"}, exported("-prefix", "K", "-large"))
	assert.Empty(t, exported("-prefix", "k", "-large"))
	assert.Empty(t, exported("-prefix", "k", "-large", "-piece", "king"))
}

// Any other top-level name could collide with one in a user's package.
func TestReleasedFlagsGiveReleasedNames(t *testing.T) {
	const shared = "MaxN Mod Count CountFrom Moves _moves CountLarge CountLargeFrom _large " +
		"_from _total _from0 _from1 _from2 _from4 _from5 _seeds _powers "
	for piece, own := range map[string]string{"knight": "_pair", "king": "_vector _from7 _from8"} {
		src := gen(t, "-large", "-max", "9", "-piece", piece)
		assert.ElementsMatch(t, strings.Fields(shared+own), captures(declaration, src), piece)
	}
}

const declaration = `(?m)^(?:const|var|func|type) (\w+|\($)`

// The compiler finds a mistyped $word in code, but not one in a comment.
func TestEveryNameMentionedIsDeclared(t *testing.T) {
	for _, flags := range []string{"-mod 0", "-large", "-large -piece king"} {
		src := gen(t, strings.Fields("-max 9 -prefix Zz "+flags)...)
		assert.Subset(t, captures(declaration, src), captures(`(_?Zz\w+)`, src), flags)
	}
}

func TestTrailingZerosAreLeftOut(t *testing.T) {
	src := gen(t, "-max", "100", "-moves", "0:1,1:")
	assert.Contains(t, src, "var _total = [MaxN]uint32{\n\t2, 1, // N = 1\n}\n")
}

func TestTypesFollowTheModulus(t *testing.T) {
	t.Parallel()
	p := newProgram(t)
	for mod, types := range map[string]string{
		"2147483647":          "uint32 int",
		"2147483648":          "uint32 uint64",
		"4294967296":          "uint32 uint64",
		"4294967297":          "uint64 uint64",
		"9223372036854775808": "uint64 uint64",
	} {
		prefix := p.add("-mod", mod, "-max", "100")
		p.expect(fmt.Sprintf(`%sMod, typeOf(%[1]sCount(1)), fmt.Sprintf("%%T", %[1]sMod)`, prefix), mod+" "+types)
	}
	p.expect("typeOf("+p.add("-mod", "0", "-max", "51")+"Count(1))", "uint64")
	p.check()
}

func TestRingOnOtherPads(t *testing.T) {
	t.Parallel()
	p := newProgram(t)
	calculator := p.add("-large", "-max", "1", "-pad", "789/456/123/.0.")
	p.expect(calculator+"CountLarge(1<<64 - 1)", "487637532 true")
	p.expect(calculator+"CountLargeFrom(6, 21)", "18136064 true")

	noFive := p.add("-large", "-max", "1", "-pad", "123/4.6/789/.0.")
	p.expect(noFive+"CountLarge(1)", "9 true")
	p.expect(noFive+"CountLarge(1e18)", "805313014 true")
	for _, bad := range []string{"(0)", "From(6, 0)", "From(5, 1)", "From(-1, 1)", "From(10, 1)"} {
		p.expect(noFive+"CountLarge"+bad, "0 false")
	}
	p.check()
}

func TestCommentsDescribeTheSettings(t *testing.T) {
	src := gen(t, "-stay", "-piece", "Rook", "-pad", "12 / *3", "-mod", "1_000", "-max", "12", "-prefix", "R", "-pkg", "p")
	file, err := parser.ParseFile(token.NewFileSet(), "", src, parser.ParseComments)
	require.NoError(t, err)
	assert.Nil(t, file.Doc, "the header must not become the user's package comment")
	assert.Regexp(t, `^// Code generated .* DO NOT EDIT\.\n`, src)
	for _, want := range []string{
		"\n// Settings: -pkg p -prefix R -max 12 -mod 1000 -pad 12/.3 -piece rook -stay\n",
		"// RCount returns how many n-digit numbers a rook can dial",
		"//\t1 2\n//\t. 3\n",
		"same key again",
		"modulo 1000.",
		"in uint64, reduce after each step, and add RMod before subtracting",
		"exact up to n = 7.", // 3, 7, 17, 41, 99, 239, 577, 1393
		"// N = 11\n",
	} {
		assert.Contains(t, src, want)
	}
}

func TestCommentGivesTheTrueLimitOfExactnessOrNone(t *testing.T) {
	for flags, want := range map[string][]string{
		"-max 24":        {"23"},
		"-max 23":        nil, // The table is too short to show the limit.
		"-max 1 -large":  nil,
		"-max 9 -mod 11": {"1"},
		"-max 9 -mod 10": nil, // No total is exact.
		"-max 9 -mod 2":  nil,
	} {
		assert.Equal(t, want, captures(`exact up to n = (.*)\.`, gen(t, strings.Fields(flags)...)), flags)
	}
}

func TestHeaderRemakesTheFile(t *testing.T) {
	for _, game := range [][]string{{"-pad", "123/456/789/*0#"}, {"-moves", "3: 31, 1:", "-stay"}} {
		src := gen(t, append(game, "-large", "-max", "9", "-prefix", "k")...)
		settings := captures(`Settings: (.*)`, src)[0]
		assert.Equal(t, src, gen(t, strings.Fields(settings)...))
	}
}
