package main

import (
	"strings"
	"testing"

	"emberdeep/game/demon"
	"emberdeep/game/pact"
)

func TestBalanceReportsOnStandardOutputAndProgressesOnStandardError(t *testing.T) {
	s := newShell(t)
	stdout, stderr, err := s.run("balance", "--runs", "20", "--mythics")
	must(t, err)
	want(t, "progress shown", strings.Contains(stderr, "20/20"), true)
	want(t, "the same again", s.output("balance", "--runs", "20", "--mythics", "--quiet"), stdout)
	report := one[struct {
		Median       int
		Types, Pacts []object
	}](t, stdout)
	want(t, "deep, types, pacts", []any{report.Median > 6, len(report.Types), len(report.Pacts)}, []any{true, len(demon.Types()), len(pact.All())})
}
