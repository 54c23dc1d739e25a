package accounts

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/store"
)

const resetLifetime = time.Hour

const resetMail = `Someone asked to reset the password of your Emberdeep account, %s.

If it was you, follow this link within %.0f minutes:

%s/reset/%[1]s/%[4]s

If it was not, do nothing, and the password stays as it is.
`

var errNoReset = api.Errorf(api.CodeNotFound, "this link has been used or has expired: ask for another")

// resetTicket holds the present password's hash and address, so that a change of either voids every link.
func resetTicket(account store.Account, link string) string {
	return fmt.Sprint("reset ", account.ID, " ", account.Password, " ", account.Email, " ", link)
}

// MailsLinks reports whether the server can mail a link, to reset a password or to verify an address.
func (s *Service) MailsLinks() bool { return s.config.Mail != nil && s.config.Origin != "" }

// MailReset mails a link that sets a new password, if the address is the one that
// the named account has verified. It gives no error for a name or an address that is wrong.
func (s *Service) MailReset(ctx context.Context, name, email string) error {
	if !s.MailsLinks() {
		return api.Errorf(api.CodeForbidden, "this server mails no links: ask whoever runs it to reset your password")
	}
	if email = foldAddress(email); !isAddress(email) {
		return errNotAnAddress
	}
	// Counted by name too, so that requests which mail nothing to the owner cannot use up the owner's.
	if err := s.mails.Take(email + " " + nameKey(name)); err != nil {
		return err
	}
	account, err := s.store.AccountNamed(ctx, name)
	if errors.Is(err, store.ErrNotFound) || err == nil && (account.Email != email || account.Pending != "") {
		return nil
	} else if err != nil {
		return err
	}
	link := rand.Text()
	if err := s.store.AddTicket(ctx, resetTicket(account, link), []byte(account.Username), s.config.Now().Add(resetLifetime)); err != nil {
		return err
	}
	text := fmt.Sprintf(resetMail, account.Username, resetLifetime.Minutes(), s.config.Origin, link)
	return s.config.Mail.Send(ctx, email, "Reset your Emberdeep password", text)
}

// Reset sets a password by a mailed link, and ends the account's sessions. A password that is refused does not spend the link.
func (s *Service) Reset(ctx context.Context, link string, fresh api.Credentials) (store.Account, error) {
	if err := api.CheckPassword(fresh.Password); err != nil {
		return store.Account{}, err
	}
	hash, err := s.hash(ctx, fresh.Password)
	if err != nil {
		return store.Account{}, err
	}
	account, err := s.store.AccountNamed(ctx, fresh.Username)
	if err == nil {
		_, err = s.store.TakeTicket(ctx, resetTicket(account, link), s.config.Now())
	}
	if err == nil {
		err = s.store.SetPassword(ctx, account, hash, "")
	}
	if errors.Is(err, store.ErrNotFound) {
		return store.Account{}, errNoReset
	}
	account.Password = hash
	return account, err
}
