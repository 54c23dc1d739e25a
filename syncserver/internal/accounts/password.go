package accounts

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"strings"

	"github.com/matthewhartstonge/argon2"
	"golang.org/x/text/unicode/norm"
)

// HashCost is the work of hashing a password with Argon2id, in one lane.
type HashCost struct {
	MemoryKiB, Passes uint32
}

// StandardCost is OWASP's first recommendation.
var StandardCost = HashCost{MemoryKiB: 19 << 10, Passes: 2}

// normalised returns a password in one form, since keyboards differ in how they write an accent.
func normalised(password string) []byte { return []byte(norm.NFC.String(password)) }

// hash returns a PHC string, which holds its own cost and salt.
func (c HashCost) hash(password string) (string, error) {
	config := argon2.DefaultConfig()
	config.MemoryCost, config.TimeCost, config.Parallelism = c.MemoryKiB, c.Passes, 1
	hash, err := config.HashEncoded(normalised(password))
	return string(hash), err
}

func (s *Service) hash(ctx context.Context, password string) (hash string, err error) {
	busy := s.hashing.Do(ctx, func() { hash, err = s.config.HashCost.hash(password) })
	return hash, cmp.Or(busy, err)
}

// matches checks a password against a hash. An empty hash matches nothing, and takes as long to say so.
func (c HashCost) matches(password, hash string) (bool, error) {
	if hash == "" {
		_, err := c.hash(password)
		return false, err
	}
	ok, err := argon2.VerifyEncoded(normalised(password), []byte(hash))
	if err != nil {
		return false, fmt.Errorf("a stored password hash is damaged: %w", err)
	}
	return ok, nil
}

// SuggestPassword returns 80 random bits that are easy to type.
func SuggestPassword() string {
	text := strings.ToLower(rand.Text())
	return strings.Join([]string{text[:4], text[4:8], text[8:12], text[12:16]}, "-")
}
