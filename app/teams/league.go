package teams

import (
	"slices"

	"emberdeep/game/mode"
	"emberdeep/game/pit"
	"emberdeep/game/profile"
)

// League is one league of the Pit as a player sees it, on a server or on this machine alone.
type League struct {
	Rules *pit.Rules
	// Own are the player's teams that may enter it.
	Own []Own
	// Table is its top, and Entries the length of the whole.
	Table   []pit.Standing
	Entries int
	// Field is whom an entry fights.
	Field []pit.Entrant

	// The rest is set only for a server's league.
	Season  pit.Season
	Sampled bool
	Entry   *pit.Standing // the player's
}

// Offline fights the league of an act's shipped teams and the player's own. A row of the player's has a run and no name.
func Offline(rules *pit.Rules, act int, own []Own) League {
	l := League{Rules: rules, Own: Under(rules, own), Field: rules.ShippedIn(act)}
	for _, o := range l.Own {
		l.Field = append(l.Field, pit.Entrant{Run: o.Run.ID, Team: o.Team})
	}
	l.Table, l.Entries = rules.Table(l.Field), len(l.Field)
	l.RateOwn()
	return l
}

// RateOwn scores each of the player's teams against the field, and puts the best first. One that is entered has its row's score.
func (l *League) RateOwn() {
	var referee pit.Referee
	field := l.Rules.Field(l.Field)
	for i, own := range l.Own {
		if standing := l.StandingOf(own.Run.ID); standing != nil {
			l.Own[i].Score = standing.Score
		} else {
			_, l.Own[i].Score = referee.Against(l.Rules.Contender(own.Team), field)
		}
	}
	slices.SortStableFunc(l.Own, func(a, b Own) int { return b.Score.Share() - a.Score.Share() })
}

// Under returns those of the player's teams that play by some rules.
func Under(rules *pit.Rules, own []Own) []Own {
	return slices.DeleteFunc(slices.Clone(own), func(o Own) bool { return o.Rules != rules.Version })
}

// Online reports whether the league is a server's.
func (l League) Online() bool { return l.Season != "" }

// Find returns the player's team from a run.
func (l League) Find(run mode.RecordID) (Own, bool) {
	if i := slices.IndexFunc(l.Own, func(o Own) bool { return o.Run.ID == run }); i >= 0 {
		return l.Own[i], true
	}
	return Own{}, false
}

// StandingOf returns the row of the player's team from a run, or nil if it is not entered.
func (l League) StandingOf(run mode.RecordID) *pit.Standing {
	if l.Entry != nil && l.Entry.Run == run {
		return l.Entry
	}
	if i := slices.IndexFunc(l.Table, func(s pit.Standing) bool { return s.Run == run }); i >= 0 && run != "" {
		return &l.Table[i]
	}
	return nil
}

// Opponents returns whom the player's team from a run fights.
func (l League) Opponents(run mode.RecordID) []pit.Entrant {
	return slices.DeleteFunc(slices.Clone(l.Field), func(e pit.Entrant) bool { return e.Run == run })
}

// Champion returns the team to beat: a server's leader, or else the player's own best, or else the best that the bots built.
func (l League) Champion() (pit.Standing, bool) {
	if len(l.Table) == 0 {
		return pit.Standing{}, false
	}
	return l.Table[max(0, slices.IndexFunc(l.Table, func(s pit.Standing) bool { return l.Online() || s.Run != "" }))], true
}

// SetEntry notes the player's entry in a server's league. Its team is then among their own as
// it was entered, even if its run is an old one or has yet to reach this machine.
func (l *League) SetEntry(entry pit.Standing) {
	i := slices.IndexFunc(l.Own, func(o Own) bool { return o.Run.ID == entry.Run })
	if i < 0 {
		i, l.Own = len(l.Own), append(l.Own, Own{Run: profile.Entry{ID: entry.Run}, Rules: l.Rules.Version})
	}
	l.Own[i].Team, l.Entry = entry.Team, &entry
}
