package dice

import (
	"crypto/sha256"
	"encoding/base32"
	"strings"
	"time"
	"unicode"

	"emberdeep/game/msg"
)

// Seed decides every draw of a run. It is short text, made to be read out and typed.
type Seed string

// maxSeedLength is the most letters and digits that a seed may have.
const maxSeedLength = 32

const (
	codeLength = 12
	// codeAlphabet is Crockford's: it has no I, L, O or U to misread.
	codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
)

var (
	codeEncoding = base32.NewEncoding(codeAlphabet)
	lookalikes   = strings.NewReplacer("O", "0", "I", "1", "L", "1")
)

// Hashed returns the seed of a secret nonce, as in "7K2M-Q9XD-41BC". Its 60
// bits keep the nonce from being found again from a shared seed.
func Hashed(nonce string) Seed {
	sum := sha256.Sum256([]byte(nonce))
	return grouped(codeEncoding.EncodeToString(sum[:])[:codeLength])
}

// Daily returns the seed of the UTC day that holds the instant, as in "2026-12-25".
func Daily(instant time.Time) Seed {
	return Seed(instant.UTC().Format(time.DateOnly))
}

// IsDaily reports whether s is some day's seed. Such seeds sort by date.
func (s Seed) IsDaily() bool {
	_, err := time.Parse(time.DateOnly, string(s))
	return err == nil
}

// ParseSeed reads a typed seed. Case, spaces and dashes do not matter.
func ParseSeed(typed string) (Seed, error) {
	var plain strings.Builder
	for _, r := range strings.ToUpper(typed) {
		switch {
		case 'A' <= r && r <= 'Z', '0' <= r && r <= '9':
			plain.WriteRune(r)
		case !unicode.IsSpace(r) && !unicode.Is(unicode.Dash, r):
			return "", msg.New("a seed has only the letters A to Z and digits, not %q", r)
		}
	}
	text := plain.String()
	if day, err := time.Parse("20060102", text); err == nil {
		return Daily(day), nil
	}
	switch {
	case text == "":
		return "", msg.Text("a seed needs at least one letter or digit")
	case len(text) > maxSeedLength:
		return "", msg.New("a seed has at most %d letters and digits", maxSeedLength)
	case len(text) == codeLength:
		return grouped(lookalikes.Replace(text)), nil
	}
	return Seed(text), nil
}

func grouped(code string) Seed {
	return Seed(code[:4] + "-" + code[4:8] + "-" + code[8:])
}
