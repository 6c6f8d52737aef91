package main

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/google/renameio/v2/maybe"
)

// standardOutput is the -o that names no file.
const standardOutput = "-"

// checkOutput refuses a path where writing would destroy anything but an
// earlier table.
func checkOutput(path string) error {
	if path == standardOutput {
		return nil
	}
	if _, name := filepath.Split(path); name == "" || name == "." || name == ".." {
		return errors.New("no file name; name a file, such as table/table.go")
	}
	info, err := os.Lstat(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return errors.New("this is a folder, link, pipe or device; name a regular file")
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	// Any line may hold the signature, since a merge conflict can push it down.
	// A table cut short before the signature ends holds nothing else to lose.
	if old := string(data); strings.Contains("\n"+old, "\n"+signature) || strings.HasPrefix(signature, old) {
		return nil
	}
	return errors.New("gen did not write this file; name another, or delete it if you meant to replace it")
}

// write puts src at path, atomically except on Windows, and says where it went.
func write(path string, src []byte, stdout io.Writer) (where string, err error) {
	if path == standardOutput {
		_, err := stdout.Write(src)
		return "standard output", err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return "", err
	}
	return path, maybe.WriteFile(path, src, 0o666)
}
