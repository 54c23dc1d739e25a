package main

import (
	"errors"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/mail"
	"emberdeep/syncserver/internal/server"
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
		config.Mail, err = mail.New(mail.Config{Relay: f.SMTP, From: f.MailFrom, Origin: config.Origin})
	}
	return err
}
