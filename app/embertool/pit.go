package main

import (
	"context"
	"fmt"
	"slices"

	"emberdeep/app"
	"emberdeep/game/pit"
	"emberdeep/game/profile"
)

type pitCommand struct {
	Enter pitEnterCommand `cmd:"" help:"Sync, with the password in EMBERDEEP_PASSWORD, and enter a run's last team in its league."`
}

type pitEnterCommand struct {
	ID        string        `arg:"" name:"run" help:"The run's ID, or the start of it."`
	Server    string        `required:"" placeholder:"URL" help:"The server's address. Plain HTTP is for loopback only."`
	User      string        `required:"" placeholder:"NAME" help:"The account's name."`
	Act       *int          `placeholder:"N" help:"Enter the team that beat this act's boss instead."`
	Formation pit.Formation `placeholder:"CELL" help:"A cell from 1 to 9 for each demon, in the order of the cells in which they fought the boss."`
}

func (c *pitEnterCommand) Run(t *tool) error {
	login, err := loginOf(c.User)
	if err != nil {
		return err
	}
	return t.writing(func(game *app.App) error {
		id, err := game.FindRun(c.ID)
		if err != nil {
			return err
		}
		runs := game.Runs()
		act, err := c.league(runs[slices.IndexFunc(runs, func(run profile.Entry) bool { return run.ID == id })])
		if err != nil {
			return err
		}
		entry, err := game.Link.EnterPitOnce(context.Background(), c.Server, login, id, act, c.Formation)
		if err != nil {
			return err
		}
		return emit(entry)
	})
}

func (c *pitEnterCommand) league(run profile.Entry) (int, error) {
	switch last := pit.LastLeague(run); {
	case last == 0:
		return 0, pit.ErrNoTeam
	case c.Act == nil:
		return last, nil
	case *c.Act > last && *c.Act <= pit.Leagues:
		return 0, fmt.Errorf("that run did not beat the boss of act %d", *c.Act)
	}
	return *c.Act, checkRange("--act", *c.Act, 1, pit.Leagues)
}
