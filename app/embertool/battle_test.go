package main

import (
	"encoding/json"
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

func FuzzBattles(f *testing.F) {
	f.Add([]byte(duel + "\r\n" + strings.Replace(duel, `[]`, `["red_tithe"]`, 1)))
	f.Add([]byte(`{"rolls":[0,1,7],"team":[{"type":11,"slot":8,"hp":9,"atk":100000000,"speed":100000000}],"enemies":[{"type":3,"hp":1,"atk":1,"speed":1}]}`))
	f.Fuzz(func(t *testing.T, text []byte) {
		fought := 0
		err := (&battleCommand{Repeat: 2}).fightAll(text, func(line battleLine) error {
			if fought++; !json.Valid(line.ID) || line.Won && slices.Max(line.EnemyHP) > 0 || slices.Min(slices.Concat(line.TeamHP, line.EnemyHP)) < 0 {
				t.Errorf("an impossible result: %+v", line)
			}
			return nil
		})
		if err == nil && fought == 0 {
			t.Error("neither a result nor an error")
		}
	})
}
