package main

import (
	"fmt"

	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/game/bot"
	"emberdeep/game/mode"
)

type playCommand struct {
	Mode mode.ID `default:"dungeon" help:"The mode: dungeon, trivia or wilds."`
	Runs int     `default:"1" placeholder:"N" help:"The number of runs to finish, a resumed one included (default: 1)."`
	Bot  string  `placeholder:"NAME" help:"The bot. Dungeon: simple, greedy, searching. Trivia: simple, novice, scholar. Wilds: careful, reckless. The first is the default, and every mode has random."`
}

func (c *playCommand) Run(t *tool) error {
	if err := checkRange("--runs", c.Runs, 0, maxCount); err != nil {
		return err
	}
	if err := checkMode(c.Mode); err != nil {
		return err
	}
	maker, err := bot.Find(c.Mode, c.Bot)
	if err != nil {
		return err
	}
	return t.writing(func(game *app.App) error {
		for range c.Runs {
			if err := c.playOne(game, maker); err != nil {
				return err
			}
		}
		return nil
	})
}

func (c *playCommand) playOne(game *app.App, maker bot.Maker) error {
	play, open := game.Playing(c.Mode)
	var err error
	switch {
	case !open:
		play, err = game.Start(playing.NewRun{Mode: c.Mode, Bot: maker.Name})
	case play.Header().Bot == "":
		err = fmt.Errorf("a person's %s run is open in this save, and no bot will touch it: finish or abandon it first", c.Mode)
	default:
		// The run is marked with the bot that began it, so that one ends it.
		if starter, unknown := bot.Find(c.Mode, play.Header().Bot); unknown == nil {
			maker = starter
		}
	}
	if err != nil {
		return err
	}

	player := maker.New(play.Header().Seed)
	for {
		if entry, over := play.Finished(); over {
			return emit(runLineOf(entry))
		}
		if _, err := play.Choose(player.Choose(play.Run(), play.Loadout())); err != nil {
			return err
		}
	}
}
