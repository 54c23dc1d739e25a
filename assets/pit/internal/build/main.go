// Build has the game's bots play the Descent, and writes the teams that beat its bosses. It always writes the same ones.
//
//	build VERSION FILE
package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"slices"
	"strconv"

	"emberdeep/assets"
	"emberdeep/game/bot"
	"emberdeep/game/descent"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/pit"
)

// quotas are the teams that each bot builds for each league. The weak ones give a newcomer someone to beat.
var quotas = []struct {
	bot   string
	teams int
}{{"novice", 6}, {"builder", 14}, {"searching", 12}}

// mostRuns is how many runs a bot gets. One that seldom beats the last boss leaves its places to the next.
const mostRuns = 400

func main() {
	if err := run(os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(args []string) error {
	if len(args) != 2 {
		return errors.New("usage: build VERSION FILE")
	}
	version, err := strconv.Atoi(args[0])
	if err != nil {
		return err
	}
	var leagues [pit.Leagues][]pit.Entrant
	wanted := 0
	for _, quota := range quotas {
		wanted += quota.teams
		for n := 1; n <= mostRuns && len(leagues[pit.Leagues-1]) < wanted; n++ {
			teams, err := play(version, quota.bot, n)
			if err != nil {
				return err
			}
			for i, team := range teams {
				if len(leagues[i]) < wanted { // no account's name has a # in it
					leagues[i] = append(leagues[i], pit.Entrant{Name: fmt.Sprintf("%s #%d", quota.bot, n), Bot: quota.bot, Team: team})
				}
			}
		}
	}
	return write(args[1], slices.Concat(leagues[:]...))
}

// play returns the teams of a bot's nth run.
func play(version int, name string, n int) (teams []pit.Team, err error) {
	maker, err := assets.FindBot(descent.ID, name)
	if err != nil {
		return nil, err
	}
	seed := dice.Hashed(fmt.Sprint("pit ", name, n))
	_, started, err := assets.Rulebook().StartFrom(descent.ID, version, mode.Setup{Kind: mode.Standard, Seed: seed})
	if err != nil {
		return nil, err
	}
	run := started.(*descent.Run)
	err = bot.Finish(maker.New(bot.Whims(seed)), run, mode.Loadout{}, func(mode.Choice) {
		if run.BossesBeaten() > len(teams) {
			teams = append(teams, pit.TeamOf(run.BeforeFight))
		}
	})
	return teams, err
}

// write puts each team on a line of its own.
func write(file string, entrants []pit.Entrant) (err error) {
	lines := make([][]byte, len(entrants))
	for i, e := range entrants {
		if lines[i], err = json.Marshal(e); err != nil {
			return err
		}
	}
	return os.WriteFile(file, fmt.Appendf(nil, "[\n%s\n]\n", bytes.Join(lines, []byte(",\n"))), 0o644)
}
