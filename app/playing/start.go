package playing

import (
	"cmp"
	"encoding/json"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/record"
	"emberdeep/storage"
)

var errRunOpen = msg.New("a run is already open there: finish or abandon it first")

// NewRun asks for a run.
type NewRun struct {
	Mode mode.ID
	// Kind is standard if empty, unless there is a seed or there are options other than a variant's.
	Kind mode.Kind
	// Seed is as typed. Only practice takes one, and draws its own without it.
	Seed    string
	Depth   int
	Options json.RawMessage
	// Bot is the name of the bot that will play, if one will.
	Bot string
	// Suits, if set, picks among fresh seeds. It must accept a fair share of them.
	Suits func(dice.Seed) bool
}

// Today returns the seed of today's daily runs.
func (g *Game) Today() dice.Seed { return dice.Daily(g.now()) }

// Start begins a run and commits it.
func (g *Game) Start(request NewRun) (*Play, error) {
	if g.open[request.Mode] != nil {
		return nil, errRunOpen
	}
	header, err := g.header(request)
	if err != nil {
		return nil, err
	}
	rules, run, err := g.rules.Start(header)
	if err != nil {
		return nil, err
	}
	snapshot, err := run.Snapshot()
	if err != nil {
		return nil, err
	}
	if err := g.save.StartRun(storage.OpenRun{Header: header, Snapshot: snapshot}); err != nil {
		return nil, err
	}
	return g.track(&Play{header: header, rules: rules, run: run, committed: snapshot}), nil
}

// CheckStart returns the reason for which Start would refuse a request once the mode had no open run.
func (g *Game) CheckStart(request NewRun) error {
	request.Suits = nil
	header, err := g.header(request)
	if err == nil {
		_, _, err = g.rules.Start(header)
	}
	return err
}

func (g *Game) header(request NewRun) (record.Header, error) {
	rules, err := g.rules.Latest(request.Mode)
	if err != nil {
		return record.Header{}, err
	}
	h := record.Header{Mode: request.Mode, Rules: rules.Info().Version, Bot: request.Bot, Nonce: g.nonce()}
	for request.Suits != nil && !request.Suits(dice.Hashed(h.Nonce)) {
		h.Nonce = g.nonce()
	}
	h.Setup = mode.Setup{Kind: cmp.Or(request.Kind, mode.Standard), Seed: dice.Hashed(h.Nonce), Depth: request.Depth, Options: request.Options}
	if request.Kind == "" && (request.Seed != "" || !rules.Info().Ranks(request.Options)) {
		h.Kind = mode.Practice
	}

	switch {
	case request.Seed != "" && h.Kind != mode.Practice:
		err = msg.New("a %s run cannot be given a seed: only practice can", h.Kind)
	case request.Seed != "":
		h.Seed, err = g.practiceSeed(request.Seed)
	case h.Kind == mode.Daily:
		h.Seed = g.Today()
	case h.Depth <= rules.Info().MaxDepth && !g.profile.Meets(h.Label().Needs()):
		err = msg.New("depth %d opens with a win at depth %d", h.Depth, h.Depth-1)
	}
	return h, err
}

func (g *Game) practiceSeed(typed string) (dice.Seed, error) {
	seed, err := dice.ParseSeed(typed)
	if err == nil && seed.IsDaily() && seed >= g.Today() {
		return "", msg.New("the daily of %s can be practised once that day is over", seed)
	}
	return seed, err
}

// Playing returns a mode's open run.
func (g *Game) Playing(id mode.ID) (*Play, bool) {
	play := g.open[id]
	return play, play != nil
}

// resume takes up a stored run under the rules that it began with.
func (g *Game) resume(stored storage.OpenRun) error {
	rules, err := g.rules.Version(stored.Header.Mode, stored.Header.Rules)
	if err != nil {
		return err
	}
	run, err := rules.Restore(stored.Snapshot)
	if err != nil {
		return msg.New("its state is damaged (%s)", err).Marked(storage.ErrDamaged)
	}
	g.track(&Play{header: stored.Header, rules: rules, run: run, committed: stored.Snapshot})
	return nil
}

func (g *Game) track(play *Play) *Play {
	play.game = g
	g.open[play.header.Mode] = play
	play.updateProfile()
	return play
}
