package mode

import "emberdeep/game/demon"

// RecordID names a record: the SHA-256 of its bytes, in lower-case hex.
type RecordID string

// Owned is a collection demon at one step of its training.
type Owned struct {
	demon.Demon
	Record RecordID `json:"record"`          // the record that gave it these stats
	Origin RecordID `json:"origin"`          // the run or summoning that it came from
	Steps  int      `json:"steps,omitempty"` // training steps taken
}

// Loadout is what the camp can lend to a run at the moment of a choice. The run
// reports what it took in [Result.Used] and [Result.Spent], and must play the
// same when it is lent only that.
type Loadout struct {
	Demons []Owned
	Souls  int64
}

// Find returns the demon that a record gave.
func (l Loadout) Find(id RecordID) (Owned, bool) {
	for _, owned := range l.Demons {
		if owned.Record == id {
			return owned, true
		}
	}
	return Owned{}, false
}

// InSlot returns the demon that holds a collection slot.
func (l Loadout) InSlot(kind demon.Kind) (Owned, bool) {
	for _, owned := range l.Demons {
		if owned.Kind == kind {
			return owned, true
		}
	}
	return Owned{}, false
}
