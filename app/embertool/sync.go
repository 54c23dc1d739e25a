package main

import (
	"context"
	"errors"
	"fmt"
	"os"

	"emberdeep/app"
	"emberdeep/app/online"
)

const passwordVariable = "EMBERDEEP_PASSWORD"

type syncCommand struct {
	Server     string `required:"" placeholder:"URL" help:"The server's address. Plain HTTP is for loopback only."`
	User       string `required:"" placeholder:"NAME" help:"The account's name."`
	Register   bool   `help:"Make the account first."`
	SwitchSave bool   `xor:"save" help:"If the save belongs with another account, keep it and go over to this one's, fresh if need be."`
	BringSave  bool   `xor:"save" help:"If the save belongs with another name on another server, give it to this account."`
}

type syncLine struct {
	statusLine
	Accepted   int           `json:"accepted"` // in this sync
	Later      int           `json:"later"`
	Refused    int           `json:"refused"`
	Downloaded int           `json:"downloaded"`
	Synced     int           `json:"synced"` // on both sides now
	Unranked   int           `json:"unranked,omitempty"`
	Unread     int           `json:"unread,omitempty"`
	Holds      []online.Hold `json:"holds,omitempty"`
}

func (c *syncCommand) Run(t *tool) error {
	login, err := loginOf(c.User)
	switch login.Register = c.Register; {
	case err != nil:
		return err
	case c.SwitchSave:
		login.Save = online.SwitchSave
	case c.BringSave:
		login.Save = online.BringSave
	}
	return t.writing(func(game *app.App) error {
		s, err := game.Link.SyncOnce(context.Background(), c.Server, login)
		if err != nil {
			return withAdvice(err)
		}
		return emit(syncLine{
			statusLine: statusOf(game), Accepted: s.Accepted, Later: s.Later, Refused: s.Refused,
			Downloaded: s.Downloaded, Synced: s.Synced, Unranked: s.Standing.Unranked, Unread: s.Unread, Holds: s.Holds,
		})
	})
}

func loginOf(user string) (online.Login, error) {
	login := online.Login{Username: user, Password: os.Getenv(passwordVariable)}
	if login.Password == "" {
		return login, errors.New("put the account's password in the environment variable " + passwordVariable)
	}
	return login, nil
}

// withAdvice names the flags that settle whose save it is.
func withAdvice(err error) error {
	other, is := errors.AsType[*online.OtherOwnerError](err)
	if !is {
		return err
	}
	save := "a fresh save"
	if other.HasSave {
		save = "their own save"
	}
	advice := fmt.Sprintf("add --switch-save to keep it and give %s %s", other.Newcomer.Username, save)
	if other.MayBring() {
		advice += ", or --bring-save if both names are yours"
	}
	return fmt.Errorf("%w: %s", err, advice)
}
