package main

import (
	"fmt"
	"slices"
	"time"

	"emberdeep/app/playing"
	"emberdeep/game/camp"
	"emberdeep/game/descent"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

func campTour(d *uitest.Driver, shot func(string)) {
	d.BotPlays(dungeon.ID, 60)
	_, err := d.App.Start(playing.NewRun{Mode: dungeon.ID})
	d.Must(err)
	d.Wait(time.Second)
	shot("home")
	if main := d.Gates[0]; len(main.Modes) > 1 {
		d.Click(kit.Nth("gate", main.ID))
		shot("modes")
		d.Click("close")
	}
	d.Click("daily")
	shot("daily")
	d.Click("close", "practice")
	d.Type("2026-03-14")
	d.Click("begin")
	shot("practice")

	pupil := slices.MaxFunc(d.App.Profile().Demons(), func(a, b mode.Owned) int { return camp.RestOfStage(a).Steps - camp.RestOfStage(b).Steps })
	d.Click("close", "collection", kit.Nth("kind", pupil.Kind.String()), "train-ten")
	d.Wait(500 * time.Millisecond)
	shot("collection")
	d.Click("type")
	shot("filter")
	d.Click("type:11", "kind:common Babbler")
	shot("missing")
	d.Click("to-circle")
	shot("circle")
	d.Click("summon")
	d.Wait(1300 * time.Millisecond)
	shot("summoned")

	d.Click("back")
	d.Wait(20 * time.Second)
	d.Click("codex", kit.Nth("tab", len(d.Modes())), "type:Briarback")
	shot("codex")
	for i, m := range d.Modes() {
		d.Click(kit.Nth("tab", i))
		shot("rules-" + string(m.ID()))
		for page := 1; m.ID() != descent.ID && d.Has(kit.Nth("codex-page", page)); page++ { // the Descent's have their own tour
			d.Click(kit.Nth("codex-page", page))
			shot(fmt.Sprint("codex-", m.ID(), "-", page))
		}
	}
	d.Click("back", "achievements")
	for page := 0; page*18 < len(d.App.Rules().Achievements()); page++ {
		shot(fmt.Sprint("achievements-", page+1))
		d.Click("page:next")
	}
	d.Click("back", "settings")
	shot("settings")
	d.Click("key:dungeon.fight")
	shot("rebind")

	d.Click("cancel", "export")
	d.Fill("file-name", d.App.Saves.Dir())
	d.Press(kit.KeyReturn)
	shot("files")
	d.Plug("Steam Deck")
	d.PadClick("file-name", "keys:26")
	d.Wait(3 * time.Second)
	shot("keyboard")

	d.Click("keys:close", "file-cancel", "back", "history")
	shot("history")
	d.Click("view:1")
	shot("board")
	d.Click("watch")
	d.Loop.Finish()
	d.Click("chapter")
	shot("chapters")
	d.Click("chapter:4")
	d.Wait(7 * time.Second)
	shot("replay")
}
