// Package balance has a bot play many runs of a mode, without a save, and counts what happens.
package balance

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strings"
	"time"

	"emberdeep/game/bot"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
)

// Study is a mode's own report. It points to a struct whose exported fields, tagged
// for github.com/alecthomas/kong, are the mode's own flags of `embertool balance`.
type Study interface {
	// Measure plays a trial, and returns a struct that embeds its [Summary] and marshals to JSON.
	Measure(Trial) (any, error)
}

// Trial is a batch of runs.
type Trial struct {
	Rules mode.Rules
	Bot   bot.Maker
	// Setups has at least one.
	Setups iter.Seq[mode.Setup]

	// The caller lends its clock, since the rules have none. Elapsed is the time
	// since any fixed moment, and Within returns a context that ends after a time.
	Elapsed func() time.Duration
	Within  func(time.Duration) (context.Context, context.CancelFunc)
}

// Hooks let a study take part in each run. Any of them may be nil.
type Hooks struct {
	// Lend returns what the camp lends to the run of a seed.
	Lend func(dice.Seed) mode.Loadout
	// Before sees each choice while the run has yet to take it.
	Before func(mode.Run, mode.Choice)
	// After sees each run as it ended.
	After func(mode.Run)
}

// Summary is what is reported for every mode.
type Summary struct {
	Bot         string `json:"bot"`
	Runs        int    `json:"runs"`
	MedianScore int64  `json:"median_score"`
	WinRate     Rate   `json:"win_rate"`

	scores []int64 // in rising order
}

// Percentile returns the score at a percentile from 1 to 100, by nearest rank.
func (s Summary) Percentile(percent int) int64 { return s.scores[(len(s.scores)*percent+99)/100-1] }

// Play plays every run to its end.
func (t Trial) Play(hooks Hooks) (Summary, error) {
	s, win := Summary{Bot: t.Bot.Name}, t.Rules.Info().Win
	for setup := range t.Setups {
		result, err := t.playOne(setup, hooks)
		if err != nil {
			return Summary{}, fmt.Errorf("seed %s: %w", setup.Seed, err)
		}
		s.scores = append(s.scores, result.Score)
		s.WinRate.Count(result.Outcome == win)
	}
	slices.Sort(s.scores)
	s.Runs, s.MedianScore = len(s.scores), s.Percentile(50)
	return s, nil
}

func (t Trial) playOne(setup mode.Setup, hooks Hooks) (mode.Result, error) {
	run, err := t.Rules.Start(setup)
	if err != nil {
		return mode.Result{}, err
	}
	var loadout mode.Loadout
	if hooks.Lend != nil {
		loadout = hooks.Lend(setup.Seed)
	}
	err = bot.Finish(t.Bot.New(bot.Whims(setup.Seed)), run, loadout, func(choice mode.Choice) {
		if hooks.Before != nil {
			hooks.Before(run, choice)
		}
	})
	if err == nil && hooks.After != nil {
		hooks.After(run)
	}
	return run.Result(), err
}

// Rate is a number of hits out of a number of chances.
type Rate struct{ Hits, Chances int }

// Count adds a chance.
func (r *Rate) Count(hit bool) {
	r.Chances++
	if hit {
		r.Hits++
	}
}

// MarshalJSON writes the share from 0 to 1, to three places, or null if there was no chance.
func (r Rate) MarshalJSON() ([]byte, error) {
	if r.Chances == 0 {
		return []byte("null"), nil
	}
	thousandths := (2000*int64(r.Hits) + int64(r.Chances)) / (2 * int64(r.Chances))
	text := fmt.Sprintf("%d.%03d", thousandths/1000, thousandths%1000)
	return []byte(strings.TrimSuffix(strings.TrimRight(text, "0"), ".")), nil
}
