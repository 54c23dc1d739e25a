package store

import (
	"bytes"
	"compress/zlib"
	"context"
	"database/sql"
	"fmt"
	"io"
	"sync"

	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/sync/api"
)

// Record is an accepted record.
type Record struct {
	Owner AccountID
	Entry profile.Entry
	// Cost is the Souls that it took, with those of the purchases that it rests on.
	Cost int64
	// Body is left empty by the calls that do not say otherwise.
	Body Packed
}

// Packed is a record's written form, compressed.
type Packed struct {
	size int
	data []byte
}

// packers are reused because each holds about a megabyte.
var packers = sync.Pool{New: func() any {
	w, _ := zlib.NewWriterLevel(nil, zlib.BestSpeed) // the level is valid
	return w
}}

// Pack compresses a record, so that the work is done before a transaction begins.
func Pack(body []byte) Packed {
	var data bytes.Buffer
	w := packers.Get().(*zlib.Writer)
	defer packers.Put(w)
	w.Reset(&data)
	_, _ = w.Write(body) // a Buffer takes everything
	_ = w.Close()
	return Packed{size: len(body), data: data.Bytes()}
}

// Size returns the length of the record, unpacked.
func (p Packed) Size() int { return p.size }

// Unpack returns the record.
func (p Packed) Unpack() ([]byte, error) {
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

// Owners returns the account of each record that is stored.
func (s *Store) Owners(ctx context.Context, ids []mode.RecordID) (map[mode.RecordID]AccountID, error) {
	return owners(s.read(ctx), `SELECT id, account FROM records WHERE id IN (...)`, ids)
}

func owners[K ~string](c conn, query string, keys []K) (map[K]AccountID, error) {
	found := map[K]AccountID{}
	return found, eachIn(c, func(rows *sql.Rows) error {
		var key K
		var owner AccountID
		err := rows.Scan(&key, &owner)
		found[key] = owner
		return err
	}, query, keys)
}

// Record returns any account's record with its body, or [ErrNotFound].
func (s *Store) Record(ctx context.Context, id mode.RecordID) (Record, error) {
	if !api.ValidID(id) {
		return Record{}, ErrNotFound
	}
	return first(s.read(ctx), func(rows *sql.Rows) (r Record, err error) {
		err = rows.Scan(&r.Owner, &r.Cost, fromJSON[profile.Entry]{&r.Entry}, &r.Body.size, &r.Body.data)
		return r, err
	}, `SELECT account, cost, entry, size, body FROM records WHERE id = ?`, id)
}

// RecordIDs returns the first IDs of an account's records that sort after a
// prefix, in order. (Lower-case hex sorts alike in the common collations.)
func (s *Store) RecordIDs(ctx context.Context, account AccountID, after string, limit int) ([]mode.RecordID, error) {
	return collect(s.read(ctx), column[mode.RecordID],
		`SELECT id FROM records WHERE account = ? AND id > ? ORDER BY id LIMIT ?`, account, after, limit)
}

// Batch returns the first of the wanted records that an account has, as many
// as [api.BatchLength] allows, and how many of the IDs that has dealt with.
func (s *Store) Batch(ctx context.Context, account AccountID, wanted []mode.RecordID) (bodies [][]byte, done int, err error) {
	stored := map[mode.RecordID]Packed{}
	keep := func(rows *sql.Rows) error {
		var id mode.RecordID
		var owner AccountID
		var body Packed
		err := rows.Scan(&id, &owner, &body.size, &body.data)
		if owner == account {
			stored[id] = body
		}
		return err
	}
	if err := eachIn(s.read(ctx), keep, `SELECT id, account, size, NULL FROM records WHERE id IN (...)`, wanted); err != nil {
		return nil, 0, err
	}
	var held []mode.RecordID
	var ends []int
	for i, id := range wanted {
		if _, has := stored[id]; has {
			held, ends = append(held, id), append(ends, i)
		}
	}
	length := api.BatchLength(len(held), func(i int) int { return stored[held[i]].size })
	held, done = held[:length], append(ends, len(wanted))[length]

	clear(stored)
	if err := eachIn(s.read(ctx), keep, `SELECT id, account, size, body FROM records WHERE id IN (...)`, held); err != nil {
		return nil, 0, err
	}
	bodies = make([][]byte, 0, length)
	for _, id := range held {
		if packed, has := stored[id]; has { // unless the account was deleted meanwhile
			body, err := packed.Unpack()
			if err != nil {
				return nil, 0, err
			}
			bodies = append(bodies, body)
		}
	}
	return bodies, done, nil
}
