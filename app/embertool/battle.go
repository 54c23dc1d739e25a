package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"unicode"

	"emberdeep/game/battle"
	"emberdeep/game/mode"
)

const (
	maxBattleMegabytes = 64
	maxRepeat          = 1_000_000_000
)

type battleCommand struct {
	Repeat int    `default:"1" placeholder:"N" help:"Fight each battle N times over, on one thread. It is printed once."`
	File   string `arg:"" help:"One battle a line, as JSON, up to 64 MB; - is standard input."`
}

// vector is one battle of a file. Its other keys, such as "want", are passed over.
type vector struct {
	battle.Setup
	ID    json.RawMessage `json:"id"`
	Rolls []int64         `json:"rolls"`
}

type battleLine struct {
	ID      json.RawMessage `json:"id"`
	Won     bool            `json:"won"`
	Ticks   int             `json:"ticks"`
	TeamHP  []int64         `json:"team_hp"`
	EnemyHP []int64         `json:"enemy_hp"`
}

func (c *battleCommand) Run() error {
	if err := checkRange("--repeat", c.Repeat, 1, maxRepeat); err != nil {
		return err
	}
	text, err := readText(c.File, maxBattleMegabytes)
	if err != nil {
		return err
	}
	return c.fightAll(text, func(line battleLine) error { return emit(line) })
}

func (c *battleCommand) fightAll(text []byte, report func(battleLine) error) error {
	if len(bytes.TrimSpace(text)) == 0 {
		return errors.New("the file has no battles")
	}
	for line := 1; ; {
		rest := bytes.TrimLeftFunc(text, unicode.IsSpace)
		if len(rest) == 0 {
			return nil
		}
		line += countLines(text[:len(text)-len(rest)])
		v, length, err := readVector(rest, line)
		if err == nil {
			err = c.fight(v, report)
		}
		if err != nil {
			return fmt.Errorf("line %d: %w", line, err)
		}
		line, text = line+countLines(rest[:length]), rest[length:]
	}
}

// countLines counts line ends of any system: LF, CRLF or CR.
func countLines(text []byte) int {
	return bytes.Count(text, []byte("\n")) + bytes.Count(text, []byte("\r")) - bytes.Count(text, []byte("\r\n"))
}

// readVector reads the battle that text starts with, and returns its length.
// One without an id is named by its line.
func readVector(text []byte, line int) (vector, int, error) {
	if text[0] != '{' {
		return vector{}, 0, fmt.Errorf("a battle is a JSON object, but this starts with %.12q", text)
	}
	v := vector{ID: fmt.Appendf(nil, `"line-%d"`, line)}
	decoder := json.NewDecoder(bytes.NewReader(text))
	if err := decoder.Decode(&v); err != nil {
		return vector{}, 0, mode.PlainError(err)
	}
	return v, int(decoder.InputOffset()), v.Validate()
}

func (c *battleCommand) fight(v vector, report func(battleLine) error) error {
	engine, rolls := battle.NewEngine(v.Pacts), battle.NewScript(v.Rolls)
	var result battle.Result
	for range c.Repeat {
		rolls.Rewind()
		result = engine.Fight(v.Team, v.Enemies, rolls)
		if err := rolls.Err(); err != nil {
			return err
		}
	}
	return report(battleLine{
		ID: v.ID, Won: result.Won, Ticks: result.Ticks,
		TeamHP: result.TeamHP[:len(v.Team)], EnemyHP: result.EnemyHP[:len(v.Enemies)],
	})
}
