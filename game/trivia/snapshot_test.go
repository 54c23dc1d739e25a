package trivia_test

import "testing"

func TestADamagedSnapshotIsRefused(t *testing.T) {
	for snapshot, reason := range map[string]string{
		`{}`:                                  "no phase",
		`{"phase":"asking"}`:                  "nobody's turn",
		`{"phase":"answered","players":[{}]}`: "question is missing",
		`{"phase":"trapped","players":[{}]}`:  "room is missing",
		`{"phase":"rolling","players":[{}],"options":{"expedition":true}}`: "board is missing",
	} {
		_, err := rules.Restore([]byte(snapshot))
		wantError(t, err, reason)
	}
}
