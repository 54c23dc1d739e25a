package main

import (
	"strings"
	"testing"

	"emberdeep/assets"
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

func TestBalanceMeasuresEveryMode(t *testing.T) {
	s := newShell(t)
	for _, info := range assets.Rulebook().Modes() {
		report := one[object](t, s.output("balance", "--mode", string(info.ID), "--bot", "random", "--runs", "3", "--quiet"))
		_, scored := report["median_score"].(float64)
		_, rated := report["win_rate"].(float64)
		want(t, string(info.ID), []any{report["runs"], scored, rated}, []any{3, true, true})
	}
	rate := func(bot string) float64 {
		return one[object](t, s.output("balance", "--mode=trivia", "--bot", bot, "--runs", "40", "--quiet"))["median_score"].(float64)
	}
	want(t, "a scholar outscores chance", rate("scholar") > 2*rate("random"), true)
	s.mustFail("unknown flag --mythics", "balance", "--mode", "wilds", "--mythics")
	s.mustFail("--depth must be from 0 to 0", "balance", "--depth", "1")
	s.mustFail("takes no mods", "balance", "--mod", t.TempDir())
}
