package accounts

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/limits"
	"emberdeep/syncserver/internal/store"
)

// Caller is a signed-in player. The zero Caller is nobody.
type Caller struct {
	Account store.AccountID
	Token   string
	Address limits.Address
}

// ErrSignedOut refuses a token that is missing, unknown, expired or revoked.
var ErrSignedOut = api.Errorf(api.CodeUnauthorized, "you are not signed in, or the session has ended: sign in again")

// renewEvery keeps a session's use from being a write each time.
const renewEvery = 24 * time.Hour

// SignIn starts a session for an account that has been checked, unless it is pending.
func (s *Service) SignIn(ctx context.Context, account store.Account) (api.Session, error) {
	if _, err := s.admit(account, nil); err != nil {
		return api.Session{}, err
	}
	session := api.Session{Token: rand.Text()}
	err := s.store.AddSession(ctx, account, session.Token, s.config.Now().Add(api.SessionLifetime))
	if errors.Is(err, store.ErrNotFound) {
		return api.Session{}, errWrongLogin
	}
	if err == nil {
		session.Account, _, err = s.Describe(ctx, account.ID)
	}
	return session, err
}

// Authenticate returns the holder of a token, and keeps their session alive.
func (s *Service) Authenticate(ctx context.Context, token string, from limits.Address) (Caller, error) {
	now := s.config.Now()
	session, err := s.store.Session(ctx, token, now)
	if errors.Is(err, store.ErrNotFound) {
		return Caller{}, ErrSignedOut
	}
	if renewed := now.Add(api.SessionLifetime); err == nil && renewed.Sub(session.Expires) > renewEvery {
		err = s.store.ExtendSession(ctx, token, renewed)
	}
	return Caller{Account: session.Account, Token: token, Address: from}, err
}

// SignOut revokes the caller's token.
func (s *Service) SignOut(ctx context.Context, caller Caller) error {
	return s.store.EndSession(ctx, caller.Token)
}
