package accounts

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"strings"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/limits"
	"emberdeep/syncserver/internal/store"
)

// Source is where a login comes from.
type Source struct {
	Address limits.Address
	// Device is what [Service.DeviceToken] gave at an earlier login, if the caller has kept it.
	Device string
}

// Check returns the active account that the credentials open. It answers alike
// for a wrong name and a wrong password, and says that an account is pending only to its owner.
func (s *Service) Check(ctx context.Context, c api.Credentials, from Source) (store.Account, error) {
	account, err := s.store.AccountNamed(ctx, c.Username)
	if errors.Is(err, store.ErrNotFound) {
		account.Username = c.Username
	} else if err != nil {
		return store.Account{}, err
	}
	perAddress, guesser := s.config.SignIns, from.Address.Network()
	if isDeviceOf(account, from.Device) {
		perAddress, guesser = s.knownCallers, from.Device
	}
	if err := perAddress.Take(from.Address); err != nil {
		return store.Account{}, err
	}
	return s.admit(account, s.checkPassword(ctx, account, c.Password, guesser, errWrongLogin))
}

// confirm asks a signed-in player for their password, if they have one.
func (s *Service) confirm(ctx context.Context, caller Caller, password string, ifWrong error) (store.Account, error) {
	if err := s.knownCallers.Take(caller.Address); err != nil {
		return store.Account{}, err
	}
	account, err := s.store.Account(ctx, caller.Account)
	if err == nil && account.Password != "" {
		err = s.checkPassword(ctx, account, password, caller.Token, ifWrong)
	}
	return account, err
}

// checkPassword counts a wrong password against the guesser, as [limits.Guess] describes.
func (s *Service) checkPassword(ctx context.Context, account store.Account, password, guesser string, ifWrong error) (err error) {
	guess := limits.Guess{Name: nameKey(account.Username), By: guesser}
	// The limit is checked in the guess's own turn, or a whole queue of them would pass before the first was counted.
	busy := s.hashing.Do(ctx, func() {
		if err = s.guesses.Check(guess); err != nil {
			return
		}
		var right bool
		if right, err = s.config.HashCost.matches(password, account.Password); err == nil && !right {
			s.guesses.Wrong(guess)
			err = ifWrong
		}
	})
	return cmp.Or(busy, err)
}

// nameKey returns any text that was given as a name, folded and short enough for a limiter to keep.
func nameKey(name string) string {
	return fmt.Sprintf("%.*s", api.MaxUsername+1, api.FoldUsername(name))
}

// DeviceToken returns proof that its holder once signed in to an account. It
// opens nothing, but it tells the holder from a stranger at the same address.
// A change of password voids it.
func (s *Service) DeviceToken(ctx context.Context, id store.AccountID) (string, error) {
	account, err := s.store.Account(ctx, id)
	return deviceToken(account, rand.Text()), err
}

// deviceToken signs a nonce with the password's hash, whose salt only the server knows.
func deviceToken(account store.Account, nonce string) string {
	mac := hmac.New(sha256.New, []byte(account.Password))
	mac.Write([]byte(nonce))
	return fmt.Sprintf("%s.%x", nonce, mac.Sum(nil))
}

func isDeviceOf(account store.Account, token string) bool {
	nonce, _, _ := strings.Cut(token, ".")
	return hmac.Equal([]byte(token), []byte(deviceToken(account, nonce))) && account.Password != ""
}
