package main

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/alecthomas/kong"
	"github.com/schollz/progressbar/v3"

	"emberdeep/assets"
	"emberdeep/game/balance"
	"emberdeep/game/mode"
)

const defaultMode mode.ID = "dungeon"

type balanceCommand struct {
	Mode  mode.ID `default:"dungeon" help:"The mode: ${modes}. With it, --help also lists the mode's own flags."`
	Bot   string  `placeholder:"NAME" help:"The bot. ${bots}"`
	Runs  int     `default:"2000" placeholder:"N" help:"The number of runs (default: 2000)."`
	Depth int     `placeholder:"N" help:"The depth, in a mode that has depths."`
	Mod   string  `placeholder:"DIR" help:"Play the mod in this folder."`
	Batch string  `placeholder:"TEXT" help:"Any text, to get other seeds."`
	Quiet bool    `help:"Show no progress bar."`
	// Plugins holds the mode's study, if it has one, so that its flags are read too.
	kong.Plugins
}

// addOwnFlags finds --mode before the command line is read, since that decides which flags there are.
func (c *balanceCommand) addOwnFlags(args []string) {
	id := defaultMode
	for i, arg := range args {
		if named, joined := strings.CutPrefix(arg, "--mode="); joined {
			id = mode.ID(named)
		} else if i > 0 && args[i-1] == "--mode" {
			id = mode.ID(arg)
		}
	}
	if m, _ := assets.FindMode(id); m.Study != nil { // Run reports an unknown mode
		c.Plugins = kong.Plugins{m.Study}
	}
}

func (c *balanceCommand) Run() error {
	trial, err := c.trial()
	if err != nil {
		return err
	}
	var report any
	if len(c.Plugins) > 0 {
		report, err = c.Plugins[0].(balance.Study).Measure(trial)
	} else {
		report, err = trial.Play(balance.Hooks{})
	}
	if err != nil {
		return err
	}
	return emit(report)
}

func (c *balanceCommand) trial() (trial balance.Trial, err error) {
	m, err := assets.FindMode(c.Mode)
	if err != nil {
		return trial, err
	}
	if err := cmp.Or(checkRange("--runs", c.Runs, 1, maxCount), checkRange("--depth", c.Depth, 0, m.Latest().Info().MaxDepth)); err != nil {
		return trial, err
	}
	maker, err := m.Bots.Find(cmp.Or(c.Bot, m.BalanceBot))
	if err != nil {
		return trial, err
	}
	setup := mode.Setup{Kind: mode.Standard, Depth: c.Depth}
	if c.Mod != "" {
		setup.Kind = mode.Practice
		if setup.Options, err = m.ReadModAt(c.Mod); err != nil {
			return trial, err
		}
	}

	began := time.Now()
	return balance.Trial{
		Rules: m.Latest(), Bot: maker,
		Setups: func(yield func(mode.Setup) bool) {
			progress := c.progressBar()
			for i := range c.Runs {
				if setup.Seed = seedOf(c.Batch, i); !yield(setup) {
					return
				}
				_ = progress.Add(1) // The figures matter more than a bar that cannot be drawn.
			}
		},
		Elapsed: func() time.Duration { return time.Since(began) },
		Within: func(limit time.Duration) (context.Context, context.CancelFunc) {
			return context.WithTimeout(context.Background(), limit)
		},
	}, nil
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
