package playing

import (
	"encoding/json"
	"errors"

	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/storage"
)

// store is what a game needs of its [storage.Save] once it has been loaded.
type store interface {
	StartRun(storage.OpenRun) error
	AddChoices(id mode.ID, choices []json.RawMessage, snapshot []byte) error
	Choices(mode.ID) ([]json.RawMessage, error)
	FinishRun(mode.ID, storage.SavedRecord) error
	AddRecords(...storage.SavedRecord) error
	Record(mode.RecordID) (storage.SavedRecord, error)
}

// WithoutSave returns a new player's game that stores nothing. Its profile lasts as long as it does.
func WithoutSave(rules *record.Rulebook) *Game {
	g := New(rules, nil, nil)
	g.loadedSave = loadedSave{save: openChoices{}, profile: profile.New(), open: map[mode.ID]*Play{}}
	return g
}

// openChoices is a store that remembers only the choices of the open runs, which make their records.
type openChoices map[mode.ID][]json.RawMessage

func (openChoices) StartRun(storage.OpenRun) error { return nil }

func (o openChoices) AddChoices(id mode.ID, choices []json.RawMessage, _ []byte) error {
	o[id] = append(o[id], choices...)
	return nil
}

func (o openChoices) Choices(id mode.ID) ([]json.RawMessage, error) { return o[id], nil }

func (o openChoices) FinishRun(id mode.ID, _ storage.SavedRecord) error {
	delete(o, id)
	return nil
}

func (openChoices) AddRecords(...storage.SavedRecord) error { return nil }

func (openChoices) Record(mode.RecordID) (storage.SavedRecord, error) {
	return storage.SavedRecord{}, errors.New("a game without a save keeps no records")
}
