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
	"emberdeep/syncserver/internal/store"
)

// operate does a job on a database that exists, and prints its result.
func operate[Result any](ctx context.Context, db *database, job func(accounts.Operator) (Result, error)) (err error) {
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
	result, err := job(accounts.Operator{Store: opened, Now: time.Now})
	if err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(result)
}

type adminCommand struct {
	Name   string `arg:"" help:"An account that has signed up. If it is pending, it becomes active."`
	Revoke bool   `help:"Take the right away."`
}

func (c adminCommand) Run(ctx context.Context, db *database) error {
	type line struct {
		Username      string `json:"username"`
		Administrator bool   `json:"administrator"`
	}
	return operate(ctx, db, func(o accounts.Operator) (line, error) {
		account, err := o.Appoint(ctx, c.Name, !c.Revoke)
		return line{account.Username, !c.Revoke}, err
	})
}

type resetCommand struct {
	Name string `arg:"" help:"The account."`
}

func (c resetCommand) Run(ctx context.Context, db *database) error {
	return operate(ctx, db, func(o accounts.Operator) (api.Credentials, error) { return o.ResetPassword(ctx, c.Name) })
}

type removeCommand struct {
	Name string `arg:"" help:"The account."`
}

func (c removeCommand) Run(ctx context.Context, db *database) error {
	type line struct {
		Removed string `json:"removed"`
	}
	return operate(ctx, db, func(o accounts.Operator) (line, error) {
		account, err := o.Remove(ctx, c.Name)
		return line{account.Username}, err
	})
}

type banCommand struct {
	Name string `arg:"" help:"The account."`
	Lift bool   `help:"Let the records be uploaded again. The player must register anew."`
}

func (c banCommand) Run(ctx context.Context, db *database) error {
	type line struct {
		Username string `json:"username"`
		Banned   bool   `json:"banned"`
	}
	return operate(ctx, db, func(o accounts.Operator) (line, error) {
		if c.Lift {
			return line{c.Name, false}, o.LiftBan(ctx, c.Name)
		}
		account, err := o.Ban(ctx, c.Name)
		return line{account.Username, true}, err
	})
}
