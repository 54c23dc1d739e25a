package triviabot

import (
	"cmp"
	"slices"

	"emberdeep/game/balance"
	"emberdeep/game/bot"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/trivia"
)

// Study implements [balance.Study]. Besides Classic, it plays Expeditions on each seed.
type Study struct{ bots bot.List }

// NewStudy takes the bots that [All] returns.
func NewStudy(bots bot.List) *Study { return &Study{bots: bots} }

// Report is how a bot fared. Its summary is of Classic.
type Report struct {
	balance.Summary
	Lone Lone `json:"lone_expedition"`

	// These two are the same whichever bot is measured: the games that one bot wins against three of another.
	ScholarAmongNovices balance.Rate `json:"scholar_among_novices"`
	RandomAmongSimple   balance.Rate `json:"random_among_simple"`

	// The rest is of four-player Expeditions among equals. Classes and Seats are shares of the games that someone won.
	Classes         map[trivia.Class]*balance.Rate  `json:"classes"`
	Seats           [trivia.MaxPlayers]balance.Rate `json:"seats"`
	MedianQuestions int64                           `json:"median_questions"`
	// RandomWagers is the games won by a player whose wagers are picked at random.
	RandomWagers balance.Rate `json:"random_wagers"`

	loneScores, questions []int64
}

// Lone is how a bot fared in the ranked Expedition.
type Lone struct {
	MedianScore int64        `json:"median_score"`
	WinRate     balance.Rate `json:"win_rate"`
}

// Measure implements [balance.Study]. It returns a [*Report].
func (s *Study) Measure(trial balance.Trial) (any, error) {
	r := &Report{Classes: map[trivia.Class]*balance.Rate{}}
	var failure, err error
	r.Summary, err = trial.Play(balance.Hooks{After: func(classic mode.Run) {
		g := games{rules: trial.Rules, seed: classic.(*trivia.Run).Seed, seat: len(r.questions) % trivia.MaxPlayers}
		s.count(r, &g, trial.Bot)
		failure = cmp.Or(failure, g.err)
	}})
	if err = cmp.Or(err, failure); err != nil {
		return nil, err
	}
	r.Lone.MedianScore, r.MedianQuestions = median(r.loneScores), median(r.questions)
	return r, nil
}

func (s *Study) count(r *Report, g *games, measured bot.Maker) {
	named := func(name string) bot.Maker {
		maker, err := s.bots.Find(name)
		g.err = cmp.Or(g.err, err)
		return maker
	}
	r.ScholarAmongNovices.Count(g.among(named("scholar"), named("novice")).Won(g.seat))
	r.RandomAmongSimple.Count(g.among(named("random"), named("simple")).Won(g.seat))
	r.RandomWagers.Count(g.among(withRandomWagers(measured), measured).Won(g.seat))

	lone := g.play(measured)
	r.Lone.WinRate.Count(lone.Won(0))
	r.loneScores = append(r.loneScores, lone.Result().Score)

	equals := g.among(measured, measured)
	r.questions = append(r.questions, equals.Draws)
	if equals.Outcome != trivia.Escaped {
		return
	}
	for seat, p := range equals.Players {
		r.Classes[p.Class] = cmp.Or(r.Classes[p.Class], new(balance.Rate))
		r.Classes[p.Class].Count(equals.Won(seat))
		r.Seats[seat].Count(equals.Won(seat))
	}
}

func median(values []int64) int64 { return slices.Sorted(slices.Values(values))[(len(values)-1)/2] }

// games plays Expeditions on one seed. After an error, which it keeps, its runs are empty.
type games struct {
	rules mode.Rules
	seed  dice.Seed
	seat  int // of the odd one out
	err   error
}

func (g *games) among(one, others bot.Maker) *trivia.Run {
	makers := slices.Repeat([]bot.Maker{others}, trivia.MaxPlayers)
	makers[g.seat] = one
	return g.play(makers...)
}

func (g *games) play(makers ...bot.Maker) *trivia.Run {
	var run mode.Run
	options, err := trivia.Options{Expedition: true, Players: len(makers)}.Encode()
	if g.err = cmp.Or(g.err, err); g.err == nil {
		run, g.err = g.rules.Start(mode.Setup{Kind: mode.Practice, Seed: g.seed, Options: options})
	}
	if g.err != nil {
		return &trivia.Run{Players: make([]trivia.Player, len(makers))}
	}
	t := table{seed: bot.Whims(g.seed)}
	for _, maker := range makers {
		t.seats = append(t.seats, maker.New(t.seed))
	}
	g.err = bot.Finish(t, run, mode.Loadout{}, nil)
	return run.(*trivia.Run)
}

// table is a bot for each seat, and deals them different classes.
type table struct {
	seed  dice.Seed
	seats []bot.Bot
}

func (t table) Choose(view mode.View, loadout mode.Loadout) mode.Choice {
	r := view.(trivia.View).Run
	if r.Phase == trivia.Choosing {
		return dealClass(t.seed, r)
	}
	return t.seats[r.Seat()].Choose(view, loadout)
}

// gambler is a bot whose wagers another makes for it.
type gambler struct {
	bot.Bot
	wagers bot.Bot
}

func withRandomWagers(maker bot.Maker) bot.Maker {
	return bot.Maker{New: func(seed dice.Seed) bot.Bot { return gambler{maker.New(seed), bot.Random().New(seed)} }}
}

func (g gambler) Choose(view mode.View, loadout mode.Loadout) mode.Choice {
	if view.(trivia.View).Phase == trivia.Wagering {
		return g.wagers.Choose(view, loadout)
	}
	return g.Bot.Choose(view, loadout)
}
