package wildsbot

import (
	"slices"

	"emberdeep/game/balance"
	"emberdeep/game/bot"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/wilds"
)

// Study implements [balance.Study]. The classes take turns, so six times N runs are N lives of each.
type Study struct{}

// Report is the Wilds' balance. Its minutes are a person's: a step takes as long as it does in the
// window, a rest no time, and every other choice [thinking].
type Report struct {
	balance.Summary
	WinRates       map[wilds.Class]*balance.Rate `json:"win_rate_by_class"`
	EndAtLevelOne  balance.Rate                  `json:"end_at_level_1"`
	ReachDisturbed balance.Rate                  `json:"reach_disturbed"`
	Bosses         []balance.Rate                `json:"beat_boss"`
	KilledByBoss   balance.Rate                  `json:"deaths_to_bosses"`
	MedianLevel    int64                         `json:"median_level"`
	VictoryMinutes int64                         `json:"median_minutes_to_victory"`
	FilledMinutes  int64                         `json:"median_minutes_to_fill_slots"`
	LateGear       int64                         `json:"median_items_worn_after_an_hour"` // by victors
	XPPerHour      int64                         `json:"xp_per_hour"`
	SoulsPerHour   int64                         `json:"souls_per_hour"`
}

const (
	thinking = 3 * wilds.Second
	hour     = 60 * wilds.Minute
)

// life is what is noted of one run as it is played.
type life struct {
	played, filled wilds.Ticks
	lateGear       int64
	walkBegan      wilds.Ticks // on the world's clock
	walking        bool
}

func (l *life) before(r *wilds.Run, c wilds.Choice) {
	w, h := r.World(), r.Hero()
	if l.walking {
		l.played += w.Now() - l.walkBegan
	}
	if l.walking, l.walkBegan = c.Do == wilds.DoWalk, w.Now(); !l.walking {
		l.played += thinking
	}
	if l.filled == 0 && len(h.Gear) == len(wilds.Slots()) {
		l.filled = l.played
	}
	if c.Do == wilds.DoLoot && l.played > hour {
		l.lateGear++
	}
}

// ofClass is a bot whose class is chosen for it.
type ofClass struct {
	bot.Bot
	class wilds.Class
}

func (b ofClass) Choose(view mode.View, loadout mode.Loadout) mode.Choice {
	if view.(wilds.View).Hero().Stage == wilds.ChoosingClass {
		return wilds.Choice{Do: wilds.DoClass, Class: b.class}
	}
	return b.Bot.Choose(view, loadout)
}

// Measure implements [balance.Study]. It returns a [*Report].
func (*Study) Measure(trial balance.Trial) (any, error) {
	report := &Report{WinRates: map[wilds.Class]*balance.Rate{}, Bosses: make([]balance.Rate, len(wilds.Bosses()))}
	classes, maker, begun := wilds.Classes(), trial.Bot, 0
	for _, class := range classes {
		report.WinRates[class.ID] = &balance.Rate{}
	}
	trial.Bot.New = func(seed dice.Seed) bot.Bot {
		begun++
		return ofClass{maker.New(seed), classes[(begun-1)%len(classes)].ID}
	}
	var (
		now                                 life
		played                              wilds.Ticks
		paid                                mode.Payout
		levels, victories, filled, lateGear []int64
		err                                 error
	)
	report.Summary, err = trial.Play(balance.Hooks{
		Before: func(run mode.Run, c mode.Choice) { now.before(run.(*wilds.Run), c.(wilds.Choice)) },
		After: func(run mode.Run) {
			h, payout := run.(*wilds.Run).Hero(), run.Result().Payout
			report.count(h)
			played, paid.XP, paid.Souls = played+now.played, paid.XP+payout.XP, paid.Souls+payout.Souls
			levels = append(levels, int64(h.Level))
			if h.Victorious() {
				victories, lateGear = append(victories, int64(now.played/wilds.Minute)), append(lateGear, now.lateGear)
			}
			if now.filled > 0 {
				filled = append(filled, int64(now.filled/wilds.Minute))
			}
			now = life{}
		},
	})
	if err != nil {
		return nil, err
	}
	report.MedianLevel, report.VictoryMinutes, report.FilledMinutes, report.LateGear = median(levels), median(victories), median(filled), median(lateGear)
	report.XPPerHour, report.SoulsPerHour = paid.XP*int64(hour)/int64(played), paid.Souls*int64(hour)/int64(played)
	return report, nil
}

func (r *Report) count(h *wilds.Hero) {
	if rate := r.WinRates[h.Class]; rate != nil {
		rate.Count(h.Victorious())
	}
	r.EndAtLevelOne.Count(h.Level == 1)
	r.ReachDisturbed.Count(slices.ContainsFunc(h.Story, func(m wilds.Milestone) bool { return m.Kind == wilds.MindFailed }))
	for i, boss := range wilds.Bosses() {
		r.Bosses[i].Count(h.HasFelled(boss.ID))
	}
	if h.Ending.Outcome == wilds.Died {
		_, boss := h.Ending.Killer.Boss()
		r.KilledByBoss.Count(boss)
	}
}

// median is 0 for no values.
func median(values []int64) int64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[len(values)/2]
}
