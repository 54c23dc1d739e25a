package api

import (
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"emberdeep/game/mode"
)

// Buckets is the number of parts that a set is compared in: one for each first byte of an ID.
const Buckets = 256

// ValidID reports whether id has the form of a record's name.
func ValidID(id mode.RecordID) bool {
	return len(id) == 2*sha256.Size && strings.Trim(string(id), "0123456789abcdef") == ""
}

// BucketOf returns the bucket of a valid ID.
func BucketOf(id mode.RecordID) int {
	number, _ := strconv.ParseUint(string(id[:2]), 16, 8)
	return int(number)
}

// Digest stands for a set of records, whatever their order. The zero Digest is the empty set.
type Digest struct {
	Count int `json:"count"`
	Sum   Sum `json:"sum"`
}

// Sum is the exclusive or of IDs. It travels as hex.
type Sum [sha256.Size]byte

// Add counts a valid ID that is not yet in the set.
func (d *Digest) Add(id mode.RecordID) {
	d.Count++
	d.Sum.toggle(id)
}

func (d *Digest) remove(id mode.RecordID) {
	d.Count--
	d.Sum.toggle(id)
}

func (s *Sum) toggle(id mode.RecordID) {
	var bits Sum
	_, _ = hex.Decode(bits[:], []byte(id)) // the ID is valid
	subtle.XORBytes(s[:], s[:], bits[:])
}

// MarshalText implements [encoding.TextMarshaler].
func (s Sum) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Sum) UnmarshalText(text []byte) error {
	if !ValidID(mode.RecordID(text)) {
		return fmt.Errorf("a sum is %d lower-case hex digits", 2*len(s))
	}
	_, err := hex.Decode(s[:], text)
	return err
}

// Index is a set of IDs that keeps its digests up to date. The zero Index is
// empty. It is not safe for concurrent use.
type Index struct {
	whole   Digest
	digests [Buckets]Digest
	ids     [Buckets]map[mode.RecordID]struct{}
}

// Has reports whether an ID is in the set.
func (x *Index) Has(id mode.RecordID) bool {
	if !ValidID(id) {
		return false
	}
	_, has := x.ids[BucketOf(id)][id]
	return has
}

// Add puts an ID in the set, unless it is there or is not valid.
func (x *Index) Add(id mode.RecordID) {
	if !ValidID(id) || x.Has(id) {
		return
	}
	bucket := BucketOf(id)
	if x.ids[bucket] == nil {
		x.ids[bucket] = map[mode.RecordID]struct{}{}
	}
	x.ids[bucket][id] = struct{}{}
	x.digests[bucket].Add(id)
	x.whole.Add(id)
}

// Remove takes an ID out of the set, if it is there.
func (x *Index) Remove(id mode.RecordID) {
	if x.Has(id) {
		bucket := BucketOf(id)
		delete(x.ids[bucket], id)
		x.digests[bucket].remove(id)
		x.whole.remove(id)
	}
}

// Digest returns the digest of the whole set.
func (x *Index) Digest() Digest { return x.whole }

// Buckets returns the digest of each bucket, for a [Comparison].
func (x *Index) Buckets() []Digest { return slices.Clone(x.digests[:]) }

// Difference returns, in the buckets listed, the IDs that only the server has
// and those that only the index has. It ignores IDs and buckets that cannot exist.
func (x *Index) Difference(listing Listing) (download, upload []mode.RecordID) {
	for _, bucket := range listing.Buckets {
		if bucket.Number < 0 || bucket.Number >= Buckets {
			continue
		}
		onlyHere := maps.Clone(x.ids[bucket.Number])
		for _, id := range bucket.IDs {
			delete(onlyHere, id)
			if ValidID(id) && !x.Has(id) {
				download = append(download, id)
			}
		}
		upload = append(upload, slices.Sorted(maps.Keys(onlyHere))...)
	}
	return download, upload
}
