package store_test

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/record"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/testenv"
)

var noon = time.Date(2027, 3, 14, 12, 0, 0, 0, time.UTC)

// must returns a value that came with no error. An error fails the test, by a panic that shows where.
func must[T any](value T, err error) T {
	check(err)
	return value
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func open(t *testing.T, location string) *store.Store {
	s := must(store.Open(t.Context(), location))
	t.Cleanup(func() { check(s.Close()) })
	return s
}

func eachStore(t *testing.T, test func(*testing.T, *store.Store)) {
	testenv.EachDatabase(t, func(t *testing.T, location string) { test(t, open(t, location)) })
}

func create(t *testing.T, s *store.Store, name string, identities ...api.Identity) store.Account {
	return must(s.CreateAccount(t.Context(), store.Account{Username: name, Password: "hash", Created: noon}, identities...))
}

// addRecords stores bodies as an account's records, with whatever else the additions have.
func addRecords(t *testing.T, s *store.Store, account store.AccountID, p store.Additions, bodies ...[]byte) (ids []mode.RecordID) {
	for _, body := range bodies {
		r := store.StoredRecord{Body: store.Compress(body)}
		r.Entry.ID = record.IDOf(body)
		p.Records, ids = append(p.Records, r), append(ids, r.Entry.ID)
	}
	check(s.AddRecords(t.Context(), account, store.Lookups{}, func(store.Snapshot) store.Additions { return p }))
	return ids
}

func wantError(t *testing.T, what string, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func second[T any](_ T, err error) error { return err }

func TestNamesAddressesAndIdentitiesAreUnique(t *testing.T) {
	eachStore(t, func(t *testing.T, s *store.Store) {
		ctx, google := t.Context(), api.Identity{Provider: api.Google, Subject: "1"}
		ada := must(s.CreateAccount(ctx, store.Account{Username: "Ada", Email: "ada@example.org", Created: noon}, google))
		bo, _ := create(t, s, "bo"), create(t, s, "cy") // neither has an address
		for _, found := range []store.Account{
			must(s.AccountNamed(ctx, "aDA")), must(s.AccountWithEmail(ctx, ada.Email)), must(s.AccountWithIdentity(ctx, google)), must(s.Account(ctx, ada.ID)),
		} {
			if found != ada {
				t.Errorf("found %+v, want %+v", found, ada)
			}
		}
		wantError(t, "her name", second(s.CreateAccount(ctx, store.Account{Username: "ADA"})), store.ErrTaken)
		wantError(t, "her address", second(s.CreateAccount(ctx, store.Account{Username: "di", Email: ada.Email})), store.ErrTaken)
		wantError(t, "her identity", second(s.CreateAccount(ctx, store.Account{Username: "di"}, google)), store.ErrTaken)
		wantError(t, "linking her identity", s.Link(ctx, bo.ID, google), store.ErrTaken)
		for _, name := range []string{"di", "", "a\x00", "\xff", "' OR 1=1 --"} {
			wantError(t, fmt.Sprintf("the name %q", name), second(s.AccountNamed(ctx, name)), store.ErrNotFound)
		}
		wantError(t, "no address", second(s.AccountWithEmail(ctx, "")), store.ErrNotFound)
	})
}

func TestSessionsAndTickets(t *testing.T) {
	eachStore(t, func(t *testing.T, s *store.Store) {
		ctx, ada, later := t.Context(), create(t, s, "ada"), noon.Add(time.Hour)
		check(errors.Join(s.AddSession(ctx, ada, "kept", later), s.AddSession(ctx, ada, "other", later), s.SetPassword(ctx, ada, "new hash", "kept")))
		wantError(t, "the token that was kept", second(s.Session(ctx, "kept", noon)), nil)
		wantError(t, "the other", second(s.Session(ctx, "other", noon)), store.ErrNotFound)
		wantError(t, "a login that checked the old password", s.AddSession(ctx, ada, "slow", later), store.ErrNotFound)
		wantError(t, "an expired token", second(s.Session(ctx, "kept", later)), store.ErrNotFound)

		check(errors.Join(s.AddTicket(ctx, "once", []byte("payload"), later), s.AddTicket(ctx, "stale", []byte("x"), later)))
		if got := must(s.TakeTicket(ctx, "once", noon)); string(got) != "payload" {
			t.Errorf("the ticket holds %q", got)
		}
		wantError(t, "a ticket taken twice", second(s.TakeTicket(ctx, "once", noon)), store.ErrNotFound)
		wantError(t, "an expired ticket", second(s.TakeTicket(ctx, "stale", later)), store.ErrNotFound)

		check(s.Sweep(ctx, later))
		wantError(t, "a swept token", second(s.Session(ctx, "kept", noon)), store.ErrNotFound)
		wantError(t, "a swept ticket", second(s.TakeTicket(ctx, "stale", noon)), store.ErrNotFound)
	})
}

func TestBatchesAreBoundedAndInOrder(t *testing.T) {
	eachStore(t, func(t *testing.T, s *store.Store) {
		ada, bo := create(t, s, "ada"), create(t, s, "bo")
		bodies := [][]byte{[]byte("a"), []byte("b"), bytes.Repeat([]byte("c"), 3<<20), []byte("d")}
		ids, his := addRecords(t, s, ada.ID, store.Additions{}, bodies...), addRecords(t, s, bo.ID, store.Additions{}, []byte("his"))
		wanted, got := slices.Concat(his, ids, []mode.RecordID{record.IDOf(nil)}), [][]byte{}
		for _, length := range []int{2, 1, 1} {
			batch, done, err := s.Batch(t.Context(), ada.ID, wanted)
			if check(err); len(batch) != length {
				t.Fatalf("a batch has %d records, want %d", len(batch), length)
			}
			got, wanted = append(got, batch...), wanted[done:]
		}
		if len(wanted) > 0 || !slices.EqualFunc(got, bodies, bytes.Equal) {
			t.Errorf("the records came back changed, or %d were not dealt with", len(wanted))
		}
	})
}

func TestAdditionsAreAllOrNothing(t *testing.T) {
	eachStore(t, func(t *testing.T, s *store.Store) {
		ada, bo, claims := create(t, s, "ada"), create(t, s, "bo"), []dice.Seed{"NONCE"}
		addRecords(t, s, ada.ID, store.Additions{Claims: claims}, []byte("hers"))
		r := store.StoredRecord{Body: store.Compress(nil)}
		r.Entry.ID = record.IDOf(nil)
		err := s.AddRecords(t.Context(), bo.ID, store.Lookups{}, func(store.Snapshot) store.Additions {
			return store.Additions{Records: []store.StoredRecord{r}, Claims: claims}
		})
		wantError(t, "her nonce", err, store.ErrTaken)
		wantError(t, "the record that came with it", second(s.Record(t.Context(), r.Entry.ID)), store.ErrNotFound)
	})
}

func TestTiesFallToTheOtherSortsInOrder(t *testing.T) {
	eachStore(t, func(t *testing.T, s *store.Store) {
		ids := map[string]store.AccountID{}
		for name, v := range map[string][3]int64{ // floor, XP (level 2 is 250 to 784), Souls
			"aa": {9, 300, 1}, "bb": {9, 300, 2}, "cc": {9, 400, 0}, "dd": {5, 700, 2}, "ee": {4, 700, -3}, "ff": {3, 900, 2},
		} {
			var p store.Additions
			p.Ledger.Ranked, p.Ledger.Totals.Souls = store.Ranked{Floor: int(v[0]), XP: v[1]}, v[2]
			ids[name] = create(t, s, name).ID
			addRecords(t, s, ids[name], p, []byte(name))
		}
		for sort, want := range map[api.Sort]string{
			api.ByFloor: "cc bb aa dd ee ff", api.ByLevel: "ff cc bb aa dd ee", api.ByXP: "ff dd ee cc bb aa", api.BySouls: "bb dd ff aa cc ee",
		} {
			var names []string
			for i, top := range must(s.TopPlayers(t.Context(), sort, 10)) {
				names = append(names, top.Username)
				if own, ahead, err := s.PlayerOf(t.Context(), sort, ids[top.Username]); err != nil || own != top || ahead != i {
					t.Errorf("by %s, row %d is %+v with %d ahead: %v", sort, i+1, own, ahead, err)
				}
			}
			if got := strings.Join(names, " "); got != want {
				t.Errorf("by %s: %s, want %s", sort, got, want)
			}
		}
	})
}

func TestDeletingAnAccountLeavesNothingOfIt(t *testing.T) {
	eachStore(t, func(t *testing.T, s *store.Store) {
		ctx, google, board := t.Context(), api.Identity{Provider: api.Google, Subject: "1"}, store.BoardOf("dungeon", 1, 0)
		fill := func() store.Account {
			ada := create(t, s, "ada", google)
			check(s.AddSession(ctx, ada, "token", noon))
			addRecords(t, s, ada.ID, store.Additions{Claims: []dice.Seed{"NONCE"}, Scores: store.Scores{board: {Received: noon}}}, []byte("hers"))
			return ada
		}
		check(s.DeleteAccount(ctx, fill().ID))
		if rows := len(must(s.ListScores(ctx, board, store.Window{Limit: 10}))) + len(must(s.TopPlayers(ctx, api.ByXP, 10))); rows > 0 {
			t.Errorf("%d rows are still on the boards", rows)
		}
		fill() // every key is free again
	})
}

func TestInstancesMayStartTogether(t *testing.T) {
	location := testenv.Postgres(t)
	var starting sync.WaitGroup
	for range 3 {
		starting.Go(func() {
			if s, err := store.Open(t.Context(), location); err != nil {
				t.Error(err)
			} else {
				check(s.Close())
			}
		})
	}
	starting.Wait()
}

func TestWhatIsNotOursIsRefusedAndLeftAlone(t *testing.T) {
	with := func(location, statement string) string {
		db := must(sql.Open("sqlite", location))
		must(db.Exec(statement))
		check(db.Close())
		return location
	}
	text, newer := testenv.SQLite(t), testenv.SQLite(t)
	check(os.WriteFile(text, []byte(strings.Repeat("notes\n", 100)), 0o600))
	check(must(store.Open(t.Context(), newer)).Close())

	for location, want := range map[string]string{
		text: "not a database",
		with(testenv.SQLite(t), `CREATE TABLE records (id)`):                               "not a sync server's database",
		with(newer, `INSERT INTO server_versions (version_id, is_applied) VALUES (99, 1)`): "a newer server",
		"mysql://user:secret@db/name":                                                      "not mysql://",
		"postgres://user:secret@db:port/name":                                              "its address is not like",
	} {
		before, _ := os.ReadFile(location)
		_, err := store.Open(t.Context(), location)
		if after, _ := os.ReadFile(location); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "secret") || !bytes.Equal(before, after) {
			t.Errorf("%s: got %v, want %q and no change", location, err, want)
		}
	}
}
