package accounts

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/store"
)

// listLength is the most accounts in each list of a [Newcomers].
const listLength = 50

// Newcomers is the accounts that an administrator reviews.
type Newcomers struct {
	Waiting     []store.Applicant // for approval, oldest first
	Unconfirmed []store.Applicant // whose links have not been followed, oldest first
	Newest      []store.Applicant // active
}

// MoreWaiting reports whether Waiting is full, so that others may be behind it.
func (r Newcomers) MoreWaiting() bool { return len(r.Waiting) == listLength }

var errNotWaiting = api.Errorf(api.CodeConflict, "that account is no longer waiting")

const approvalMail = `Your Emberdeep account, %s, has been approved. You can log in now.
%s
`

func (s *Service) requireAdministrator(ctx context.Context, caller Caller) error {
	account, err := s.store.Account(ctx, caller.Account)
	if err == nil && !account.Administrator {
		err = api.Errorf(api.CodeForbidden, "only an administrator may do that")
	}
	return err
}

// Newcomers returns the newcomers, to an administrator.
func (s *Service) Newcomers(ctx context.Context, caller Caller) (newcomers Newcomers, err error) {
	if err := s.requireAdministrator(ctx, caller); err != nil {
		return newcomers, err
	}
	list := func(pending api.Activation) (applicants []store.Applicant) {
		if err == nil {
			applicants, err = s.store.Applicants(ctx, pending, listLength)
		}
		return applicants
	}
	err = s.store.DropLapsed(ctx, s.config.Now())
	newcomers = Newcomers{Waiting: list(api.ActivationAdmin), Unconfirmed: list(api.ActivationEmail), Newest: list("")}
	return newcomers, err
}

// Applicant returns a pending account, to an administrator.
func (s *Service) Applicant(ctx context.Context, caller Caller, id store.AccountID) (store.Applicant, error) {
	if err := s.requireAdministrator(ctx, caller); err != nil {
		return store.Applicant{}, err
	}
	account, err := s.store.Account(ctx, id)
	if errors.Is(err, store.ErrNotFound) || err == nil && account.Pending == "" {
		return store.Applicant{}, errNotWaiting
	} else if err != nil {
		return store.Applicant{}, err
	}
	application, err := s.store.Application(ctx, id)
	application.Email = cmp.Or(account.Email, application.Email)
	return store.Applicant{ID: id, Username: account.Username, Created: account.Created, Verified: account.Email != "", Application: application}, err
}

// Approve has an administrator activate a pending account, and tells its player
// if the server sends mail. It does not vouch for the account's address.
func (s *Service) Approve(ctx context.Context, caller Caller, id store.AccountID) error {
	if err := s.decide(ctx, caller, func() error { return s.store.Activate(ctx, id, "") }); err != nil {
		return err
	}
	if err := s.mailApproval(context.WithoutCancel(ctx), id); err != nil {
		s.config.Log.ErrorContext(ctx, "an approval could not be mailed", "error", err)
	}
	return nil
}

// Decline has an administrator remove a pending account.
func (s *Service) Decline(ctx context.Context, caller Caller, id store.AccountID) error {
	return s.decide(ctx, caller, func() error { return s.store.DeletePending(ctx, id) })
}

func (s *Service) decide(ctx context.Context, caller Caller, decision func() error) error {
	if err := s.requireAdministrator(ctx, caller); err != nil {
		return err
	}
	if err := s.store.DropLapsed(ctx, s.config.Now()); err != nil {
		return err
	}
	if err := decision(); !errors.Is(err, store.ErrNotFound) {
		return err
	}
	return errNotWaiting
}

func (s *Service) mailApproval(ctx context.Context, id store.AccountID) error {
	if s.config.Mail == nil {
		return nil
	}
	account, err := s.store.Account(ctx, id)
	if err != nil {
		return err
	}
	application, err := s.store.Application(ctx, id)
	to := cmp.Or(account.Email, application.Email)
	if err != nil || to == "" {
		return err
	}
	return s.config.Mail.Send(ctx, to, "Your Emberdeep account is ready", fmt.Sprintf(approvalMail, account.Username, s.config.Origin))
}
