package knight

// For another size or modulus, change -max or -mod and run "go generate ./...".
// The package needs -large and a modulus from 2 to 2^31-1, and table/exact
// answers only for the knight on the phone pad.

//go:generate go run ./gen -o table/table.go -max 5000 -mod 1000000007 -large
