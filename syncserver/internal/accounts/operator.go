package accounts

import (
	"context"
	"errors"
	"time"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/store"
)

// Operator acts for whoever holds the database, and so asks for no password.
type Operator struct {
	Store *store.Store
	Now   func() time.Time
}

func (o Operator) find(ctx context.Context, name string) (store.Account, error) {
	account, err := o.Store.AccountNamed(ctx, name)
	if errors.Is(err, store.ErrNotFound) || err == nil && account.Lapsed(o.Now()) {
		err = api.Errorf(api.CodeNotFound, "there is no account named %.40q", name)
	}
	return account, err
}

// Appoint makes an account an administrator, or no longer one. A pending account
// that is appointed becomes active, since the first has no one to approve it.
func (o Operator) Appoint(ctx context.Context, name string, is bool) (store.Account, error) {
	account, err := o.find(ctx, name)
	if err == nil && is && account.Pending != "" {
		err = o.Store.Activate(ctx, account.ID, "")
	}
	if err != nil {
		return account, err
	}
	return account, o.Store.SetAdministrator(ctx, account.ID, is)
}

// ResetPassword gives an account a random password, and ends its sessions.
func (o Operator) ResetPassword(ctx context.Context, name string) (api.Credentials, error) {
	account, err := o.find(ctx, name)
	if err != nil {
		return api.Credentials{}, err
	}
	fresh := api.Credentials{Username: account.Username, Password: SuggestPassword()}
	hash, err := StandardCost.hash(fresh.Password)
	if err != nil {
		return api.Credentials{}, err
	}
	return fresh, o.Store.SetPassword(ctx, account, hash, "")
}

// Remove deletes an account and all that is its own.
func (o Operator) Remove(ctx context.Context, name string) (store.Account, error) {
	account, err := o.find(ctx, name)
	if err != nil {
		return account, err
	}
	return account, o.Store.DeleteAccount(ctx, account.ID)
}

// Ban removes an account, and keeps its records from being uploaded under any other.
func (o Operator) Ban(ctx context.Context, name string) (store.Account, error) {
	account, err := o.find(ctx, name)
	if err != nil {
		return account, err
	}
	return account, o.Store.Ban(ctx, account)
}

// LiftBan lets the records that were banned under a name be uploaded again.
func (o Operator) LiftBan(ctx context.Context, name string) error {
	err := o.Store.LiftBan(ctx, name)
	if errors.Is(err, store.ErrNotFound) {
		err = api.Errorf(api.CodeNotFound, "no records are banned under the name %.40q", name)
	}
	return err
}
