package servertest

import (
	"context"

	"emberdeep/assets"
	descentfiles "emberdeep/assets/descent"
	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/syncserver/internal/accounts"
	"emberdeep/syncserver/internal/leagues"
	"emberdeep/syncserver/internal/picks"
	"emberdeep/syncserver/internal/store"
)

// Ban does what the ban command does.
func (s *Server) Ban(username string) {
	_, err := accounts.Operator{Store: s.running.Store, Now: s.config.Now}.Ban(context.Background(), username)
	s.must(err)
}

// LiftBan does what the ban command does with --lift.
func (s *Server) LiftBan(username string) {
	s.must(accounts.Operator{Store: s.running.Store, Now: s.config.Now}.LiftBan(context.Background(), username))
}

// SamplePit redraws this season's leagues as if they were too large for more than some opponents.
func (s *Server) SamplePit(opponents int) {
	config := leagues.Config{Rules: assets.Rulebook(), Now: s.config.Now, WholeField: opponents}
	s.must(leagues.New(s.running.Store, config).Redraw(context.Background()))
}

// Picks is what the site counts of the verified runs of the Descent's first version.
type Picks struct {
	All   store.PickCount                `json:"all"`
	Marks map[content.ID]store.PickCount `json:"marks"` // those that some run took
}

// Picks returns the counts of people's runs, or of bots'.
func (s *Server) Picks(bots bool) Picks {
	totals, err := picks.Read(context.Background(), s.running.Store, picks.Cohort{Rules: 1, Bots: bots})
	s.must(err)
	p := Picks{All: totals.All(), Marks: map[content.ID]store.PickCount{}}
	for _, mark := range descentfiles.V1().Marks {
		if count := totals.With(descent.MarkFielded, mark.ID); count.Runs > 0 {
			p.Marks[mark.ID] = count
		}
	}
	return p
}
