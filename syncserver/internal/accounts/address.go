package accounts

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/url"
	"time"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/store"
)

const addressLinkLifetime = time.Hour

const addressMail = `Someone asked to make this the address of the Emberdeep account %s.

If it was you, follow this link within %.0f minutes:

%s/profile/email/confirm?%s

If it was not, do nothing.
`

const addressLeftMail = `This is no longer the address of your Emberdeep account, %s.

If you did not change it, somebody has your password. Tell whoever runs %s.
`

var errNoAddressLink = api.Errorf(api.CodeNotFound, "this link has been used, has expired or is for another account: ask for a new one")

// addressTicket holds the present password's hash and address, so that a change of either voids every link.
func addressTicket(account store.Account, email, link string) string {
	return fmt.Sprintf("address %d %q %q %q %q", account.ID, account.Password, account.Email, email, link)
}

// ChangeAddress gives an account another e-mail address, or none. On a server that mails
// links it only sends one, and reports that: the old address stands until [Service.ConfirmAddress].
func (s *Service) ChangeAddress(ctx context.Context, caller Caller, email, password string) (mailed bool, err error) {
	email = foldAddress(email)
	if err := s.checkAddress(email); err != nil {
		return false, err
	}
	account, err := s.confirm(ctx, caller, password, errWrongPassword)
	switch {
	case err != nil:
		return false, err
	case email != "" && email == account.Email:
		return false, api.Errorf(api.CodeConflict, "that is your address already")
	case email == "" || !s.MailsLinks():
		return false, s.setAddress(ctx, account, email, false)
	}
	if err := s.mails.Take(email); err != nil {
		return false, err
	}
	link := rand.Text()
	if err := s.store.AddTicket(ctx, addressTicket(account, email, link), []byte(account.Username), s.config.Now().Add(addressLinkLifetime)); err != nil {
		return false, err
	}
	query := url.Values{"email": {email}, "link": {link}}
	text := fmt.Sprintf(addressMail, account.Username, addressLinkLifetime.Minutes(), s.config.Origin, query.Encode())
	if err := s.config.Mail.Send(ctx, email, "Confirm your address for Emberdeep", text); err != nil {
		s.config.Log.ErrorContext(ctx, "a link to a new address could not be mailed", "error", err)
		return false, api.Errorf(api.CodeInternal, "the link could not be mailed: check the address, or try again later")
	}
	return true, nil
}

// ConfirmAddress makes an address the caller's verified one, by the link that was mailed to it.
// It takes a session, so that the owner of a misused address cannot verify it for a stranger by one click.
func (s *Service) ConfirmAddress(ctx context.Context, caller Caller, email, link string) error {
	account, err := s.store.Account(ctx, caller.Account)
	if err != nil {
		return err
	}
	if _, err := s.store.TakeTicket(ctx, addressTicket(account, email, link), s.config.Now()); errors.Is(err, store.ErrNotFound) {
		return errNoAddressLink
	} else if err != nil {
		return err
	}
	return s.setAddress(ctx, account, email, true)
}

// setAddress tells the verified address that it replaces, if the server sends mail.
func (s *Service) setAddress(ctx context.Context, account store.Account, email string, verified bool) error {
	if err := s.store.SetAddress(ctx, account.ID, email, verified); errors.Is(err, store.ErrTaken) {
		return api.Errorf(api.CodeConflict, "%s is the address of another account here", email)
	} else if err != nil {
		return err
	}
	if account.Email != "" && s.MailsLinks() {
		text := fmt.Sprintf(addressLeftMail, account.Username, s.config.Origin)
		if err := s.config.Mail.Send(ctx, account.Email, "Your Emberdeep address has changed", text); err != nil {
			s.config.Log.ErrorContext(ctx, "a change of address could not be mailed", "error", err)
		}
	}
	return nil
}
