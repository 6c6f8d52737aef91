package knight

// For another size or modulus, generate a table of your own, as docs/generator.md
// shows. Never edit a copy under third_party: an upgrade would undo the change.
//
// In a fork, change -max or -mod, run "go generate ./...", and commit.
// The package needs -large and a modulus from 2 to 2^31-1, and table/exact
// answers only for the knight on the phone pad.

//go:generate go run ./gen -o table/table.go -max 5000 -mod 1000000007 -large
