package server_test

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"emberdeep/game/mode"
	"emberdeep/game/record"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/limits"
	"emberdeep/syncserver/internal/playtest"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/testenv"
	"emberdeep/syncserver/servertest"
)

func difference(c apitest.Client, index *api.Index) (download, upload []mode.RecordID, pages int) {
	for comparison := (api.Comparison{Buckets: index.Buckets()}); pages == 0 || comparison.From > 0; pages++ {
		listing := apitest.Must[api.Listing](c, api.RouteCompare, comparison)
		down, up := index.Difference(listing)
		download, upload, comparison.From = append(download, down...), append(upload, up...), listing.Next
	}
	return download, upload, pages
}

func TestARestoredServerAndASaveFindWhatEachLacks(t *testing.T) {
	s, _, ada := start(t, servertest.Options{})
	runs := abandonedRuns(t, "ada", 300)
	ada.Accept(runs[1:]...)
	backup := s.Backup()
	ada.Accept(runs[0])
	s.Restore(backup)

	var save api.Index
	for _, r := range runs[:299] {
		save.Add(r.ID)
	}
	download, upload, _ := difference(ada, &save)
	if !slices.Equal(download, []mode.RecordID{runs[299].ID}) || !slices.Equal(upload, []mode.RecordID{runs[0].ID}) {
		t.Fatalf("to download: %v; to upload: %v", download, upload)
	}
	save.Add(record.IDOf(apitest.Must[api.Batch](ada, api.RouteDownload, api.Wanted{IDs: download}).Records[0]))
	if ada.Accept(runs[0]).Digest != save.Digest() {
		t.Error("the sets still differ")
	}
	if listing := apitest.Must[api.Listing](ada, api.RouteCompare, api.Comparison{Buckets: save.Buckets()}); len(listing.Buckets) > 0 {
		t.Errorf("%d buckets of equal sets are listed", len(listing.Buckets))
	}
}

func TestALongListingComesInPages(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, location string) {
		_, _, ada := start(t, servertest.Options{DB: location})
		var additions store.Additions
		var want []mode.RecordID
		for i, r := 0, (store.StoredRecord{Body: store.Compress(nil)}); i < 20_100; i++ {
			r.Entry.ID = record.IDOf([]byte(strconv.Itoa(i)))
			additions.Records, want = append(additions.Records, r), append(want, r.Entry.ID)
		}
		db, err := store.Open(t.Context(), location)
		if err != nil {
			t.Fatal(err)
		}
		account, err := db.AccountNamed(t.Context(), "ada")
		if err := errors.Join(err, db.AddRecords(t.Context(), account.ID, store.Lookups{}, func(store.Snapshot) store.Additions { return additions }), db.Close()); err != nil {
			t.Fatal(err)
		}
		slices.Sort(want)
		if got, _, pages := difference(ada, &api.Index{}); !slices.Equal(got, want) || pages != 2 {
			t.Errorf("%d of %d IDs came, in %d pages", len(got), len(want), pages)
		}
	})
}

