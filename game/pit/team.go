// Package pit holds the rules of the Pit, where teams that beat a boss of the Descent fight one another.
// A bout depends only on its two teams, so the server, the window and a friend's machine all see the same one.
package pit

import (
	"slices"

	"emberdeep/game/descent"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// Leagues is the number of leagues: one for each act, from 1.
const Leagues = content.Acts

// Rules is the Pit under one version of the Descent.
type Rules struct {
	Version int
	Set     *content.Set
	// Shipped are the teams that the game's bots built, of all leagues.
	Shipped []Entrant
}

// Entrant is a team with its owner's name.
type Entrant struct {
	Name string `json:"name"`
	Bot  string `json:"bot,omitempty"` // the bot that built it, if one did
	Team Team   `json:"team"`
	// Run left the team. It is empty for a shipped one, and wherever it is not known.
	Run mode.RecordID `json:"-"`
}

// ShippedIn returns the shipped teams of one league.
func (r *Rules) ShippedIn(act int) []Entrant {
	return slices.DeleteFunc(slices.Clone(r.Shipped), func(e Entrant) bool { return e.Team.Act != act })
}

// Team is the field that beat an act's boss, with its pacts and its ash. The rules of the run's depth stay behind.
type Team struct {
	Act int `json:"act"`
	// Demons have the IDs 1, 2 and so on. They keep their order whatever the formation.
	Demons []descent.Demon `json:"demons"`
	Pacts  []content.ID    `json:"pacts,omitempty"`
	Ash    int             `json:"ash,omitempty"`
}

// Formation is the cell of each of a team's demons, in their order.
type Formation []descent.Place

// Formation returns where the team stands.
func (t Team) Formation() Formation {
	formation := make(Formation, len(t.Demons))
	for i, d := range t.Demons {
		formation[i] = d.Place
	}
	return formation
}

// In returns the team in another formation, which must give each demon a cell of its own.
func (t Team) In(formation Formation) (Team, error) {
	if len(formation) != len(t.Demons) {
		return Team{}, msg.Count(len(t.Demons), "the team needs %d cell, and the formation has %d", "the team needs %d cells, and the formation has %d", len(formation))
	}
	t.Demons = slices.Clone(t.Demons)
	for i, place := range formation {
		switch {
		case place < 1 || place > combat.CellCount:
			return Team{}, msg.New("the cells are 1 to 9, not %d", int(place))
		case slices.Contains(formation[:i], place):
			return Team{}, msg.New("the formation has two demons in cell %d", int(place))
		}
		t.Demons[i].Place = place
	}
	return t, nil
}

// Move returns the team with the demon in one cell moved to another. It swaps with whoever is there.
func (t Team) Move(from, to descent.Place) Team {
	t.Demons = slices.Clone(t.Demons)
	for i, d := range t.Demons {
		switch d.Place {
		case from:
			t.Demons[i].Place = to
		case to:
			t.Demons[i].Place = from
		}
	}
	return t
}

// State returns the team as a run at depth 0 would have it before its act's boss.
func (r *Rules) State(t Team) *descent.State {
	return &descent.State{Set: r.Set, Floor: t.Act * content.FloorsPerAct, Team: t.Demons, Pacts: t.Pacts, Ash: t.Ash}
}
