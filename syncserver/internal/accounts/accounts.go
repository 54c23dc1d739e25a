// Package accounts registers players and knows them again: by password, by
// token, or by a provider's word. Its refusals are [api.Error] values.
package accounts

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"time"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/limits"
	"emberdeep/syncserver/internal/store"
)

// Config is a service's settings.
type Config struct {
	Now            func() time.Time
	Cost           Cost
	WrongPasswords limits.Rate
	Closed         bool // no new accounts
}

// Service manages accounts. It is safe for concurrent use.
type Service struct {
	store   *store.Store
	config  Config
	hashing *limits.Pool
	guesses *limits.Limiter[string]
}

// hashingQueue is about two seconds of work for two cores.
const hashingQueue = 128

// New returns a service.
func New(db *store.Store, config Config) *Service {
	return &Service{
		store:   db,
		config:  config,
		hashing: limits.NewPool(runtime.GOMAXPROCS(0), hashingQueue),
		guesses: limits.NewLimiter[string](config.WrongPasswords, "too many wrong passwords for that name", config.Now),
	}
}

var (
	errClosed        = api.Errorf(api.CodeForbidden, "this server takes no new accounts")
	errWrongLogin    = api.Errorf(api.CodeWrongPassword, "the name or the password is wrong")
	errWrongPassword = api.Errorf(api.CodeWrongPassword, "the password is wrong")
)

// Register creates an account with a password.
func (s *Service) Register(ctx context.Context, c api.Credentials) (store.Account, error) {
	if s.config.Closed {
		return store.Account{}, errClosed
	}
	if err := api.CheckUsername(c.Username); err != nil {
		return store.Account{}, err
	}
	if err := api.CheckPassword(c.Password); err != nil {
		return store.Account{}, err
	}
	hash, err := s.hash(ctx, c.Password)
	if err != nil {
		return store.Account{}, err
	}
	account, err := s.store.CreateAccount(ctx, store.Account{Username: c.Username, Password: hash, Created: s.config.Now()})
	if errors.Is(err, store.ErrTaken) {
		err = api.Errorf(api.CodeConflict, "the name %s is taken", c.Username)
	}
	return account, err
}

// Check returns the account that the credentials open. It answers alike for a wrong name and a wrong password.
func (s *Service) Check(ctx context.Context, c api.Credentials) (store.Account, error) {
	account, err := s.store.AccountNamed(ctx, c.Username)
	if errors.Is(err, store.ErrNotFound) {
		account.Username = c.Username
	} else if err != nil {
		return store.Account{}, err
	}
	if err := s.checkPassword(ctx, account, c.Password, errWrongLogin); err != nil {
		return store.Account{}, err
	}
	return account, nil
}

func (s *Service) checkPassword(ctx context.Context, account store.Account, password string, ifWrong error) error {
	name := fmt.Sprintf("%.*s", api.MaxUsername+1, api.FoldUsername(account.Username))
	if err := s.guesses.Check(name); err != nil {
		return err
	}
	ok, err := s.matches(ctx, password, account.Password)
	if err == nil && !ok {
		s.guesses.Charge(name, 1)
		return ifWrong
	}
	return err
}

// confirm asks a signed-in player for their password, if they have one.
func (s *Service) confirm(ctx context.Context, id store.AccountID, password string) (store.Account, error) {
	account, err := s.store.Account(ctx, id)
	if err == nil && account.Password != "" {
		err = s.checkPassword(ctx, account, password, errWrongPassword)
	}
	return account, err
}

// ChangePassword sets a password, and revokes every token but the caller's.
func (s *Service) ChangePassword(ctx context.Context, caller Caller, change api.PasswordChange) error {
	if err := api.CheckPassword(change.New); err != nil {
		return err
	}
	account, err := s.confirm(ctx, caller.Account, change.Old)
	if err != nil {
		return err
	}
	hash, err := s.hash(ctx, change.New)
	if err != nil {
		return err
	}
	if err = s.store.SetPassword(ctx, account, hash, caller.Token); errors.Is(err, store.ErrNotFound) {
		return errWrongPassword
	}
	return err
}

// Delete removes an account and all that is its own.
func (s *Service) Delete(ctx context.Context, id store.AccountID, deletion api.Deletion) error {
	account, err := s.confirm(ctx, id, deletion.Password)
	if err != nil {
		return err
	}
	if api.FoldUsername(deletion.Username) != api.FoldUsername(account.Username) {
		return api.Errorf(api.CodeInvalid, "to delete the account, give its name, %s", account.Username)
	}
	return s.store.DeleteAccount(ctx, id)
}

// Describe returns an account as its player may see it, and its identities.
func (s *Service) Describe(ctx context.Context, id store.AccountID) (api.Account, []api.Identity, error) {
	account, err := s.store.Account(ctx, id)
	if err != nil {
		return api.Account{}, nil, err
	}
	identities, err := s.store.Identities(ctx, id)
	providers := []api.Provider{}
	for _, identity := range identities {
		providers = append(providers, identity.Provider)
	}
	return api.Account{
		Username: account.Username, Email: account.Email, HasPassword: account.Password != "",
		Providers: slices.Compact(providers), Created: account.Created,
	}, identities, err
}
