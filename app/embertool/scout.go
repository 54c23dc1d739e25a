package main

import (
	"cmp"
	"fmt"

	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
)

const (
	maxFloor = 1_000_000
	maxCount = 100_000_000
)

type scoutCommand struct {
	Floor int    `required:"" placeholder:"F" help:"The floor, from 1."`
	Teams int    `default:"1" placeholder:"N" help:"The number of teams, each of another seed."`
	Batch string `placeholder:"TEXT" help:"Any text, to get other seeds."`
}

type scoutLine struct {
	Seed    dice.Seed         `json:"seed"`
	Floor   int               `json:"floor"`
	Terror  int64             `json:"terror"`
	Enemies []dungeon.Fighter `json:"enemies"`
}

func (c *scoutCommand) Run() error {
	if err := cmp.Or(checkRange("--floor", c.Floor, 1, maxFloor), checkRange("--teams", c.Teams, 1, maxCount)); err != nil {
		return err
	}
	terror := dungeon.TerrorAt(c.Floor, 0)
	for i := range c.Teams {
		seed := seedOf(c.Batch, i)
		enemies := terror.Raise(dungeon.Enemies(seed, c.Floor))
		if err := emit(scoutLine{Seed: seed, Floor: c.Floor, Terror: terror.Level, Enemies: enemies}); err != nil {
			return err
		}
	}
	return nil
}

// seedOf returns one seed of a batch, so that a command gives the same figures every time.
func seedOf(batch string, index int) dice.Seed { return dice.Hashed(fmt.Sprint(batch, "/", index)) }
