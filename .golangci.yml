version: "2"
linters:
  default: standard
  enable: [errorlint, gocritic, misspell, revive, testifylint, thelper, unconvert, unparam, usetesting]
  exclusions:
    generated: disable # Users compile the generated code, so it is linted too.
