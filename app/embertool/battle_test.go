package main

import (
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const duel = `{"id":"duel","pacts":[],"team":[{"type":1,"slot":3,"hp":154,"atk":15,"speed":13}],` +
	`"enemies":[{"type":1,"slot":3,"hp":154,"atk":17,"speed":13}]}`

func TestBattleGivesTheOriginalGamesResults(t *testing.T) {
	for _, name := range []string{"battles", "floors"} {
		path := "../../game/battle/testdata/" + name + ".jsonl"
		text, err := os.ReadFile(path)
		must(t, err)
		var expected []object
		for _, v := range parse[object](t, string(text)) {
			result := v["want"].(object)
			result["id"] = v["id"]
			expected = append(expected, result)
		}
		want(t, name, parse[object](t, newShell(t).output("battle", "--repeat", "3", path)), expected)
	}
}

func TestBattleReadsFilesAsPeopleSaveThem(t *testing.T) {
	const result = `{"id":"duel","won":false,"ticks":80,"team_hp":[0],"enemy_hp":[4]}` + "\n"
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(duel + "\r\n" + duel)
	must(t, err)
	for name, text := range map[string]string{
		"no last line end":  duel + "\n" + duel,
		"BOM and CRLF":      "\uFEFF" + duel + "\r\n" + duel + "\r\n",
		"UTF-16":            utf16,
		"blank lines":       "\n \t\n" + duel + "\n\n" + duel + "\n\n",
		"spread over lines": strings.ReplaceAll(duel+duel, ",", ",\n  "),
	} {
		want(t, name, newShell(t).with(text).output("battle", "-"), result+result)
	}
}

func TestBattleErrorsNameTheLine(t *testing.T) {
	for reason, edit := range map[string][2]string{
		"line 3: team: demon 1: there is no type 12":  {`"type":1`, `"type":12`},
		"line 3: team: demon 1: hp must be from 1":    {`154`, `0`},
		`line 3: "hp" must be a whole number`:         {`154`, `"154"`},
		`line 3: there is no pact called "luck"`:      {`[]`, `["luck"]`},
		"line 3: the rolls ran out":                   {`"type":1`, `"type":11`},
		"line 3: the JSON is cut short":               {`}]}`, ``},
		"line 3: a battle is a JSON object":           {`{`, `id,won`},
		"line 3: enemies: a side needs at least one ": {`"enemies"`, `"foes"`},
	} {
		text := duel + "\r\n\r\n" + strings.Replace(duel, edit[0], edit[1], 1)
		newShell(t).with(text).mustFail(reason, "battle", "-")
	}
	newShell(t).with("\n").mustFail("no battles", "battle", "-")
	newShell(t).with(strings.Repeat(" ", 64<<20)+duel).mustFail("over 64 MB", "battle", "-")
}

func TestScoutShowsTeamsWithTheFloorsTerror(t *testing.T) {
	type team struct {
		Enemies []struct {
			Type, Slot, HP, Atk, Speed int
			Rarity                     string
		}
	}
	output := newShell(t).output("scout", "--floor", "38", "--teams", "30")
	want(t, "different teams", len(slices.Compact(slices.Sorted(strings.Lines(output)))), 30)
	gnashers := 0
	for _, line := range parse[team](t, output) {
		want(t, "size", len(line.Enemies), 7)
		for _, e := range line.Enemies {
			want(t, "rarity", e.Rarity, "mythic")
			if e.Type != 1 {
				continue
			}
			// A mythic Gnasher has 177-221, 19-24 and 15-19, and Terror 20 is ×1.9, ×1.8 and ×1.24.
			if gnashers++; e.HP < 336 || e.HP > 420 || e.Atk < 34 || e.Atk > 43 || e.Speed < 19 || e.Speed > 24 {
				t.Errorf("got %+v", e)
			}
		}
	}
	want(t, "saw a Gnasher", gnashers > 0, true)
}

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
	want(t, "deep, types, pacts", []any{report.Median > 6, len(report.Types), len(report.Pacts)}, []any{true, 11, 22})
}
