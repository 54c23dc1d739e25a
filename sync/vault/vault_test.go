package vault_test

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"testing"

	"github.com/zalando/go-keyring"

	"emberdeep/sync/vault"
)

const server, token = "https://sync.test", "the-token"

func stored(t *testing.T) vault.Vault {
	v := vault.Vault{Dir: t.TempDir()}
	// A stale file that anyone can read must not be written into, nor shadow the keyring.
	if err := errors.Join(os.WriteFile(filepath.Join(v.Dir, vault.FileName), []byte("stale"), 0o644), v.Store(t.Context(), server, token)); err != nil {
		t.Fatal(err)
	}
	if got, err := v.Load(t.Context(), server); got != token {
		t.Fatalf("got %q and %v", got, err)
	}
	if _, err := v.Load(t.Context(), "https://other.test"); !errors.Is(err, vault.ErrEmpty) {
		t.Fatalf("another server's token: %v", err)
	}
	return v
}

func TestWithAKeyringNothingIsOnTheDisk(t *testing.T) {
	keyring.MockInit()
	v := stored(t)
	if files, _ := os.ReadDir(v.Dir); len(files) > 0 {
		t.Errorf("the folder holds %v", files)
	}
	if err := v.Forget(t.Context()); err != nil {
		t.Fatal(err)
	}
	if _, err := v.Load(t.Context(), server); !errors.Is(err, vault.ErrEmpty) {
		t.Errorf("once forgotten: %v", err)
	}
}

func TestWithoutOneTheFileIsTheUsersAlone(t *testing.T) {
	keyring.MockInitWithError(errors.New("no keyring"))
	info, err := os.Stat(filepath.Join(stored(t).Dir, vault.FileName))
	if err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
		t.Errorf("got %v and %v", info, err)
	}
}

func TestALockedKeyringIsNotTakenForAnEmptyOne(t *testing.T) {
	keyring.MockInit()
	v := stored(t)
	keyring.MockInitWithError(errors.New("locked"))
	if _, err := v.Load(t.Context(), server); !errors.Is(err, vault.ErrLocked) {
		t.Errorf("got %v", err)
	}
}

func TestForgettingATokenInTheFileLeavesTheKeyringAlone(t *testing.T) {
	keyring.MockInit()
	v := stored(t)
	if err := errors.Join(os.WriteFile(filepath.Join(v.Dir, vault.FileName), []byte(server+" newer"), 0o600), v.Forget(t.Context())); err != nil {
		t.Fatal(err)
	}
	if got, err := v.Load(t.Context(), server); got != token {
		t.Errorf("got %q and %v", got, err)
	}
}

func TestATokenFromTheFirstReleaseIsStillInTheKeyring(t *testing.T) {
	keyring.MockInit()
	v := vault.Vault{Dir: t.TempDir()}
	if err := keyring.Set("Emberdeep", v.Dir, server+" "+token); err != nil {
		t.Fatal(err)
	}
	if got, err := v.Load(t.Context(), server); got != token {
		t.Errorf("got %q and %v", got, err)
	}
}
