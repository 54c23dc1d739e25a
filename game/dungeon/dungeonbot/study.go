package dungeonbot

import (
	"fmt"
	"slices"
	"time"

	"emberdeep/game/balance"
	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/pact"
	"emberdeep/game/postmortem"
)

// Study implements [balance.Study].
type Study struct {
	Mythics    bool          `help:"Start each run with two mythics in the collection."`
	PostMortem time.Duration `placeholder:"TIME" help:"Search each defeat for a win for this long, as in 1s."`
}

// Report is how a bot fared. Its percentiles are of the floors cleared.
type Report struct {
	balance.Summary
	P10     int64 `json:"p10"`
	Median  int64 `json:"median"`
	P90     int64 `json:"p90"`
	Deepest int64 `json:"deepest"`
	// Early is the runs that ended, one way or another, without clearing floor 3.
	Early      balance.Rate `json:"lost_by_floor_3"`
	Defeated   balance.Rate `json:"defeated"`
	PostMortem *PostMortems `json:"post_mortem,omitempty"`
	// Threats is by the threat that was shown before each battle. The others are in the order of their tables.
	Threats []Usage `json:"threats"`
	Types   []Usage `json:"types"`
	Pacts   []Usage `json:"pacts"`
}

// Usage is how a threat, a type or a pact fared.
type Usage struct {
	Name string `json:"name"`
	// Picked is the battles in which a type was fielded, of those in which the
	// roster had one; or the times that a pact was sealed, of those offered.
	Picked  balance.Rate `json:"pick_rate,omitzero"`
	Battles int          `json:"battles"`
	Won     balance.Rate `json:"win_rate"`
}

func (u *Usage) countBattle(won bool) {
	u.Battles++
	u.Won.Count(won)
}

// PostMortems is what the searches of the defeats found.
type PostMortems struct {
	Winnable    balance.Rate `json:"winnable"`
	Hopeless    balance.Rate `json:"hopeless"`
	MedianTried int          `json:"median_battles_to_win"`
}

// Measure implements [balance.Study]. It returns a [*Report].
func (s *Study) Measure(trial balance.Trial) (any, error) {
	if s.PostMortem < 0 {
		return nil, fmt.Errorf("--post-mortem is a length of time, not %s", s.PostMortem)
	}
	r := newReport()
	var findings []postmortem.Finding
	hooks := balance.Hooks{Before: r.countChoice, After: func(ended mode.Run) {
		run := ended.(*dungeon.Run)
		r.Early.Count(run.Cleared() < 3)
		r.Defeated.Count(run.Outcome == dungeon.Defeated)
		if s.PostMortem > 0 && run.Outcome == dungeon.Defeated {
			ctx, cancel := trial.Within(s.PostMortem)
			defer cancel()
			findings = append(findings, postmortem.Search(ctx, run))
		}
	}}
	if s.Mythics {
		hooks.Lend = twoMythics
	}
	var err error
	if r.Summary, err = trial.Play(hooks); err != nil {
		return nil, err
	}
	r.P10, r.Median, r.P90, r.Deepest = r.Percentile(10), r.Percentile(50), r.Percentile(90), r.Percentile(100)
	r.PostMortem = postMortemsOf(findings)
	return r, nil
}

func newReport() *Report {
	r := new(Report)
	for threat := range dungeon.ThreatDeadly + 1 {
		r.Threats = append(r.Threats, Usage{Name: threat.String()})
	}
	for _, t := range demon.Types() {
		r.Types = append(r.Types, Usage{Name: t.String()})
	}
	for _, id := range pact.All() {
		r.Pacts = append(r.Pacts, Usage{Name: string(id)})
	}
	return r
}

func (r *Report) countChoice(state mode.Run, choice mode.Choice) {
	switch run, c := state.(*dungeon.Run), choice.(dungeon.Choice); c.Do {
	case dungeon.DoFight:
		r.countFight(run)
	case dungeon.DoSeal:
		for i, id := range pact.All() {
			if slices.Contains(run.Offer, id) {
				r.Pacts[i].Picked.Count(id == c.Pact)
			}
		}
	}
}

func (r *Report) countFight(run *dungeon.Run) {
	won := run.Matchup().Log().Result.Won
	r.Threats[run.Threat()].countBattle(won)
	for i, t := range demon.Types() {
		fielded := slices.ContainsFunc(run.Roster, func(m dungeon.Member) bool { return m.Type == t && m.Placed() })
		if slices.ContainsFunc(run.Roster, func(m dungeon.Member) bool { return m.Type == t }) {
			r.Types[i].Picked.Count(fielded)
		}
		if fielded {
			r.Types[i].countBattle(won)
		}
	}
	for i, id := range pact.All() {
		if slices.Contains(run.Pacts, id) {
			r.Pacts[i].countBattle(won)
		}
	}
}

func postMortemsOf(findings []postmortem.Finding) *PostMortems {
	if len(findings) == 0 {
		return nil
	}
	var all PostMortems
	var tried []int
	for _, finding := range findings {
		all.Winnable.Count(finding.Found)
		all.Hopeless.Count(!finding.Found && finding.Exhausted)
		if finding.Found {
			tried = append(tried, finding.Tried)
		}
	}
	if slices.Sort(tried); len(tried) > 0 {
		all.MedianTried = tried[len(tried)/2]
	}
	return &all
}

// twoMythics returns a collection of two freshly rolled mythics, of types drawn evenly.
func twoMythics(seed dice.Seed) mode.Loadout {
	d := dice.New(seed, "balance mythics")
	types := demon.Types()
	dice.Shuffle(d, types)
	var loadout mode.Loadout
	for _, t := range types[:dungeon.StartingTeam] {
		id := mode.RecordID(t.String())
		rolled := demon.Kind{Type: t, Rarity: demon.Mythic}.Roll(d)
		loadout.Demons = append(loadout.Demons, mode.Owned{Demon: rolled, Record: id, Origin: id})
	}
	return loadout
}
