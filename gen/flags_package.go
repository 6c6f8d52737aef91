package main

import (
	"cmp"
	"errors"
	"go/build"
	"io"
	"os"
	"path/filepath"
	"strings"
)

// defaultPackage returns the package name for a file at out, and a remark on
// where the name came from.
func defaultPackage(out string) (name, origin string) {
	// A folder that cannot be read is not this one, so the errors can wait for the write.
	dir, _ := filepath.Abs(filepath.Dir(out))
	name, origin = filepath.Base(dir), " (the folder of -o)"
	if sameFile(dir, ".") {
		name, origin = cmp.Or(os.Getenv("GOPACKAGE"), "table"), " (from $GOPACKAGE)"
	}
	if goIgnores(out) { // standard output too, whose folder is unknown
		return name, origin
	}

	pkg := packageIn(dir, func(path string) bool { return sameFile(path, out) })
	if pkg.Name == "" { // perhaps because another of gen's files is misnamed too
		pkg = packageIn(dir, func(path string) bool { return checkOutput(path) == nil })
	}
	if pkg.Name == "" || name == pkg.Name+"_test" && joinsExternalTests(filepath.Base(out), pkg) {
		return name, origin
	}
	return pkg.Name, " (from the other files in the folder of -o)"
}

// packageIn returns the package that the go command would build in dir, were it
// to skip some files. It has no name if there is none, or more than one.
func packageIn(dir string, skip func(path string) bool) *build.Package {
	context := build.Default
	context.OpenFile = func(path string) (io.ReadCloser, error) {
		// Opening a pipe would wait for ever.
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || skip(path) {
			return io.NopCloser(strings.NewReader("//go:build ignore\n\npackage skipped")), nil
		}
		return os.Open(path)
	}
	// Other errors leave the name, so that a file in mid-edit does no harm.
	pkg, err := context.ImportDir(dir, 0)
	if errors.As(err, new(*build.MultiplePackageError)) {
		return new(build.Package)
	}
	return pkg
}

// joinsExternalTests says whether the go command lets file be in package pkg_test:
// as a test file, or as the first in a folder that has only those tests.
func joinsExternalTests(file string, pkg *build.Package) bool {
	alone := len(pkg.GoFiles)+len(pkg.CgoFiles)+len(pkg.TestGoFiles) == 0
	return strings.HasSuffix(file, "_test.go") || alone && len(pkg.XTestGoFiles) > 0 && file < pkg.XTestGoFiles[0]
}

func sameFile(a, b string) bool {
	infoA, _ := os.Stat(a)
	infoB, _ := os.Stat(b)
	return os.SameFile(infoA, infoB)
}
