// Package table holds the generated counts of the Knight Dialer problem, and
// imports nothing.
//
// Package [github.com/knight/knight] wraps it with int results and errors,
// and explains the problem. The functions here give the same answers as a uint32
// and a bool.
package table
