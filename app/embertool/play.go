package main

import (
	"fmt"

	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/assets"
	"emberdeep/game/bot"
	"emberdeep/game/mode"
)

type playCommand struct {
	Mode mode.ID `default:"dungeon" help:"The mode: ${modes}."`
	Runs int     `default:"1" placeholder:"N" help:"The number of runs to finish, a resumed one included (default: 1)."`
	Bot  string  `placeholder:"NAME" help:"The bot, by default the first. ${bots}"`
}

func (c *playCommand) Run(t *tool) error {
	if err := checkRange("--runs", c.Runs, 0, maxCount); err != nil {
		return err
	}
	maker, err := assets.FindBot(c.Mode, c.Bot)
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
		if starter, unknown := assets.FindBot(c.Mode, play.Header().Bot); unknown == nil {
			maker = starter
		}
	}
	if err != nil {
		return err
	}

	player := maker.New(bot.Whims(play.Header().Seed))
	for {
		if entry, over := play.Finished(); over {
			return emit(runLineOf(entry))
		}
		if _, err := play.Choose(player.Choose(play.Run().View(), play.Loadout())); err != nil {
			return err
		}
	}
}
