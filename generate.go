package knight

// For another size or modulus, change -max or -mod and run "go generate ./...".

//go:generate go run ./gen -o table/table.go -max 5000 -mod 1000000007 -large
