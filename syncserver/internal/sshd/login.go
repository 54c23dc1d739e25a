package sshd

import (
	"errors"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/accounts"
	"emberdeep/syncserver/internal/middleware"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/terminal"
)

// maxLoginTries lets an agent offer many keys before a password is tried.
const maxLoginTries = 20

// These are the library's defaults, without those that use SHA-1.
var (
	keyExchanges = []string{
		gossh.KeyExchangeMLKEM768X25519, gossh.KeyExchangeCurve25519,
		gossh.KeyExchangeECDHP256, gossh.KeyExchangeECDHP384, gossh.KeyExchangeECDHP521, gossh.KeyExchangeDH14SHA256,
	}
	macs = []string{gossh.HMACSHA256ETM, gossh.HMACSHA512ETM, gossh.HMACSHA256, gossh.HMACSHA512}
)

// accountKey finds the account among a connection's permissions. Those are of
// the attempt that succeeded, whatever else the client has offered.
type accountKey struct{}

func accountOf(conn *gossh.ServerConn) store.Account {
	account, _ := conn.Permissions.ExtraData[accountKey{}].(store.Account)
	return account
}

func (s *Server) authentication(ctx ssh.Context) *gossh.ServerConfig {
	return &gossh.ServerConfig{
		Config:                  gossh.Config{KeyExchanges: keyExchanges, MACs: macs},
		PublicKeyAuthAlgorithms: gossh.SupportedAlgorithms().PublicKeyAuths,

		MaxAuthTries: maxLoginTries,
		PasswordCallback: func(conn gossh.ConnMetadata, password []byte) (*gossh.Permissions, error) {
			from := accounts.Source{Address: middleware.AddressOfPeer(conn.RemoteAddr())}
			return s.verdict(s.config.Accounts.Check(ctx, api.Credentials{Username: conn.User(), Password: string(password)}, from))
		},
		PublicKeyCallback: func(conn gossh.ConnMetadata, key gossh.PublicKey) (*gossh.Permissions, error) {
			return s.verdict(s.config.Accounts.ByKey(ctx, conn.User(), key))
		},
	}
}

// verdict lets an account in, or else tells the client what a player could act on.
func (s *Server) verdict(account store.Account, err error) (*gossh.Permissions, error) {
	switch refusal, known := errors.AsType[*api.Error](err); {
	case err == nil:
		return &gossh.Permissions{ExtraData: map[any]any{accountKey{}: account}}, nil
	case !known:
		s.config.Log.Error("a login could not be checked", "error", err)
	case refusal.Code == api.CodeRateLimited, refusal.Code == api.CodeForbidden:
		return nil, &gossh.BannerError{Err: err, Message: terminal.Sentence(refusal) + "\n"}
	}
	return nil, err
}
