package web

import (
	"context"
	"crypto/aes"
	"crypto/cipher"
	"crypto/sha256"
	"encoding/json"
)

// secret is known to one browser alone. It names a ticket and encrypts it,
// so that neither the database nor a backup shows the session or the password inside.
type secret string

func (key secret) cipher() cipher.AEAD {
	sum := sha256.Sum256([]byte("key of " + key))
	block, _ := aes.NewCipher(sum[:])              // the length is right
	aead, _ := cipher.NewGCMWithRandomNonce(block) // the block is AES
	return aead
}

func seal[T answer | welcomeView](key secret, value T) []byte {
	text, _ := json.Marshal(value) // both have only strings
	return key.cipher().Seal(nil, nil, text, nil)
}

// readSealed returns what a secret's ticket holds, or store.ErrNotFound.
func readSealed[T answer | welcomeView](ctx context.Context, s *Site, key secret) (value T, err error) {
	text, err := s.config.Store.Ticket(ctx, string(key), s.config.Now())
	if err == nil {
		text, err = key.cipher().Open(nil, nil, text, nil)
	}
	if err == nil {
		err = json.Unmarshal(text, &value)
	}
	return value, err
}
