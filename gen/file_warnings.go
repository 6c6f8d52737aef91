package main

import (
	"fmt"
	"go/build"
	"path/filepath"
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
	if built, err := build.Default.MatchFile(filepath.Split(out)); err == nil && !built {
		warnings = append(warnings, fmt.Sprintf("Go leaves %q out on %s/%s, as its name ends in that of another system or processor", out, build.Default.GOOS, build.Default.GOARCH))
	}

	dir := filepath.Dir(out)
	if packageIn(dir, func(string) bool { return false }).Name == pkg {
		return warnings // If the folder builds at all, it builds as this package.
	}

	// gen's own tables have no say in the package, since they may be the misnamed ones.
	folder := packageIn(dir, replaceable)
	if folder.Name != "" && pkg != folder.Name && !joinsExternalTests(out, pkg, folder) {
		warnings = append(warnings, fmt.Sprintf("%q is in package %s, but its folder holds package %s; set -pkg %s", out, pkg, folder.Name, folder.Name))
	}
	return warnings
}

// goIgnores says whether the go command passes over a file on every system, for
// its name alone.
func goIgnores(path string) bool {
	return !strings.HasSuffix(path, ".go") || strings.IndexAny(filepath.Base(path), "._") == 0
}
