package api_test

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"emberdeep/game/mode"
	"emberdeep/game/record"
	"emberdeep/sync/api"
)

func TestAnIndexDependsOnlyOnItsSet(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var index, fresh api.Index
		set := map[mode.RecordID]bool{}
		for _, step := range rapid.SliceOf(rapid.ByteMax(40)).Draw(t, "steps") {
			if id := record.IDOf([]byte{step / 2}); step%2 == 0 {
				index.Add(id)
				set[id] = true
			} else {
				index.Remove(id)
				delete(set, id)
			}
		}
		for _, id := range append(slices.Sorted(maps.Keys(set)), "", "not an ID") {
			fresh.Add(id)
		}
		var travelled api.Digest
		if text, err := json.Marshal(index.Digest()); err != nil || json.Unmarshal(text, &travelled) != nil {
			t.Fatalf("the digest does not travel: %s, %v", text, err)
		}
		if travelled != fresh.Digest() || travelled.Count != len(set) || !slices.Equal(index.Buckets(), fresh.Buckets()) {
			t.Fatalf("one set has the digests %v and %v", travelled, fresh.Digest())
		}
	})
}

func TestDifferenceIgnoresWhatCannotExist(t *testing.T) {
	var index api.Index
	mine, theirs := record.IDOf([]byte("mine")), record.IDOf([]byte("theirs"))
	index.Add(mine)
	download, upload := index.Difference(api.Listing{Buckets: []api.Bucket{
		{Number: -1}, {Number: api.Buckets}, {Number: api.BucketOf(mine)}, {Number: api.BucketOf(theirs), IDs: []mode.RecordID{theirs, "", "../x"}},
	}})
	if !slices.Equal(download, []mode.RecordID{theirs}) || !slices.Equal(upload, []mode.RecordID{mine}) {
		t.Errorf("to download: %v; to upload: %v", download, upload)
	}
}

func TestBatchLength(t *testing.T) {
	for _, c := range []struct{ n, size, want int }{{0, 1, 0}, {3, 1, 3}, {9999, 1, api.MaxBatchRecords}, {9, 300 << 10, 3}, {9, api.MaxBatchBytes, 1}} {
		if got := api.BatchLength(c.n, func(int) int { return c.size }); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}
