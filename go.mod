module github.com/knight/knight

go 1.24

require (
	github.com/dave/jennifer v1.7.1
	github.com/google/renameio/v2 v2.0.1
	github.com/stretchr/testify v1.12.1
)

require go.yaml.in/yaml/v3 v3.0.5 // indirect
