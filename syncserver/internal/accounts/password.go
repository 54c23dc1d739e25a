package accounts

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"
)

// HashCost is the work of hashing a password with Argon2id, in one lane.
type HashCost struct {
	MemoryKiB, Passes uint32
}

// StandardCost is OWASP's first recommendation.
var StandardCost = HashCost{MemoryKiB: 19 << 10, Passes: 2}

const (
	// hashHeader opens a hash in the PHC string format. The salt and the key follow.
	hashHeader = "$argon2id$v=19$m=%d,t=%d,p=1$"
	saltBytes  = 16
	keyBytes   = 32
)

// encode normalises the password, since keyboards differ in how they write an accent.
func (c HashCost) encode(password string, salt []byte) string {
	key := argon2.IDKey(norm.NFC.Bytes([]byte(password)), salt, c.Passes, c.MemoryKiB, 1, keyBytes)
	return fmt.Sprintf(hashHeader, c.MemoryKiB, c.Passes) +
		base64.RawStdEncoding.EncodeToString(salt) + "$" + base64.RawStdEncoding.EncodeToString(key)
}

func (c HashCost) hash(password string) string {
	salt := make([]byte, saltBytes)
	_, _ = rand.Read(salt) // it never fails
	return c.encode(password, salt)
}

func (s *Service) hash(ctx context.Context, password string) (hash string, err error) {
	err = s.hashing.Do(ctx, func() { hash = s.config.HashCost.hash(password) })
	return hash, err
}

// matches checks a password against a hash, at the hash's own cost. An empty
// hash matches nothing, and takes as long to say so.
func (c HashCost) matches(password, hash string) (ok bool, err error) {
	salt := make([]byte, saltBytes)
	if hash != "" {
		var rest string
		if _, err = fmt.Sscanf(hash, hashHeader+"%s", &c.MemoryKiB, &c.Passes, &rest); err == nil {
			encodedSalt, _, _ := strings.Cut(rest, "$")
			salt, err = base64.RawStdEncoding.DecodeString(encodedSalt)
		}
		if err != nil {
			return false, errors.New("a stored password hash is damaged")
		}
	}
	return subtle.ConstantTimeCompare([]byte(c.encode(password, salt)), []byte(hash)) == 1, nil
}

// SuggestPassword returns 80 random bits that are easy to type.
func SuggestPassword() string {
	text := strings.ToLower(rand.Text())
	return strings.Join([]string{text[:4], text[4:8], text[8:12], text[12:16]}, "-")
}
