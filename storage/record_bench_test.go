package storage

import (
	"encoding/json"
	"testing"

	jsonv2 "github.com/go-json-experiment/json"

	"emberdeep/game/profile"
)

// BenchmarkDecodingAnEntry shows what the second JSON package saves, for each record of a save with no checkpoint.
func BenchmarkDecodingAnEntry(b *testing.B) {
	text := []byte(`{"id":"ee5aff9f67ccf7b8fde51daf4130fa454a71d7871525384c02615ffbf900df6b","outcome":"extracted","score":1,` +
		`"payout":{"xp":15,"souls":1},"floor":1,"beaten":1,"tallies":{"dungeon.escapes":1,"dungeon.extracted":1,"dungeon.flawless":1,` +
		`"dungeon.pack":1,"dungeon.variety":2,"dungeon.wins":1},"run":{"mode":"dungeon","kind":"standard","seed":"7K7X-ZWYF-1E4N","ended":1798611236}}`)
	for name, decode := range map[string]func([]byte, any) error{
		"standard": json.Unmarshal,
		"v2":       func(text []byte, into any) error { return jsonv2.Unmarshal(text, into) },
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if err := decode(text, new(profile.Entry)); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
