package main

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"strings"
	"time"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/accounts"
	"emberdeep/syncserver/internal/post"
	"emberdeep/syncserver/internal/server"
	"emberdeep/syncserver/internal/store"
)

type portalFlags struct {
	Activation api.Activation `default:"open" enum:"open,email,admin" help:"What a new account must pass: open (nothing), email (a mailed link) or admin (approval)."`
	SMTP       string         `name:"smtp" env:"EMBERDEEP_SMTP" placeholder:"URL" help:"The mail relay: smtp://USER:PASSWORD@HOST:PORT, or smtps:// for implicit TLS."`
	MailFrom   string         `placeholder:"ADDRESS" help:"The sender of the server's mail."`
}

// applyTo needs the config's origin to be set.
func (f portalFlags) applyTo(config *server.Config) (err error) {
	config.Activation = f.Activation
	switch {
	// A link is never built from a request's Host, which its sender chooses.
	case f.Activation == api.ActivationEmail && (f.SMTP == "" || config.Origin == ""):
		return errors.New("activation by e-mail needs --smtp and --mail-from, and --origin for its links")
	case (f.SMTP == "") != (f.MailFrom == ""):
		return errors.New("give both --smtp and --mail-from, or neither")
	case f.SMTP != "":
		config.Mail, err = post.New(f.SMTP, f.MailFrom)
	}
	return err
}

type adminCommand struct {
	Name   string `arg:"" help:"An account that has signed up. If it is pending, it becomes active."`
	Revoke bool   `help:"Take the right away."`
}

func (c adminCommand) Run(ctx context.Context, db *database) (err error) {
	if !strings.Contains(db.DB, "://") { // opening a mistyped file would create it
		if _, err := os.Stat(db.DB); err != nil {
			return err
		}
	}
	opened, err := store.Open(ctx, db.DB)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, opened.Close()) }()
	account, err := accounts.Appoint(ctx, opened, c.Name, !c.Revoke, time.Now())
	if err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(struct {
		Username      string `json:"username"`
		Administrator bool   `json:"administrator"`
	}{account.Username, !c.Revoke})
}
