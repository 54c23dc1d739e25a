package accounts

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/mail"
	"strings"
	"unicode"
	"unicode/utf8"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/store"
)

// The lengths of an application's parts, in characters.
const (
	maxEmail = 254
	MaxNote  = 500
)

const linkMail = `Someone signed up to Emberdeep with this address, under the name %s.

If it was you, follow this link within %.0f hours and give your password:

%s/activate/%s

If it was not, do nothing, and the account will be removed.
`

// SignUp creates an account from the sign-up page, and mails its link if it needs one. The account may be pending.
func (s *Service) SignUp(ctx context.Context, c api.Credentials, application api.Application) (store.Account, error) {
	if s.config.Closed {
		return store.Account{}, errClosed
	}
	application = api.Application{Email: foldAddress(application.Email), Note: plainText(application.Note)}
	if err := s.checkApplication(application); err != nil {
		return store.Account{}, err
	}
	var pending api.Activation
	var link string
	switch s.config.Activation {
	case api.ActivationAdmin:
		pending = api.ActivationAdmin
	case api.ActivationEmail:
		pending, link = api.ActivationEmail, rand.Text()
	}
	account, err := s.newAccount(ctx, c, pending)
	if err != nil {
		return store.Account{}, err
	}
	if account, err = s.store.CreateApplicant(ctx, account, application, link); err != nil || link == "" {
		return account, nameTaken(c.Username, err)
	}
	return account, s.mailLink(ctx, account, application.Email, link)
}

// mailLink removes the account if its link cannot be sent, so that the name is free for another try.
func (s *Service) mailLink(ctx context.Context, account store.Account, to, link string) error {
	ctx = context.WithoutCancel(ctx)
	refusal := s.mails.Take(to)
	if refusal == nil {
		text := fmt.Sprintf(linkMail, account.Username, store.LinkLifetime.Hours(), s.config.Origin, link)
		err := s.config.Mail.Send(ctx, to, "Activate your Emberdeep account", text)
		if err == nil {
			return nil
		}
		s.config.Log.ErrorContext(ctx, "an activation link could not be mailed", "error", err)
		refusal = api.Errorf(api.CodeInternal, "the link could not be mailed, so no account was made: check the address, or try again later")
	}
	if err := s.store.DeleteAccount(ctx, account.ID); err != nil {
		return err
	}
	return refusal
}

func (s *Service) checkAddress(email string) error {
	switch {
	case email == "" && s.config.Activation != api.ActivationOpen:
		return api.Errorf(api.CodeInvalid, "this server needs your e-mail address")
	case email != "" && !isAddress(email):
		return errNotAnAddress
	}
	return nil
}

func (s *Service) checkApplication(a api.Application) error {
	switch err := s.checkAddress(a.Email); {
	case err != nil:
		return err
	case a.Note == "" && s.config.Activation == api.ActivationAdmin:
		return api.Errorf(api.CodeInvalid, "write a short note for the administrators")
	case utf8.RuneCountInString(a.Note) > MaxNote:
		return api.Errorf(api.CodeInvalid, "a note has %d characters at most", MaxNote)
	}
	return nil
}

var errNotAnAddress = api.Errorf(api.CodeInvalid, "an e-mail address looks like name@example.org, in plain ASCII and with %d characters at most", maxEmail)

// foldAddress returns the form in which addresses are stored and compared.
func foldAddress(text string) string { return strings.ToLower(strings.TrimSpace(text)) }

// isAddress accepts one bare address, with no name, comment or quoting.
func isAddress(text string) bool {
	if len(text) > maxEmail || strings.ContainsFunc(text, func(r rune) bool { return r <= ' ' || r > '~' || r == '[' }) {
		return false
	}
	address, err := mail.ParseAddress(text)
	return err == nil && address.Address == text
}

// plainText returns valid UTF-8 with no control character but the line feed, and no space at its ends.
func plainText(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control):
			return -1
		}
		return r
	}, text))
}

// Application returns what an account wrote on the sign-up page, if it came that way.
func (s *Service) Application(ctx context.Context, id store.AccountID) (api.Application, error) {
	return s.store.Application(ctx, id)
}
