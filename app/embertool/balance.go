package main

import (
	"context"
	"fmt"
	"math"
	"os"
	"slices"
	"time"

	"github.com/schollz/progressbar/v3"

	"emberdeep/game/balance"
	"emberdeep/game/bot"
	"emberdeep/game/demon"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/pact"
	"emberdeep/game/postmortem"
)

type balanceCommand struct {
	Bot        string        `default:"greedy" placeholder:"NAME" help:"The bot: greedy (the default), simple, searching or random."`
	Runs       int           `default:"2000" placeholder:"N" help:"The number of runs (default: 2000)."`
	Mythics    bool          `help:"Start each run with two mythics in the collection."`
	PostMortem time.Duration `placeholder:"TIME" help:"Search each defeat for a win for this long, as in 1s."`
	Batch      string        `placeholder:"TEXT" help:"Any text, to get other seeds."`
	Quiet      bool          `help:"Show no progress bar."`
}

// balanceLine has its rates from 0 to 1, and null for what never came up.
type balanceLine struct {
	Bot          string       `json:"bot"`
	Runs         int          `json:"runs"`
	P10          int          `json:"p10"`
	Median       int          `json:"median"`
	P90          int          `json:"p90"`
	Deepest      int          `json:"deepest"`
	LostByFloor3 *float64     `json:"lost_by_floor_3"`
	Defeated     *float64     `json:"defeated"`
	PostMortem   *autopsyLine `json:"post_mortem,omitempty"`
	Threats      []usageLine  `json:"threats"`
	Types        []usageLine  `json:"types"`
	Pacts        []usageLine  `json:"pacts"`
}

type usageLine struct {
	Name     string   `json:"name"`
	PickRate *float64 `json:"pick_rate,omitempty"`
	Battles  int      `json:"battles"`
	WinRate  *float64 `json:"win_rate"`
}

type autopsyLine struct {
	Winnable    *float64 `json:"winnable"`
	Hopeless    *float64 `json:"hopeless"`
	MedianTried int      `json:"median_battles_to_win"`
}

func (c *balanceCommand) Run() error {
	if err := checkRange("--runs", c.Runs, 1, maxCount); err != nil {
		return err
	}
	if c.PostMortem < 0 {
		return fmt.Errorf("--post-mortem is a length of time, not %s", c.PostMortem)
	}
	maker, err := bot.Find(dungeon.ID, c.Bot)
	if err != nil {
		return err
	}
	progress := c.progressBar()
	study := balance.NewStudy()
	var findings []postmortem.Finding
	for i := range c.Runs {
		seed := seedOf(c.Batch, i)
		var loadout mode.Loadout
		if c.Mythics {
			loadout = balance.TwoMythics(seed)
		}
		run, err := study.Play(maker, seed, loadout)
		if err != nil {
			return fmt.Errorf("seed %s: %w", seed, err)
		}
		if c.PostMortem > 0 && run.Outcome == dungeon.Defeated {
			ctx, cancel := context.WithTimeout(context.Background(), c.PostMortem)
			findings = append(findings, postmortem.Search(ctx, run))
			cancel()
		}
		_ = progress.Add(1) // The figures matter more than a bar that cannot be drawn.
	}

	line := balanceLineOf(study)
	line.Bot, line.Runs, line.PostMortem = maker.Name, c.Runs, autopsyOf(findings)
	return emit(line)
}

func (c *balanceCommand) progressBar() *progressbar.ProgressBar {
	return progressbar.NewOptions(c.Runs,
		progressbar.OptionSetWriter(os.Stderr),
		progressbar.OptionSetVisibility(!c.Quiet),
		progressbar.OptionSetDescription("runs"),
		progressbar.OptionShowCount(),
		progressbar.OptionThrottle(200*time.Millisecond),
		progressbar.OptionOnCompletion(func() { fmt.Fprintln(os.Stderr) }),
	)
}

func balanceLineOf(s *balance.Study) balanceLine {
	line := balanceLine{
		P10: s.Depth(10), Median: s.Depth(50), P90: s.Depth(90), Deepest: s.Depth(100),
		LostByFloor3: share(s.Early), Defeated: share(s.Defeated),
	}
	for threat, won := range s.Threats {
		line.Threats = append(line.Threats, usageLineOf(dungeon.Threat(threat).String(), balance.Usage{Won: won}))
	}
	for _, t := range demon.Types() {
		line.Types = append(line.Types, usageLineOf(t.String(), *s.Types[t]))
	}
	for _, id := range pact.All() {
		line.Pacts = append(line.Pacts, usageLineOf(string(id), *s.Pacts[id]))
	}
	return line
}

func usageLineOf(name string, u balance.Usage) usageLine {
	return usageLine{Name: name, PickRate: share(u.Picked), Battles: u.Won.Chances, WinRate: share(u.Won)}
}

func autopsyOf(findings []postmortem.Finding) *autopsyLine {
	if len(findings) == 0 {
		return nil
	}
	var tried []int
	hopeless := 0
	for _, finding := range findings {
		if finding.Found {
			tried = append(tried, finding.Tried)
		} else if finding.Exhausted {
			hopeless++
		}
	}
	line := autopsyLine{
		Winnable: share(balance.Rate{Hits: len(tried), Chances: len(findings)}),
		Hopeless: share(balance.Rate{Hits: hopeless, Chances: len(findings)}),
	}
	if slices.Sort(tried); len(tried) > 0 {
		line.MedianTried = tried[len(tried)/2]
	}
	return &line
}

func share(r balance.Rate) *float64 {
	if r.Chances == 0 {
		return nil
	}
	return new(math.Round(1000*float64(r.Hits)/float64(r.Chances)) / 1000)
}
