// Package vault keeps a session's token in the system keyring or, failing that,
// in a file that only the user can read.
package vault

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/zalando/go-keyring"

	"emberdeep/game/msg"
)

const (
	// service names the tokens that players have stored, so it never changes.
	service = "Emberdeep"
	// FileName is the token's file, where there is no keyring.
	FileName = "token"
	// keyringTimeout gives the player time to answer a prompt to unlock it.
	keyringTimeout = time.Minute
)

var (
	// ErrEmpty means that no token for that server is kept.
	ErrEmpty = msg.Text("this machine has no token for the server")
	// ErrLocked means that a token may be kept, in a keyring that is locked or absent.
	ErrLocked = msg.Text("the system keyring did not open: unlock it and sync again, or log out and in")
)

// Vault holds one token for the save in a folder, given by its absolute path.
// Its methods may wait for the keyring until their context ends.
type Vault struct{ Dir string }

func (v Vault) file() string { return filepath.Join(v.Dir, FileName) }

// Store keeps a server's token, in place of any other.
func (v Vault) Store(ctx context.Context, server, token string) error {
	secret := server + " " + token
	if err := os.Remove(v.file()); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if _, err := askKeyring(ctx, func() (string, error) { return "", keyring.Set(service, v.Dir, secret) }); err == nil {
		return nil
	}
	file, err := os.OpenFile(v.file(), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err == nil {
		_, err = file.WriteString(secret)
		err = errors.Join(err, file.Close())
	}
	if err != nil {
		return msg.New("the sign-in cannot be remembered: %s", err)
	}
	return nil
}

// Load returns a server's token, or [ErrEmpty]. It never returns another server's.
func (v Vault) Load(ctx context.Context, server string) (string, error) {
	text, err := os.ReadFile(v.file())
	secret := string(text)
	if err != nil {
		secret, err = askKeyring(ctx, func() (string, error) { return keyring.Get(service, v.Dir) })
	}
	if err != nil && !errors.Is(err, keyring.ErrNotFound) {
		return "", ErrLocked
	}
	if token, found := strings.CutPrefix(secret, server+" "); found {
		return strings.TrimSpace(token), nil
	}
	return "", ErrEmpty
}

// Forget removes the token. If that was in the file, the player is not asked to unlock the keyring.
func (v Vault) Forget(ctx context.Context) error {
	if err := os.Remove(v.file()); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	// This fails where the keyring is absent or stays locked, and nothing more can be done.
	_, _ = askKeyring(ctx, func() (string, error) { return "", keyring.Delete(service, v.Dir) })
	return nil
}

// askKeyring stops waiting for a call that cannot itself be stopped.
func askKeyring(ctx context.Context, call func() (string, error)) (string, error) {
	type answer struct {
		secret string
		err    error
	}
	ctx, cancel := context.WithTimeout(ctx, keyringTimeout)
	defer cancel()
	answers := make(chan answer, 1)
	go func() {
		a := answer{err: ErrLocked}
		defer func() {
			_ = recover() // the library panics if the session's bus goes away during a prompt
			answers <- a
		}()
		a.secret, a.err = call()
	}()
	select {
	case a := <-answers:
		return a.secret, a.err
	case <-ctx.Done():
		return "", ctx.Err()
	}
}
