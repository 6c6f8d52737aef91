package main

import (
	"cmp"
	"errors"
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// defaultPackage returns the package name for a file at out, and a remark on
// where the name came from. As with stringer, the file joins its neighbours.
func defaultPackage(out string) (name, origin string) {
	// This name is the fallback. A folder that cannot be read is not the current
	// one, and the write will say what is wrong with it.
	dir, _ := filepath.Abs(filepath.Dir(out))
	name, origin = filepath.Base(dir), " (the folder of -o)"
	if sameFile(dir, ".") {
		name, origin = cmp.Or(os.Getenv("GOPACKAGE"), "table"), " (from $GOPACKAGE)"
	}
	if goIgnores(out) { // standard output too, whose folder is unknown
		return name, origin
	}

	// The old output has no say, since its name may be the very thing to mend.
	pkg := packageIn(dir, func(path string) bool { return sameFile(path, out) })
	if pkg.Name == "" {
		// Another table may be misnamed too. If a.go and b.go say "package tables"
		// beside a main.go, each would block the other's repair. So look again,
		// without any file that gen could replace.
		pkg = packageIn(dir, replaceable)
	}
	if pkg.Name == "" {
		return name, origin
	}

	// A directive in package x_test wants its table there, if Go allows that.
	if joinsExternalTests(out, name, pkg) {
		return name, origin
	}
	return pkg.Name, " (from the other files in the folder of -o)"
}

// packageIn returns the package that the go command would build in dir, were it
// to skip some files. It has no name if there is none, or if Go reports several.
// Go reports only a folder's first error, so an empty or broken file can hide a
// second package. The name is then the first found, in a folder that cannot build.
func packageIn(dir string, skip func(path string) bool) *build.Package {
	context := build.Default
	context.ReadDir = func(dir string) (kept []fs.FileInfo, err error) {
		entries, err := os.ReadDir(dir)
		for _, entry := range entries {
			path := filepath.Join(dir, entry.Name())
			if info, err := entry.Info(); err == nil && !goIgnores(path) && isRegular(path) && !skip(path) {
				kept = append(kept, info)
			}
		}
		return kept, err
	}
	// Other errors leave the name, so that a file in mid-edit does no harm.
	pkg, err := context.ImportDir(dir, 0)
	if errors.As(err, new(*build.MultiplePackageError)) {
		return new(build.Package)
	}
	return pkg
}

// joinsExternalTests says whether name is x_test, where pkg is x, and the go command
// lets the file at out be in that package. A test file always may.
//
// Any other file may only in a folder with nothing but such tests, and only if it
// sorts before them, because Go takes a folder's package from its first file. So
// dial.go may beside x_test.go, but not beside a_test.go, which makes it x.
func joinsExternalTests(out, name string, pkg *build.Package) bool {
	if name != pkg.Name+"_test" {
		return false
	}
	file := filepath.Base(out)
	if strings.HasSuffix(file, "_test.go") {
		return true
	}
	others := len(pkg.GoFiles) + len(pkg.CgoFiles) + len(pkg.TestGoFiles)
	return others == 0 && len(pkg.XTestGoFiles) > 0 && file < pkg.XTestGoFiles[0]
}

func sameFile(a, b string) bool {
	infoA, _ := os.Stat(a)
	infoB, _ := os.Stat(b)
	return os.SameFile(infoA, infoB)
}

// isRegular says whether path is safe to read: opening a pipe would wait for ever.
func isRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
