package main

import (
	"fmt"
	"go/ast"
	"go/build"
	"go/build/constraint"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// buildWarnings looks at the finished folder, and says why the file at out, in
// package pkg, will not build there. They are not errors, since the user may mean
// to move the file, or to build it on another system.
func buildWarnings(out, pkg string) (warnings []string) {
	if out == standardOutput {
		return nil
	}
	if goIgnores(out) {
		return []string{fmt.Sprintf("Go ignores %q, as it does any file whose name does not end in .go, or starts with . or _", out)}
	}

	// The file has no build constraint, so only its name can leave it out.
	own := goFile{out, pkg}
	if own.leftOutHere() {
		warnings = append(warnings, fmt.Sprintf("Go leaves %q out on %s/%s, as its name ends in that of another system or processor", out, build.Default.GOOS, build.Default.GOARCH))
	}

	// The files that build on this machine decide the folder's package. Those for
	// other systems or tags count only where there are none.
	neighbours := writtenByPeople(filepath.Dir(out))
	if here := slices.DeleteFunc(slices.Clone(neighbours), goFile.leftOutHere); len(here) > 0 {
		neighbours = here
	}
	if len(neighbours) > 0 && !slices.ContainsFunc(neighbours, own.buildsWith) {
		other := neighbours[0]
		warnings = append(warnings, fmt.Sprintf("%q is in package %s, but %q is in package %s; set -pkg %s", out, pkg, other.path, other.pkg, other.folderPackage()))
	}
	return warnings
}

// goIgnores says whether the go command passes over a file on every system, for
// its name alone.
func goIgnores(path string) bool {
	return !strings.HasSuffix(path, ".go") || strings.IndexAny(filepath.Base(path), "._") == 0
}

// A goFile is a path, and the name in that file's package clause.
type goFile struct{ path, pkg string }

// leftOutHere says whether f's name or build constraint keeps it out of a build
// on this machine.
func (f goFile) leftOutHere() bool {
	built, err := build.Default.MatchFile(filepath.Split(f.path))
	return err == nil && !built
}

// folderPackage returns the package that f implies for its folder: a test in
// x_test implies x.
func (f goFile) folderPackage() string {
	if strings.HasSuffix(f.path, "_test.go") {
		return strings.TrimSuffix(f.pkg, "_test")
	}
	return f.pkg
}

func (f goFile) buildsWith(other goFile) bool {
	return f.pkg == other.pkg || f.folderPackage() == other.folderPackage()
}

// writtenByPeople returns the Go files in dir, for any system, that are neither
// generated nor scripts. A file or folder that cannot be read shows nothing.
func writtenByPeople(dir string) (files []goFile) {
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if goIgnores(path) || !isRegular(path) {
			continue
		}
		head, err := parser.ParseFile(token.NewFileSet(), path, nil, parser.PackageClauseOnly|parser.ParseComments)
		if err == nil && !isGenerated(head) && !isScript(head) {
			files = append(files, goFile{path, head.Name.Name})
		}
	}
	return files
}

// isGenerated says whether a file has the header of any generator. It drops head's
// block comments first, since a header inside one is a quotation.
func isGenerated(head *ast.File) bool {
	for _, group := range head.Comments {
		group.List = slices.DeleteFunc(group.List, func(c *ast.Comment) bool { return strings.HasPrefix(c.Text, "/*") })
	}
	return ast.IsGenerated(head)
}

// isScript says whether a file is marked "//go:build ignore", to be run on its own.
func isScript(head *ast.File) bool {
	for _, group := range head.Comments {
		for _, line := range group.List {
			isConstraint := constraint.IsGoBuild(line.Text) || constraint.IsPlusBuild(line.Text)
			if isConstraint && slices.Contains(strings.Fields(line.Text), "ignore") {
				return true
			}
		}
	}
	return false
}
