package accounts

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/unicode/norm"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/store"
)

// Person is a player as a provider describes them.
type Person struct {
	api.Identity
	Name  string `json:"name"`
	Email string `json:"email"` // empty unless the provider has verified it
}

// AccountOf returns a person's account: the one that their identity is linked to,
// or else the one that has verified the same address, or else a new one. It may be pending.
func (s *Service) AccountOf(ctx context.Context, p Person) (account store.Account, err error) {
	p.Email = foldAddress(p.Email)
	// Each try starts afresh, since what was taken may be the name, or the identity by a doubled request.
	for _, name := range namesFor(p) {
		if account, err = s.findOrCreate(ctx, p, name); !errors.Is(err, store.ErrTaken) {
			break
		}
	}
	return account, err
}

func (s *Service) findOrCreate(ctx context.Context, p Person, name string) (store.Account, error) {
	if account, err := s.store.AccountWithIdentity(ctx, p.Identity); !errors.Is(err, store.ErrNotFound) {
		return account, err
	}
	switch account, err := s.store.AccountWithEmail(ctx, p.Email); {
	case err == nil:
		return account, s.store.Link(ctx, account.ID, p.Identity)
	case !errors.Is(err, store.ErrNotFound):
		return account, err
	}
	pending, err := s.pendingWithoutMail(p.Email)
	if err != nil {
		return store.Account{}, err
	}
	return s.store.CreateAccount(ctx, store.Account{Username: name, Email: p.Email, Created: s.config.Now(), Pending: pending}, p.Identity)
}

// namesFor returns names to try. They depend on the person alone, so a wiped
// server gives the same one again, and a save still knows its owner. Only the
// first word is used, since the boards are public.
func namesFor(p Person) []string {
	const longestStem = 12
	word, _, _ := strings.Cut(strings.TrimSpace(p.Name), " ")
	stem := strings.Map(func(r rune) rune {
		if api.IsUsernameRune(r) {
			return r
		}
		return -1
	}, norm.NFKD.String(word))
	if stem = strings.Trim(stem[:min(len(stem), longestStem)], "._-"); stem == "" {
		stem = "Delver"
	}
	sum := sha256.Sum256([]byte(string(p.Provider) + " " + p.Subject))
	var names []string
	for length := 2; length <= 5; length++ {
		names = append(names, fmt.Sprintf("%s-%x", stem, sum[:length]))
	}
	return names
}

// Link adds an identity to a signed-in player's account.
func (s *Service) Link(ctx context.Context, id store.AccountID, identity api.Identity) (store.Account, error) {
	account, err := s.store.Account(ctx, id)
	if err != nil {
		return account, err
	}
	if err := s.store.Link(ctx, id, identity); !errors.Is(err, store.ErrTaken) {
		return account, err
	}
	holder, err := s.store.AccountWithIdentity(ctx, identity)
	if err == nil && holder.ID != id {
		err = api.Errorf(api.CodeConflict, "that %s account is linked to another player", identity.Provider)
	}
	return account, err
}
