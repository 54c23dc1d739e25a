package dice

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"maps"
	"slices"
	"sort"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
)

// Secret decides every draw of a ranked daily. It never leaves the server.
type Secret string

// Revealed is the keys of some of a [Secret]'s streams: enough to play again the
// choices that opened them, and of no help in guessing any other stream.
//
// It is a tilde and then, in order, each stream's name and key in base64.
type Revealed string

const (
	revealedMark = "~"
	dealerMark   = "#"
	nameLength   = 8
	entryLength  = nameLength + 12
	// maxRevealed is far more streams than the longest ranked daily opens.
	maxRevealed = 1 << 16
)

// Seed returns a seed whose streams are the revealed ones. Any other stream of it owes nothing to the secret.
func (r Revealed) Seed() Seed { return Seed(r) }

// Check returns the reason for which r cannot have come from a [Dealer], or nil.
func (r Revealed) Check() error {
	entries, marked := strings.CutPrefix(string(r), revealedMark)
	if marked && len(entries)%entryLength == 0 && len(entries) <= maxRevealed*entryLength {
		if _, err := base64.RawURLEncoding.DecodeString(entries); err == nil {
			return nil
		}
	}
	return errors.New("its dice are not as a server writes them")
}

// entry returns a stream's name and key, or only its name if it has not been revealed.
func (r Revealed) entry(name string) string {
	entries := string(r[len(revealedMark):])
	i, found := sort.Find(len(entries)/entryLength, func(i int) int {
		return strings.Compare(name, entries[i*entryLength:][:nameLength])
	})
	if !found {
		return name
	}
	return entries[i*entryLength:][:entryLength]
}

// Dealer plays a secret's streams, and notes which are opened. Use it from one goroutine.
type Dealer struct {
	secret Secret
	seed   Seed
	opened map[string]string // each stream's entry, by its name
}

// A run holds its seed as text, so a dealer's seed is its number in this table until it is closed.
var (
	dealers     sync.Map // Seed → *Dealer
	dealersMade atomic.Int64
)

// NewDealer returns a dealer, which the caller must close.
func NewDealer(secret Secret) *Dealer {
	d := &Dealer{secret: secret, seed: Seed(dealerMark + strconv.FormatInt(dealersMade.Add(1), 10)), opened: map[string]string{}}
	dealers.Store(d.seed, d)
	return d
}

// Seed returns the seed to start a run from. It says nothing of the secret.
func (d *Dealer) Seed() Seed { return d.seed }

// Revealed returns the keys of the streams that have been opened so far.
func (d *Dealer) Revealed() Revealed {
	return Revealed(revealedMark + strings.Join(slices.Sorted(maps.Values(d.opened)), ""))
}

// Close ends the dealer's seed.
func (d *Dealer) Close() { dealers.Delete(d.seed) }

func (d *Dealer) entry(name string) string {
	if d.opened[name] == "" {
		mac := hmac.New(sha256.New, []byte(d.secret))
		mac.Write([]byte(name))
		d.opened[name] = name + base64.RawURLEncoding.EncodeToString(mac.Sum(nil))[:entryLength-nameLength]
	}
	return d.opened[name]
}

// isSecret reports whether the seed is a [Dealer]'s or a [Revealed]. No seed that can be typed is either.
func (s Seed) isSecret() bool {
	return strings.HasPrefix(string(s), revealedMark) || strings.HasPrefix(string(s), dealerMark)
}

// secretKey returns the key of a stream, given the hash of its purpose and indexes.
func (s Seed) secretKey(label [sha256.Size]byte) [sha256.Size]byte {
	name := base64.RawURLEncoding.EncodeToString(label[:])[:nameLength]
	if dealer, dealing := dealers.Load(s); dealing {
		return sha256.Sum256([]byte(dealer.(*Dealer).entry(name)))
	}
	return sha256.Sum256([]byte(Revealed(s).entry(name)))
}
