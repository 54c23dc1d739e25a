package accounts_test

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"encoding/pem"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/accounts"
	"emberdeep/syncserver/internal/limits"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/testenv"
)

// must returns a value that came with no error. An error fails the test, by a panic that shows where.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func open(t *testing.T, location string, activation api.Activation) (*accounts.Service, func(name string) store.AccountID) {
	db := must(store.Open(t.Context(), location))
	t.Cleanup(func() { must(0, db.Close()) })
	s := accounts.New(db, accounts.Config{
		Now: time.Now, HashCost: accounts.HashCost{MemoryKiB: 8, Passes: 1}, Activation: activation,
		SignIns: limits.NewLimiter[limits.Address](limits.Rate{}, "", time.Now),
	})
	return s, func(name string) store.AccountID {
		return must(s.Register(t.Context(), api.Credentials{Username: name, Password: "long enough"})).ID
	}
}

func publicOf(private crypto.Signer) ssh.PublicKey { return must(ssh.NewPublicKey(private.Public())) }

func newPrivate() ed25519.PrivateKey {
	_, private, err := ed25519.GenerateKey(nil)
	return must(private, err)
}

func line(key ssh.PublicKey) string { return strings.TrimSpace(string(ssh.MarshalAuthorizedKey(key))) }

func wantRefusal(t *testing.T, err error, words string) {
	t.Helper()
	if api.CodeOf(err) == "" || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want a refusal with %q", err, words)
	}
}

func TestEachTypeOfKeyOpensOnlyTheAccountsThatHaveIt(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, location string) {
		s, register := open(t, location, api.ActivationOpen)
		ctx, ada, bob := t.Context(), register("Ada"), register("Bob")
		keys := []ssh.PublicKey{publicOf(newPrivate()), publicOf(must(rsa.GenerateKey(rand.Reader, 2048)))}
		for _, curve := range []elliptic.Curve{elliptic.P256(), elliptic.P384(), elliptic.P521()} {
			keys = append(keys, publicOf(must(ecdsa.GenerateKey(curve, rand.Reader))))
		}
		for _, key := range keys {
			must(0, s.AddKey(ctx, bob, line(key))) // whoever pastes it first denies it to nobody
			must(0, s.AddKey(ctx, ada, "\uFEFF  "+line(key)+" my\x00 \x1blaptop\xff\r\n\r\n"))
			wantRefusal(t, s.AddKey(ctx, ada, line(key)), "already")
			if got := must(s.ByKey(ctx, "Bob", key)).ID; got != bob {
				t.Errorf("%s opened account %d for Bob", key.Type(), got)
			}
			must(0, s.RemoveKey(ctx, bob, ssh.FingerprintSHA256(key)))
			if got := must(s.ByKey(ctx, "ADA", key)).ID; got != ada {
				t.Errorf("%s opened account %d", key.Type(), got)
			}
			if got := must(s.Keys(ctx, ada)); len(got) != 1 || got[0].Key != line(key) || got[0].Comment != "my laptop\uFFFD" {
				t.Errorf("the keys are %+v", got)
			}
			_, err := s.ByKey(ctx, "Bob", key)
			wantRefusal(t, err, "wrong")

			must(0, s.RemoveKey(ctx, ada, ssh.FingerprintSHA256(key)))
			_, err = s.ByKey(ctx, "Ada", key)
			wantRefusal(t, err, "wrong")
		}
	})
}

func TestKeysAddedAtOnceStopAtTheLimit(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, location string) {
		s, register := open(t, location, api.ActivationOpen)
		ada := register("Ada")
		var adding sync.WaitGroup
		for range 16 {
			adding.Go(func() {
				if err := s.AddKey(t.Context(), ada, line(publicOf(newPrivate()))); err != nil {
					wantRefusal(t, err, "10 keys at most")
				}
			})
		}
		adding.Wait()
		if held := len(must(s.Keys(t.Context(), ada))); held != 10 {
			t.Errorf("the account has %d keys", held)
		}
	})
}

func TestWhatIsNotOneGoodKeyIsNamed(t *testing.T) {
	s, register := open(t, testenv.SQLite(t), api.ActivationOpen)
	ada, private := register("Ada"), newPrivate()
	good, certificate := line(publicOf(private)), &ssh.Certificate{Key: publicOf(private), CertType: ssh.UserCert, ValidPrincipals: []string{"Ada"}}
	must(0, certificate.SignCert(rand.Reader, must(ssh.NewSignerFromKey(private))))
	for text, words := range map[string]string{
		"":                                "not a public key",
		good[:50]:                         "not a public key",
		good + "\n" + good:                "one key at a time",
		`from="10.0.0.1" ` + good:         "options",
		line(certificate):                 "must be one of",
		"---- BEGIN SSH2 PUBLIC KEY ----": "ssh-keygen -i",

		line(publicOf(must(rsa.GenerateKey(rand.Reader, 1024)))):             "2048 bits",
		string(pem.EncodeToMemory(must(ssh.MarshalPrivateKey(private, "")))): "private key",
	} {
		wantRefusal(t, s.AddKey(t.Context(), ada, text), words)
	}
}

func TestAPendingAccountOpensToNeitherKeyNorPassword(t *testing.T) {
	s, register := open(t, testenv.SQLite(t), api.ActivationAdmin)
	key := publicOf(newPrivate())
	must(0, s.AddKey(t.Context(), register("Ada"), line(key)))
	_, err := s.ByKey(t.Context(), "Ada", key)
	wantRefusal(t, err, "approval")
	_, err = s.Check(t.Context(), api.Credentials{Username: "Ada", Password: "long enough"}, accounts.Source{})
	wantRefusal(t, err, "approval")
	_, err = s.Check(t.Context(), api.Credentials{Username: "Ada", Password: "only a guess"}, accounts.Source{})
	wantRefusal(t, err, "wrong")
}
