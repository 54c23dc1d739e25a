package api

import (
	"encoding/json"
	"strings"
	"time"
	"unicode/utf8"
)

// The lengths of names and passwords, in characters.
const (
	MinUsername = 2
	MaxUsername = 24
	MinPassword = 8
	MaxPassword = 256
)

// SessionLifetime is how long a token lasts without being used.
const SessionLifetime = 90 * 24 * time.Hour

// Credentials register an account, or log in to one.
type Credentials struct {
	Username string `json:"username"`
	Password string `json:"password"`
}

// CheckUsername returns the reason for which a name cannot be registered, or nil.
// Names are plain ASCII, so that none can pass for another.
func CheckUsername(name string) error { return checkName(name, MinUsername) }

// CheckBotName refuses a name that cannot mark a bot's runs. It is spelt as a username is, but may be shorter.
func CheckBotName(name string) error { return checkName(name, 1) }

func checkName(name string, shortest int) error {
	for _, r := range name {
		if !IsUsernameRune(r) {
			return Errorf(CodeInvalid, "a name has only the letters A to Z, digits, dots, dashes and underscores, not %q", r)
		}
	}
	if len(name) < shortest || len(name) > MaxUsername {
		return Errorf(CodeInvalid, "a name has %d to %d characters", shortest, MaxUsername)
	}
	if strings.ContainsAny(name[:1], "._-") {
		return Errorf(CodeInvalid, "a name starts with a letter or a digit")
	}
	return nil
}

// IsUsernameRune reports whether a name may hold a character.
func IsUsernameRune(r rune) bool {
	return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '.' || r == '_' || r == '-'
}

// FoldUsername returns the form in which names are compared.
func FoldUsername(name string) string { return strings.ToLower(strings.TrimSpace(name)) }

// CheckPassword returns the reason for which a password cannot be set, or nil.
func CheckPassword(password string) error {
	if n := utf8.RuneCountInString(password); n < MinPassword || n > MaxPassword {
		return Errorf(CodeInvalid, "a password has %d to %d characters", MinPassword, MaxPassword)
	}
	return nil
}

// Session is a signed-in account.
type Session struct {
	Token   string  `json:"token"`
	Account Account `json:"account"`
}

// Account is what a server knows of a player, besides their records.
type Account struct {
	Username    string     `json:"username"`        // in the case in which it was registered
	Email       string     `json:"email,omitempty"` // a verified address
	HasPassword bool       `json:"has_password"`
	Providers   []Provider `json:"providers"` // those linked to it
	Created     time.Time  `json:"created"`
	// Administrator is set if the player may approve new accounts.
	Administrator bool `json:"administrator,omitempty"`
}

// Owner is the account that a save belongs with. The client keeps it in the
// save, from the first sign-in.
//
// The same name is the same owner wherever it signs in, so a server may be
// wiped, restored or moved. Another name at the same address is another player,
// who is offered a fresh save. Another name at another address may be either,
// so the player is asked.
type Owner struct {
	Server   string `json:"server"` // its base URL
	Username string `json:"username"`
}

// Is reports whether other is certainly the same owner.
func (o Owner) Is(other Owner) bool { return FoldUsername(o.Username) == FoldUsername(other.Username) }

// PasswordChange sets a password.
type PasswordChange struct {
	Old string `json:"old"` // empty if the account has none
	New string `json:"new"`
}

// Deletion removes an account, its records and its places on the boards, for good.
type Deletion struct {
	Username string `json:"username"` // the account's own, as a confirmation
	Password string `json:"password"` // empty if the account has none
}

// Export is everything that a server holds about an account, but for its secrets' hashes.
type Export struct {
	Account     Account           `json:"account"`
	Identities  []Identity        `json:"identities"`
	Application Application       `json:"application"`
	SSHKeys     []SSHKey          `json:"ssh_keys"`
	Standing    Progress          `json:"standing"`
	World       WorldExport       `json:"shared_world"`
	Pit         []PitEntry        `json:"pit"`
	Records     []json.RawMessage `json:"records"`
}
