package main

import (
	"fmt"
	"slices"

	"emberdeep/app"
	"emberdeep/app/playing"
	"emberdeep/assets"
	"emberdeep/game/bot"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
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
		if err := checkOnlyBots(game); err != nil {
			return err
		}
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
	if !open {
		play, err = game.Start(playing.NewRun{Mode: c.Mode, Bot: maker.Name})
	} else if maker, err = assets.FindBot(c.Mode, play.Header().Bot); err != nil {
		// The run is marked with the bot that began it, so only that one may end it.
		err = errOtherBot(play)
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

// checkOnlyBots keeps bots out of a person's save. Most servers take no bot's run,
// so the person's later runs with a demon that a bot won could never be ranked.
func checkOnlyBots(game *app.App) error {
	const advice = "and no bot will touch it: give bots a folder of their own with --data-dir"
	for _, id := range openModes(game) {
		if play, _ := game.Playing(id); play.Header().Bot == "" {
			return fmt.Errorf("a person's %s run is open in this save, %s", id, advice)
		}
	}
	if slices.ContainsFunc(game.Runs(), func(e profile.Entry) bool { return e.Run.Bot == "" }) {
		return fmt.Errorf("this save holds a person's runs, %s", advice)
	}
	return nil
}

func errOtherBot(play *playing.Play) error {
	h := play.Header()
	return fmt.Errorf("the bot %q has a %s run open in this save: finish or abandon it with embertool serve --bot %[1]q", h.Bot, h.Mode)
}