func TestBadRequestsAreRefusedByName(t *testing.T) {
	_, _, ada := start(t, servertest.Options{})
	ada.Expect(api.CodeTooLarge, api.RouteUpload, api.Batch{Records: make([][]byte, api.MaxBatchRecords+1)})
	ada.Expect(api.CodeTooLarge, api.RouteUpload, api.Batch{Records: make([][]byte, 100*api.MaxBatchRecords)})
	ada.Expect(api.CodeTooLarge, api.RouteUpload, api.Batch{Records: [][]byte{make([]byte, api.MaxBatchBytes), {0}}})
	ada.Expect(api.CodeTooLarge, api.RouteDownload, api.Wanted{IDs: make([]mode.RecordID, api.MaxBatchRecords+1)})
	ada.Expect(api.CodeTooLarge, api.RouteLogin, credentials("Ada", strings.Repeat("a", api.MaxSmallBodyBytes)))
	ada.Expect(api.CodeInvalid, api.RouteDownload, api.Wanted{IDs: []mode.RecordID{"\x00"}})
	ada.Expect(api.CodeInvalid, api.RouteCompare, api.Comparison{})
	ada.Expect(api.CodeInvalid, api.RouteCompare, api.Comparison{Buckets: make([]api.Digest, api.Buckets), From: -1})
	ada.Expect(api.CodeInvalid, api.RouteUpload, []int{1})
	ada.Expect(api.CodeInvalid, api.RouteUpload, nil)
	ada.Expect(api.CodeNotFound, "GET /api/v2/sync", nil)
	ada.Expect("", api.RouteUpload, api.Batch{})

	undeclared := io.MultiReader(bytes.NewReader(make([]byte, api.MaxSmallBodyBytes+1)))
	if _, err := apitest.Send[api.Listing](ada, api.RouteCompare, undeclared); api.CodeOf(err) != api.CodeTooLarge {
		t.Errorf("a long body of no declared length: %v", err)
	}
}

func TestAnUploadThatDeclaresTooMuchIsRefusedUnread(t *testing.T) {
	_, _, ada := start(t, servertest.Options{})
	neverSent, writer := io.Pipe()
	defer writer.Close() //nolint:errcheck // It cannot fail.
	request, err := http.NewRequest(api.RouteUpload.Method(), ada.URL+api.RouteUpload.Path(), neverSent)
	if err != nil {
		t.Fatal(err)
	}
	request.ContentLength, request.Header = api.MaxBodyBytes+1, http.Header{api.TokenHeader: {ada.Token}, "Expect": {"100-continue"}}
	response, err := http.DefaultClient.Do(request)
	if err != nil || response.Body.Close() != nil || response.StatusCode != http.StatusRequestEntityTooLarge {
		t.Errorf("got %v, %v", response, err)
	}
}

func TestRatesAreLimitedUntilRetryAfter(t *testing.T) {
	policy := limits.Standard(1)
	for name, c := range map[string]struct {
		allowed int
		route   api.Route
		request any
	}{
		"an address":      {policy.Address.Burst - 1, api.RouteServer, nil},
		"an account":      {policy.Account.Burst, api.RouteAccount, nil},
		"sign-ins":        {policy.SignIns.Burst - 1, api.RouteRegister, credentials("", "")},
		"wrong passwords": {policy.OwnGuesses.Burst + policy.SharedGuesses.Burst, api.RouteLogin, credentials("ADA", "a guess")},
	} {
		t.Run(name, func(t *testing.T) {
			_, clock, ada := start(t, servertest.Options{Limits: limits.Standard(1)})
			wait := func() time.Duration {
				_, err := apitest.Call[struct{}](ada, c.route, c.request)
				if refusal, ok := errors.AsType[*api.Error](err); ok {
					return refusal.RetryAfter
				}
				return 0
			}
			for i := range c.allowed {
				if wait() > 0 {
					t.Fatalf("request %d of %d was refused", i+1, c.allowed)
				}
			}
			told := wait()
			if clock.Advance(told); told == 0 || wait() > 0 {
				t.Errorf("the next was told to wait %v, or was refused after it", told)
			}
		})
	}
}

func TestAYearOfflineSyncsWithinTheLimits(t *testing.T) {
	_, _, ada := start(t, servertest.Options{Limits: limits.Standard(1)}) // and its clock stands still, so nothing refills
	const runsADay = 20
	year := append(abandonedRuns(t, "year", 365*runsADay), playtest.NewMachine(t, "ada").Delve(1))
	for batch := range slices.Chunk(year, api.MaxBatchRecords) {
		ada.Accept(batch...)
	}
	if got := ada.Summary().Digest.Count; got != len(year) {
		t.Errorf("%d of %d records are stored", got, len(year))
	}
}
