package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/google/renameio/v2/maybe"
)

const (
	standardOutput = "-"     // the -o that names no file
	headSize       = 1 << 20 // how far to look for the signature: past any licence
)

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
	head, err := readAtMost(path, headSize)
	if err != nil {
		return err
	}
	if !signed(string(head)) {
		return errors.New("gen did not write this file; name another, or delete it if you meant to replace it")
	}
	return nil
}

// replaceable says whether the file at path is one of gen's tables, or empty.
func replaceable(path string) bool {
	return checkOutput(path) == nil
}

// These stand in for go/parser, which would stop at a merge-conflict marker.
const (
	lineComment  = `//.*`
	blockComment = `(?s:/\*.*?(\*/|$))` // One that is never closed runs to the end of the text.
	markerLine   = `(?m:^[<|=>]{7}.*)`  // It counts as a comment, so that a /* in its label opens none.
)

var (
	comment       = regexp.MustCompile(lineComment + "|" + blockComment + "|" + markerLine)
	packageClause = regexp.MustCompile(`(?m)^\s*package\s+[\pL\pN_]+\s*(;|$)`)
)

// signed says whether gen wrote the file that starts with head.
func signed(head string) bool {
	head = strings.ReplaceAll(head, "\uFEFF", "") // a byte-order mark
	if strings.HasPrefix(signature, head) {
		return true // It is empty or ends within the signature, so nothing can be lost.
	}
	if !strings.Contains(head, signature) {
		return false // This spares most files the far slower walk through their comments.
	}

	// The signature is a comment of its own that starts a line, perhaps below a
	// licence. Inside another comment, or below a package clause, it is a quotation.
	for next := 0; ; {
		span := comment.FindStringIndex(head[next:])
		if span == nil {
			return false
		}
		start, end := next+span[0], next+span[1]
		above, text := head[:start], head[start:end]
		startsLine := above == "" || strings.HasSuffix(above, "\n")
		if startsLine && strings.HasPrefix(text, signature) {
			return !packageClause.MatchString(comment.ReplaceAllString(above, "\n"))
		}
		next = end
	}
}

func readAtMost(path string, size int) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(file, int64(size)))
	return data, errors.Join(err, file.Close())
}

// write puts src at path, atomically except on Windows, and says what it did.
func write(path string, src []byte, stdout io.Writer) (report string, err error) {
	wrote := fmt.Sprintf("wrote %d bytes to ", len(src))
	if path == standardOutput {
		_, err := stdout.Write(src)
		return wrote + "standard output", err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return "", err
	}
	// Someone may have saved a file here while the table was being made.
	if err := checkOutput(path); err != nil {
		return "", err
	}
	if old, err := readAtMost(path, len(src)+1); err == nil && bytes.Equal(old, src) {
		return path + " is up to date", nil
	}
	return wrote + path, maybe.WriteFile(path, src, 0o666)
}
