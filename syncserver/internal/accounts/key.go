package accounts

import (
	"context"
	"crypto/rsa"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/store"
)

// MaxKeys is the most SSH keys that an account has.
const MaxKeys = 10

const (
	minRSABits    = 2048
	maxKeyComment = 100 // characters; the rest is dropped
)

var keyTypes = []string{ssh.KeyAlgoED25519, ssh.KeyAlgoRSA, ssh.KeyAlgoECDSA256, ssh.KeyAlgoECDSA384, ssh.KeyAlgoECDSA521}

var errWrongKey = api.Errorf(api.CodeWrongPassword, "the name or the key is wrong")

// ByKey returns the named account, if it is active and has the key. It charges
// no limit, since a client offers every key that it holds.
func (s *Service) ByKey(ctx context.Context, name string, key ssh.PublicKey) (store.Account, error) {
	account, err := s.store.AccountWithKey(ctx, name, ssh.FingerprintSHA256(key))
	if errors.Is(err, store.ErrNotFound) {
		err = errWrongKey
	}
	return s.admit(account, err)
}

// Keys returns an account's SSH keys, oldest first.
func (s *Service) Keys(ctx context.Context, id store.AccountID) ([]api.SSHKey, error) {
	return s.store.Keys(ctx, id)
}

// AddKey gives an account the key in the text of a .pub file.
func (s *Service) AddKey(ctx context.Context, id store.AccountID, text string) error {
	key, err := parseKey(text)
	if err != nil {
		return err
	}
	key.Added = s.config.Now()
	switch err := s.store.AddKey(ctx, id, key, MaxKeys); {
	case errors.Is(err, store.ErrTooManyKeys):
		return api.Errorf(api.CodeInvalid, "an account has %d keys at most: remove one first", MaxKeys)
	case errors.Is(err, store.ErrTaken):
		return api.Errorf(api.CodeConflict, "you have added that key already")
	default:
		return err
	}
}

// RemoveKey takes a key from an account, if it has it.
func (s *Service) RemoveKey(ctx context.Context, id store.AccountID, fingerprint string) error {
	return s.store.RemoveKey(ctx, id, plainText(fingerprint))
}

// IsPrivateKey reports whether some text holds the half of a key that must stay secret.
func IsPrivateKey(text string) bool {
	return strings.Contains(text, "PRIVATE KEY-") || strings.Contains(text, "PuTTY-User-Key-File")
}

func parseKey(text string) (api.SSHKey, error) {
	refuse := func(format string, args ...any) (api.SSHKey, error) {
		return api.SSHKey{}, api.Errorf(api.CodeInvalid, format, args...)
	}
	key, comment, options, rest, err := ssh.ParseAuthorizedKey([]byte(strings.TrimPrefix(text, "\uFEFF")))
	_, _, _, _, noSecond := ssh.ParseAuthorizedKey(rest)
	switch {
	case IsPrivateKey(text):
		return refuse("that is a private key, which should never leave your machine: it was not kept; paste the file that ends in .pub")
	case strings.Contains(text, "BEGIN SSH2 PUBLIC KEY"):
		return refuse("that key is in the SSH2 format: paste what ssh-keygen -i -f FILE prints")
	case err != nil:
		return refuse("that is not a public key: paste the one line of a file such as ~/.ssh/id_ed25519.pub")
	case noSecond == nil:
		return refuse("add one key at a time")
	case len(options) > 0:
		return refuse("options before a key would not be honoured: begin the line at %s", key.Type())
	case !slices.Contains(keyTypes, key.Type()):
		return refuse("the key's type is %s, and must be one of %s", key.Type(), strings.Join(keyTypes, ", "))
	case isWeakRSA(key):
		return refuse("an RSA key needs at least %d bits", minRSABits)
	}
	return api.SSHKey{
		Fingerprint: ssh.FingerprintSHA256(key),
		Key:         strings.TrimSpace(string(ssh.MarshalAuthorizedKey(key))),
		Comment:     fmt.Sprintf("%.*s", maxKeyComment, plainText(comment)),
	}, nil
}

func isWeakRSA(key ssh.PublicKey) bool {
	plain, ok := key.(ssh.CryptoPublicKey)
	if !ok {
		return false
	}
	public, ok := plain.CryptoPublicKey().(*rsa.PublicKey)
	return ok && public.N.BitLen() < minRSABits
}
