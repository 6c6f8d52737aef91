package main

// Comments and templates are written as text, with a $ before each top-level
// name, so that -prefix reaches the name wherever it stands.

import (
	"go/token"
	"os"
	"strings"

	"github.com/dave/jennifer/jen"
)

// name returns the top-level name for word. With no prefix and with -prefix King:
//
//	Count   Count    KingCount     a capitalised word is API
//	total   _total   _King_total   any other is unexported
//
// The second kind must be lower case with no underscore. Then no two prefixes give
// the same name, and their tables can share a package.
func (s source) name(word string) string {
	switch {
	case token.IsExported(word):
		return s.prefix + word
	case s.prefix == "":
		return "_" + word
	}
	return "_" + s.prefix + "_" + word
}

// doc starts a declaration with its doc comment, in which $word is a name.
func (s source) doc(text string) {
	s.file.Line()
	for line := range strings.SplitSeq(os.Expand(text, s.name), "\n") {
		if !strings.HasPrefix(line, "\t") {
			line = " " + line
		}
		s.file.Comment("//" + line)
	}
}

// raw passes Go text through jennifer, whose Id neither checks nor escapes.
// The text must be gen's own, or checked by parseFlags.
func raw(text string) *jen.Statement { return jen.Id(text) }
