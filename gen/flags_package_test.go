package main

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func packageAt(t *testing.T, out string, flags ...string) string {
	t.Helper()
	runGen(t, 0, append(flags, "-max", "1", "-o", out)...)
	return captures(`(?m)^package (.*)`, readFile(t, out))[0]
}

func TestPackageOfAnEmptyFolder(t *testing.T) {
	here := t.TempDir()
	t.Chdir(here)
	t.Setenv("GOPACKAGE", "")
	assert.Equal(t, "table", packageAt(t, "a.go"))
	t.Setenv("GOPACKAGE", "mine")
	assert.Equal(t, "mine", packageAt(t, "./a.go"))
	assert.Equal(t, "mine", packageAt(t, filepath.Join(here, "a.go")))
	assert.Equal(t, "dial", packageAt(t, "internal/dial/a.go"))
	assert.Equal(t, "other", packageAt(t, "my-dial/a.go", "-pkg", "other"))
	assert.Equal(t, "my_dial2", packageAt(t, "my_dial2/a.go"))
	assert.Contains(t, refusal(t, badFlag, "-o", "my-dial/a.go"), `"my-dial" (the folder of -o): set -pkg`)
}

type files map[string]string

const (
	command = "package main\nfunc main() {}\n"
	header  = signature + " DO NOT EDIT.\n\n"
)

// inModule moves to a new module that holds some files.
func inModule(t *testing.T, holds files) {
	t.Helper()
	t.Chdir(t.TempDir())
	writeFile(t, "go.mod", "module user\ngo 1.24\n")
	for path, text := range holds {
		writeFile(t, path, text)
	}
}

func TestOutputJoinsThePackageOfItsFolder(t *testing.T) {
	for name, c := range map[string]struct {
		out, goPackage, want string
		holds                files
	}{
		"command":             {"cmd/app/t.go", "", "main", files{"cmd/app/main.go": command}},
		"major version":       {"lib/v2/t.go", "other", "lib", files{"lib/v2/lib.go": "package lib"}},
		"hyphen":              {"go-dial/t.go", "", "dial", files{"go-dial/a.go": "package dial"}},
		"from a shell":        {"dial.go", "", "main", files{"main.go": command, "dial.go": header + "package main"}},
		"misnamed output":     {"dial.go", "", "main", files{"main.go": command, "dial.go": header + "package table"}},
		"cut-short output":    {"dial.go", "", "main", files{"main.go": command, "dial.go": header + "packa"}},
		"beside a table":      {"d/b.go", "", "x", files{"d/a.go": header + "package x"}},
		"from a test":         {"dial.go", "x_test", "x", files{"x.go": "package x", "x_test.go": "package x_test"}},
		"from a script":       {"dial.go", "main", "x", files{"x.go": "package x", "gen.go": "//go:build ignore\n\n" + command}},
		"beside ignored":      {"d/t.go", "", "x", files{"d/x.go": "package x", "d/_a.go": "package a", "d/b_plan9.go": "package b"}},
		"only ignored":        {"d/t.go", "", "d", files{"d/gen.go": "//go:build ignore\n\n" + command}},
		"external test":       {"dial_test.go", "x_test", "x_test", files{"x.go": "package x", "x_test.go": "package x_test"}},
		"internal test":       {"dial_test.go", "x", "x", files{"x.go": "package x", "x_test.go": "package x_test"}},
		"test from a shell":   {"dial_test.go", "", "x", files{"x.go": "package x"}},
		"before tests, alone": {"dial.go", "x_test", "x_test", files{"x_test.go": "package x_test\nvar _ = MaxN"}},
		"after tests, alone":  {"dial.go", "x_test", "x", files{"a_test.go": "package x_test"}},
		"tests and a table":   {"dial.go", "x_test", "x", files{"table.go": header + "package x", "x_test.go": "package x_test"}},
		"not a Go file":       {"d/t.txt", "", "d", files{"d/x.go": "package x"}},
	} {
		t.Run(name, func(t *testing.T) {
			inModule(t, c.holds)
			t.Setenv("GOPACKAGE", c.goPackage)
			assert.Equal(t, c.want, packageAt(t, c.out))
			runGo(t, ".", "vet", "./...")
			if strings.HasSuffix(c.out, ".go") {
				gen(t, "-max", "1", "-o", c.out) // It builds, so there must be no warning.
			}
		})
	}
}

func TestPackageOfABrokenFolder(t *testing.T) {
	inModule(t, files{
		"tables/a.go": header + "package tables", "tables/b.go": header + "package tables", "tables/main.go": command,
		"edit/a.go": "", "edit/b.go": "package x\nimport (",
		"mixed/a.go": "package a", "mixed/b.go": "package b",
	})
	assert.Equal(t, "main", packageAt(t, "tables/b.go"), "a second misnamed table must not block the repair")
	assert.Equal(t, "x", packageAt(t, "edit/t.go"))
	assert.Equal(t, "mixed", packageAt(t, "mixed/t.go"))
}

func TestPackageOfStandardOutput(t *testing.T) {
	inModule(t, files{"main.go": command})
	for goPackage, want := range map[string]string{"": "table", "mine": "mine"} {
		t.Setenv("GOPACKAGE", goPackage)
		assert.Contains(t, strings.Split(gen(t, "-max", "1"), "\n"), "package "+want)
	}
}
