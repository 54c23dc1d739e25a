package picker_test

import (
	"slices"
	"testing"

	"emberdeep/app"
	"emberdeep/game/demon"
	"emberdeep/game/mode"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/picker"
	"emberdeep/ui/internal/uitest"
)

func TestTheMenusFilterSortAndTurnBackToTheFirstPage(t *testing.T) {
	owned := func(t demon.Type, r demon.Rarity, hp, speed int64) mode.Owned {
		return mode.Owned{Demon: demon.Demon{Kind: demon.Kind{Type: t, Rarity: r}, Stats: demon.Stats{HP: hp, Attack: 10, Speed: speed}}}
	}
	slow, quick := owned(demon.Gnasher, demon.Rare, 300, 9), owned(demon.Gnasher, demon.Common, 100, 11)
	nun := owned(demon.MarrowNun, demon.Rare, 80, 10)

	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	var p picker.Picker
	var page []mode.Owned
	// In a dialog, which the menus must leave open.
	d.Open(kit.ScreenFunc(func(f *kit.Frame) {
		page = p.Draw(f, f.Modal(nil, 900, 400).Row(0, 30), []mode.Owned{nun, quick, slow}, 2)
	}))
	for _, step := range []struct {
		clicks []kit.ID
		want   []mode.Owned
	}{
		{nil, []mode.Owned{slow, quick}},
		{[]kit.ID{"collection-page:next"}, []mode.Owned{nun}},
		{[]kit.ID{"order", kit.Nth("order", picker.BySpeed)}, []mode.Owned{quick, nun}},
		{[]kit.ID{"rarity", "rarity:3"}, []mode.Owned{nun, slow}},
		{[]kit.ID{"type", "type:1"}, []mode.Owned{slow}},
	} {
		if d.Click(step.clicks...); !slices.Equal(page, step.want) {
			t.Errorf("after %q: got %v, want %v", step.clicks, page, step.want)
		}
	}
}
