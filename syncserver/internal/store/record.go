package store

import (
	"bytes"
	"compress/zlib"
	"context"
	"fmt"
	"io"
	"sync"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/sync/api"
)

// StoredRecord is an accepted record.
type StoredRecord struct {
	Owner AccountID
	Entry profile.Entry
	// Cost is the Souls that it took, with those of the purchases that it rests on.
	Cost int64
	// Body is left empty by the calls that do not say otherwise.
	Body Compressed
}

// Compressed is a record's written form, compressed.
type Compressed struct {
	size int
	data []byte
}

// compressors are reused because each holds about a megabyte.
var compressors = sync.Pool{New: func() any {
	w, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // the level is valid
	return w
}}

// Compress compresses a record, so that the work is done before a transaction begins.
func Compress(body []byte) Compressed {
	var data bytes.Buffer
	w := compressors.Get().(*zlib.Writer)
	defer compressors.Put(w)
	w.Reset(&data)
	_, _ = w.Write(body) // a Buffer takes everything
	_ = w.Close()
	return Compressed{size: len(body), data: data.Bytes()}
}

// Size returns the length of the record, decompressed.
func (p Compressed) Size() int { return p.size }

// Decompress returns the record.
func (p Compressed) Decompress() ([]byte, error) {
	body := make([]byte, p.size)
	r, err := zlib.NewReader(bytes.NewReader(p.data))
	if err == nil {
		_, err = io.ReadFull(r, body)
	}
	if err != nil {
		return nil, fmt.Errorf("a stored record is damaged: %w", err)
	}
	return body, nil
}

// Owners returns the account of each record that is stored, or [Banned].
func (s *Store) Owners(ctx context.Context, ids []mode.RecordID) (map[mode.RecordID]AccountID, error) {
	return owners(s.read(ctx), `SELECT id, account FROM records WHERE id IN (?)`, selectBannedRecords, ids)
}

// claimOwners returns the account that first showed each of some hashed nonces, or [Banned].
func (c conn) claimOwners(hashes []dice.Seed) (map[dice.Seed]AccountID, error) {
	return owners(c, `SELECT nonce_hash AS id, account FROM claims WHERE nonce_hash IN (?)`,
		`SELECT nonce_hash FROM banned_claims WHERE nonce_hash IN (?)`, hashes)
}

const selectBannedRecords = `SELECT id FROM banned_records WHERE id IN (?)`

// owners reads the bans last, so that it misses nothing that is banned between its two queries.
func owners[ID comparable](c conn, selectOwned, selectBanned string, ids []ID) (map[ID]AccountID, error) {
	rows, err := listIn[struct {
		ID      ID
		Account AccountID
	}](c, selectOwned, ids)
	if err != nil {
		return nil, err
	}
	found := map[ID]AccountID{}
	for _, row := range rows {
		found[row.ID] = row.Account
	}
	banned, err := listIn[ID](c, selectBanned, ids)
	for _, id := range banned {
		found[id] = Banned
	}
	return found, err
}

// recordRow is any of the columns of a record.
type recordRow struct {
	ID      mode.RecordID
	Account AccountID
	Cost    int64
	Entry   jsonColumn[profile.Entry]
	Size    int
	Body    []byte
}

func (r recordRow) record() StoredRecord {
	return StoredRecord{Owner: r.Account, Entry: r.Entry.value, Cost: r.Cost, Body: Compressed{size: r.Size, data: r.Body}}
}

func (c conn) recordsWith(columns string, ids []mode.RecordID) (map[mode.RecordID]StoredRecord, error) {
	rows, err := listIn[recordRow](c, `SELECT id, account, `+columns+` FROM records WHERE id IN (?)`, ids)
	found := map[mode.RecordID]StoredRecord{}
	for _, row := range rows {
		found[row.ID] = row.record()
	}
	return found, err
}

// records returns those of some records that any account has, without
// their bodies. Of a banned record there is only its owner, [Banned].
func (c conn) records(ids []mode.RecordID) (map[mode.RecordID]StoredRecord, error) {
	found, err := c.recordsWith("cost, entry", ids)
	if err != nil {
		return nil, err
	}
	banned, err := listIn[mode.RecordID](c, selectBannedRecords, ids)
	for _, id := range banned {
		found[id] = StoredRecord{Owner: Banned}
	}
	return found, err
}

// Record returns any account's record with its body, or [ErrNotFound].
func (s *Store) Record(ctx context.Context, id mode.RecordID) (StoredRecord, error) {
	if !api.ValidID(id) {
		return StoredRecord{}, ErrNotFound
	}
	row, err := get[recordRow](s.read(ctx), `SELECT account, cost, entry, size, body FROM records WHERE id = ?`, id)
	return row.record(), err
}

// RecordIDs returns the first IDs of an account's records that sort after a
// prefix, in order. (Lower-case hex sorts alike in the common collations.)
func (s *Store) RecordIDs(ctx context.Context, account AccountID, after string, limit int) ([]mode.RecordID, error) {
	return list[mode.RecordID](s.read(ctx),
		`SELECT id FROM records WHERE account = ? AND id > ? ORDER BY id LIMIT ?`, account, after, limit)
}

// Batch returns the first of the wanted records that an account has, as many
// as [api.BatchLength] allows, and how many of the IDs that has dealt with.
func (s *Store) Batch(ctx context.Context, account AccountID, wanted []mode.RecordID) (bodies [][]byte, done int, err error) {
	stored, err := s.read(ctx).recordsWith("size", wanted)
	if err != nil {
		return nil, 0, err
	}
	var held []mode.RecordID
	var ends []int
	for i, id := range wanted {
		if r, has := stored[id]; has && r.Owner == account {
			held, ends = append(held, id), append(ends, i)
		}
	}
	length := api.BatchLength(len(held), func(i int) int { return stored[held[i]].Body.size })
	held, done = held[:length], append(ends, len(wanted))[length]

	if stored, err = s.read(ctx).recordsWith("size, body", held); err != nil {
		return nil, 0, err
	}
	bodies = make([][]byte, 0, length)
	for _, id := range held {
		if r, has := stored[id]; has && r.Owner == account { // unless the account was deleted meanwhile
			body, err := r.Body.Decompress()
			if err != nil {
				return nil, 0, err
			}
			bodies = append(bodies, body)
		}
	}
	return bodies, done, nil
}
