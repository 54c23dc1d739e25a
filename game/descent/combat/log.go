package combat

import "emberdeep/game/descent/ability"

// Log is all that happened in a battle, in order.
type Log struct {
	Outcome
	Units   []Unit // by UnitID
	Entries []Entry
	Houses  [2]HouseMarks
	FloorAt int // the tick on which the floor starts to burn
}

// Unit is someone who took part, as they joined. The first two are the teams as wholes, and have no Body.
type Unit struct {
	Demon
	Side     Side
	Summoner UnitID // or Nobody, if it was there from the start
}

// EntryKind is what an [Entry] tells of.
type EntryKind uint8

// The kinds of entry.
const (
	TakesTurn   EntryKind = iota + 1
	Fires                 // Actor's ability, from Source, fires. Its effects follow
	Damaged               // Target lost Amount health and Absorbed shield
	Warded                // Target took no damage, because of its ward
	Healed                // by Amount
	GainsStatus           // Amount of Status: points, or ticks
	GainsAttack           // Amount
	GainsSpeed            // Amount
	GainsHealth           // Amount, both now and in full
	Fades                 // Target's burn has faded
	Dies
	Revives // with Amount health
	Joins   // Actor summoned Target
	Moves   // Target is now in After.Cell
)

// Entry is one thing that happened.
type Entry struct {
	Tick   int
	Kind   EntryKind
	Target UnitID // Nobody for Fires
	// Actor and Source are the owner and the row of the ability that did it. They are Nobody and
	// the zero Source for a turn that the meter gave, and for damage from burn, poison or the floor.
	Actor  UnitID
	Source ability.Source
	// Credit is the first mark, house, pact or modifier in the chain of causes, and Credited its
	// owner. If the chain has none, they are the same as Source and Actor.
	Credit   ability.Source
	Credited UnitID

	Amount, Absorbed int
	Damage           DamageKind
	Status           ability.Status
	After            Vitals // Target's
}

// Vitals is how a demon stands at a moment.
type Vitals struct {
	Alive                       bool
	Cell                        Cell
	Health, Full, Attack, Speed int
	// Status holds the amount of a burn, poison or shield, and the last tick of any other status.
	Status [ability.StatusCount]int
}

// Has reports whether the demon has a status on a tick.
func (v Vitals) Has(status ability.Status, tick int) bool {
	if status.Timed() {
		return v.Status[status] >= tick
	}
	return v.Status[status] > 0
}

// Vitals returns how the unit stood as it joined.
func (u *Unit) Vitals() Vitals {
	v := Vitals{Alive: true, Cell: u.Cell, Health: u.Stats.Health, Full: u.Stats.Health, Attack: u.Stats.Attack, Speed: u.Stats.Speed}
	for status, value := range noStatuses {
		v.Status[status] = int(value)
	}
	return v
}

// credit is a row of content as one unit has it.
type credit struct {
	source ability.Source
	owner  UnitID
}

// credit returns what began the current firing. What a summon does by itself goes to what summoned it.
func (e *Engine) credit() credit {
	p := &e.powers[e.queue[e.current].power]
	began := credit{p.Source, p.owner}
	if u := &e.units[p.owner]; u.summoned && p.Source.Kind == ability.FromBody {
		began = u.origin
	}
	for cause := e.current; cause != noFiring; cause = e.queue[cause].parent {
		// What the other side did is the occasion for an answer, not the start of it.
		earlier := &e.powers[e.queue[cause].power]
		if e.units[earlier.owner].side != e.units[p.owner].side {
			break
		}
		if earlier.Source.Kind != ability.FromBody {
			began = credit{earlier.Source, earlier.owner}
		}
	}
	return began
}

// note completes an entry and logs it.
func (e *Engine) note(entry Entry) {
	entry.Tick, entry.Actor, entry.Credited = int(e.now), Nobody, Nobody
	if e.current != noFiring {
		p, began := &e.powers[e.queue[e.current].power], e.credit()
		entry.Actor, entry.Source, entry.Credited, entry.Credit = p.owner, p.Source, began.owner, began.source
	}
	if entry.Target != Nobody {
		u := &e.units[entry.Target]
		entry.After = Vitals{Alive: u.alive, Cell: u.cell, Health: int(u.health), Full: int(u.full), Attack: int(u.attack), Speed: int(u.speed)}
		for status, value := range u.status {
			entry.After.Status[status] = int(value)
		}
	}
	e.log.Entries = append(e.log.Entries, entry)
}
