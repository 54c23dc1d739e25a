package playing

import (
	"slices"

	"emberdeep/app/internal/records"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/storage"
)

// add commits replayed records together, then counts them.
func (g *Game) add(replayed ...record.Replayed) error {
	stored := make([]storage.SavedRecord, len(replayed))
	for i, r := range replayed {
		var err error
		if stored[i], err = records.Stored(r); err != nil {
			return err
		}
	}
	if err := g.save.AddRecords(stored...); err != nil {
		return err
	}
	for _, r := range replayed {
		g.AdmitNew(r.Entry)
	}
	return nil
}

// AdmitNew is [Game.Admit] for an entry that no server has seen, and tells the observers of [Game.OnRecord].
func (g *Game) AdmitNew(entry profile.Entry) {
	g.Admit(entry)
	for _, observe := range g.onRecord {
		observe(entry)
	}
}

// Admit adds a committed entry to the profile and the history.
func (g *Game) Admit(entry profile.Entry) {
	if g.profile.Has(entry.ID) {
		return
	}
	g.profile.Add(entry)
	if entry.IsRun() {
		entry.Tallies = nil // the profile has counted them, and they are the bulk of an entry
		g.runs = append(g.runs, entry)
	}
}

// replayUnread gives an entry to each record that an earlier version could only keep.
// One that cannot be read, replayed or written now stays unread, and never blocks play.
func (g *Game) replayUnread(save *storage.Save) error {
	unread, err := save.UnreadIDs()
	for ids := range slices.Chunk(unread, records.PerWrite) {
		var readable []storage.SavedRecord
		for _, id := range ids {
			if body, err := save.Body(id); err == nil {
				if stored, err := records.Replay(g.rules, body); err == nil {
					readable = append(readable, stored)
				}
			}
		}
		if len(readable) > 0 {
			_ = save.AddRecords(readable...)
		}
	}
	return err
}
