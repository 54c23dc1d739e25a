package wilds

// MilestoneKind is what a milestone marks.
type MilestoneKind string

// The milestones. Each is a first or a best, so a story stays short however long the life.
const (
	FirstKill     MilestoneKind = "first-kill" // of Monster
	SlewRare      MilestoneKind = "rare-kill"  // Monster is the first rare one, or 5 levels above the last
	ReachedLevel  MilestoneKind = "level"      // every fifth
	WentFar       MilestoneKind = "distance"   // every 50 tiles, up to 500
	FoundTreasure MilestoneKind = "treasure"   // Item is the rarest yet, and at least rare
	MindFailed    MilestoneKind = "madness"    // Mind is the worst yet, and at least Disturbed
	CloseCall     MilestoneKind = "close-call" // the first win, over Monster, with a tenth of its HP or less
	FelledBoss    MilestoneKind = "boss"       // Monster, for the first time
)

// Milestone is a moment in the story of a life.
type Milestone struct {
	Kind     MilestoneKind `json:"kind"`
	Age      Ticks         `json:"age"`
	Level    int           `json:"level"`
	Distance int           `json:"distance"`
	Monster  Monster       `json:"monster,omitzero"`
	Item     Item          `json:"item,omitzero"`
	Mind     Mind          `json:"mind,omitempty"`
}

func (w *World) remember(h *Hero, m Milestone) {
	m.Age, m.Level, m.Distance = w.now-h.Born, h.Level, h.At.Distance()
	h.Story = append(h.Story, m)
}

func (h *Hero) latest(kind MilestoneKind) (last Milestone, found bool) {
	for _, m := range h.Story {
		if m.Kind == kind {
			last, found = m, true
		}
	}
	return last, found
}

func (w *World) rememberKill(h *Hero, m Monster) {
	h.Deeds.Raise(tallyUpset, int64(m.Level-h.Level))
	if h.Kills == 0 {
		w.remember(h, Milestone{Kind: FirstKill, Monster: m})
	}
	if m.Rare {
		h.Deeds.Add(tallyRares, 1)
		if last, found := h.latest(SlewRare); !found || m.Level >= last.Monster.Level+5 {
			w.remember(h, Milestone{Kind: SlewRare, Monster: m})
		}
	}
	if 10*h.HP <= h.MaxHP {
		if h.Deeds[tallyCloseCalls] == 0 {
			w.remember(h, Milestone{Kind: CloseCall, Monster: m})
		}
		h.Deeds.Add(tallyCloseCalls, 1)
	}
}
