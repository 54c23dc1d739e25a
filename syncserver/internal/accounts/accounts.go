// Package accounts registers players and knows them again: by password, by
// token, by SSH key, or by a provider's word. Its refusals are [api.Error] values.
package accounts

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"runtime"
	"slices"
	"time"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/limits"
	"emberdeep/syncserver/internal/mail"
	"emberdeep/syncserver/internal/store"
)

// Config is a service's settings.
type Config struct {
	Now      func() time.Time
	HashCost HashCost
	Limits   limits.Policy
	SignIns  *limits.Limiter[limits.Address] // shared with the other ways in
	Closed   bool                            // no new accounts

	Activation api.Activation
	Mail       *mail.Sender // may be nil, unless activation is by e-mail
	Origin     string       // where those links lead
	Log        *slog.Logger
}

// Service manages accounts. It is safe for concurrent use.
type Service struct {
	store   *store.Store
	config  Config
	hashing *limits.Pool
	guesses limits.Guesses
	mails   *limits.Limiter[string]
	// knownCallers stands in for SignIns with those who have a session or a
	// device's token, so that a stranger at their address cannot use it up.
	knownCallers *limits.Limiter[limits.Address]
}

// hashingQueue is about two seconds of work for two cores.
const hashingQueue = 128

// New returns a service.
func New(db *store.Store, config Config) *Service {
	return &Service{
		store:   db,
		config:  config,
		hashing: limits.NewPool(runtime.GOMAXPROCS(0), hashingQueue),
		guesses: limits.NewGuesses(config.Limits, config.Now),
		mails:   limits.NewLimiter[string](config.Limits.Mails, "too many links have been mailed to that address", config.Now),

		knownCallers: limits.NewLimiter[limits.Address](config.Limits.SignIns, "too many sign-ins from your address", config.Now),
	}
}

var (
	errClosed        = api.Errorf(api.CodeForbidden, "this server takes no new accounts")
	errWrongLogin    = api.Errorf(api.CodeWrongPassword, "the name or the password is wrong")
	errWrongPassword = api.Errorf(api.CodeWrongPassword, "the password is wrong")
	errWrongOld      = api.Errorf(api.CodeWrongPassword, "the old password is wrong")
)

// Register creates an account with a password, from the game. The account may be pending.
func (s *Service) Register(ctx context.Context, c api.Credentials) (store.Account, error) {
	pending, err := s.pendingWithoutMail("")
	if err != nil {
		return store.Account{}, err
	}
	account, err := s.newAccount(ctx, c, pending)
	if err != nil {
		return store.Account{}, err
	}
	account, err = s.store.CreateAccount(ctx, account)
	return account, nameTaken(c.Username, err)
}

// newAccount checks credentials, and returns their account, not yet stored.
func (s *Service) newAccount(ctx context.Context, c api.Credentials, pending api.Activation) (store.Account, error) {
	if err := cmp.Or(api.CheckUsername(c.Username), api.CheckPassword(c.Password)); err != nil {
		return store.Account{}, err
	}
	hash, err := s.hash(ctx, c.Password)
	return store.Account{Username: c.Username, Password: hash, Created: s.config.Now(), Pending: pending}, err
}

// nameTaken puts the store's [store.ErrTaken] into words, and passes on any other error.
func nameTaken(name string, err error) error {
	if errors.Is(err, store.ErrTaken) {
		return api.Errorf(api.CodeConflict, "the name %s is taken", name)
	}
	return err
}

// ChangePassword sets a password, and revokes every token but the caller's.
func (s *Service) ChangePassword(ctx context.Context, caller Caller, change api.PasswordChange) error {
	if err := api.CheckPassword(change.New); err != nil {
		return err
	}
	account, err := s.confirm(ctx, caller, change.Old, errWrongOld)
	if err != nil {
		return err
	}
	hash, err := s.hash(ctx, change.New)
	if err != nil {
		return err
	}
	if err = s.store.SetPassword(ctx, account, hash, caller.Token); errors.Is(err, store.ErrNotFound) {
		return errWrongOld
	}
	return err
}

// Delete removes an account and all that is its own.
func (s *Service) Delete(ctx context.Context, caller Caller, deletion api.Deletion) error {
	account, err := s.confirm(ctx, caller, deletion.Password, errWrongPassword)
	if err != nil {
		return err
	}
	if api.FoldUsername(deletion.Username) != api.FoldUsername(account.Username) {
		return api.Errorf(api.CodeInvalid, "to delete the account, give its name, %s", account.Username)
	}
	return s.store.DeleteAccount(ctx, account.ID)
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
		Providers: slices.Compact(providers), Created: account.Created, Administrator: account.Administrator,
	}, identities, err
}
