package main

import (
	"emberdeep/app/saves"
	"emberdeep/assets"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/replay"
)

type verifyCommand struct {
	File string `arg:"" help:"A replay file; - is standard input."`
}

type verifyLine struct {
	OK   bool      `json:"ok"`
	Mode mode.ID   `json:"mode"`
	Kind mode.Kind `json:"kind"`
	Seed dice.Seed `json:"seed"`
	replay.Claim
}

func (c *verifyCommand) Run() error {
	file, err := readInput(c.File, saves.ReadReplay)
	if err != nil {
		return err
	}
	if _, err := replay.Load(assets.Rulebook(), file); err != nil {
		return err
	}
	return emit(verifyLine{OK: true, Mode: file.Mode, Kind: file.Kind, Seed: file.Seed, Claim: file.Result})
}
