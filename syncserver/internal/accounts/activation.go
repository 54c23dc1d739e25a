package accounts

import (
	"context"
	"errors"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/store"
)

// errNoLink refuses a mailed link that opens nothing.
var errNoLink = api.Errorf(api.CodeNotFound, "this link has been used or has expired: log in, or else sign up again")

// admit passes on an account that has been recognised, unless it is pending. Every way in goes through it.
func (s *Service) admit(account store.Account, err error) (store.Account, error) {
	switch {
	case err != nil:
	case account.Pending == "":
		return account, nil
	case account.Lapsed(s.config.Now()):
		err = api.Errorf(api.CodeForbidden, "the link that was mailed for %s has expired: sign up again", account.Username)
	case account.Pending == api.ActivationEmail:
		err = api.Errorf(api.CodeForbidden, "the account %s is not active yet: follow the link that was mailed to you", account.Username)
	default:
		err = api.Errorf(api.CodeForbidden, "the account %s is waiting for an administrator's approval: log in once it has it", account.Username)
	}
	return store.Account{}, err
}

// pendingWithoutMail returns what a new account must pass when it is made from the game, which cannot ask for a link.
func (s *Service) pendingWithoutMail(verifiedEmail string) (api.Activation, error) {
	switch {
	case s.config.Closed:
		return "", errClosed
	case s.config.Activation == api.ActivationAdmin:
		return api.ActivationAdmin, nil
	case s.config.Activation == api.ActivationEmail && verifiedEmail == "":
		return "", api.Errorf(api.CodeForbidden, "this server needs your e-mail address: sign up at %s/signup, then log in here", s.config.Origin)
	}
	return "", nil
}

// Invited returns the account that a mailed link would activate.
func (s *Service) Invited(ctx context.Context, link string) (store.Account, error) {
	account, err := s.store.AccountWithLink(ctx, link)
	if errors.Is(err, store.ErrNotFound) || err == nil && (account.Pending == "" || account.Lapsed(s.config.Now())) {
		return store.Account{}, errNoLink
	}
	return account, err
}

// Confirm activates an account by its mailed link. It takes the password too:
// otherwise whoever signed up with a stranger's address would need only the
// stranger's click to hold the account that their provider later signs in to.
func (s *Service) Confirm(ctx context.Context, link, password string) (store.Account, error) {
	account, err := s.Invited(ctx, link)
	if err == nil {
		err = s.checkPassword(ctx, account, password, link, errWrongPassword)
	}
	if err != nil {
		return store.Account{}, err
	}
	application, err := s.store.Application(ctx, account.ID)
	if err != nil {
		return store.Account{}, err
	}
	switch err := s.store.Activate(ctx, account.ID, application.Email); {
	case errors.Is(err, store.ErrTaken):
		return store.Account{}, api.Errorf(api.CodeConflict, "%s already has an account here: log in to that one", application.Email)
	case err != nil && !errors.Is(err, store.ErrNotFound): // a doubled request finds it done
		return store.Account{}, err
	}
	return s.store.Account(ctx, account.ID)
}
