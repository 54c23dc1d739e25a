// Package shell joins the screens to one another. A new mode, gate or place is one line here.
package shell

import (
	"os"
	"path/filepath"
	"strings"

	"emberdeep/app"
	"emberdeep/app/saves"
	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/game/replay"
	"emberdeep/ui/internal/campui"
	"emberdeep/ui/internal/codexui"
	"emberdeep/ui/internal/collectionui"
	"emberdeep/ui/internal/descentui"
	"emberdeep/ui/internal/dungeonui"
	"emberdeep/ui/internal/historyui"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/onlineui"
	"emberdeep/ui/internal/packsui"
	"emberdeep/ui/internal/settingsui"
	"emberdeep/ui/internal/triviaui"
	"emberdeep/ui/internal/wildsui"
)

// gates returns the camp's gates and their modes, the main game first.
func gates() host.Gates {
	return host.Gates{
		{ID: "dungeon", Name: "The Dungeon", Art: art.GateDungeon, Modes: []host.Mode{new(descentui.Mode), dungeonui.Mode{}}},
		{ID: "trivia", Name: "The Trivia Dungeon", Art: art.GateTrivia, Modes: []host.Mode{triviaui.Mode{}}},
		{ID: "wilds", Name: "The Wilds", Art: art.GateWilds, Modes: []host.Mode{wildsui.Mode{}}},
	}
}

// Open puts the game on a stage, at the camp.
func Open(stage *kit.Stage, game *app.App, mixer host.Mixer) *host.Host {
	h := host.New(host.NewWindow(stage, game.Saves, mixer), game, gates())
	online := onlineui.Attach(h)
	replays := replaysOf(h)
	collection := collectionui.Screens{Window: h.Window, Camp: game, AnnounceAchievements: h.AnnounceAchievements}
	settings := settingsui.Screen{Window: h.Window, Game: game, Imported: h.MarkAchievementsSeen, Lessons: []kit.Button{
		lesson(h, new(descentui.Mode), descentui.Teach), lesson(h, dungeonui.Mode{}, dungeonui.Teach),
	}}
	places := []campui.Place{
		place("collection", art.IconCards, "Collection", "C", collection.Open),
		place("circle", art.IconCircle, "Summon", "S", collection.OpenCircle),
		place("codex", art.IconBook, "Codex", "X", func() { codexui.Open(h.Window, game, h.Modes()) }),
		place("achievements", art.IconTrophy, "Achievements", "A", func() { codexui.OpenAchievements(h.Window, game, h.Gates) }),
		place("history", art.IconScroll, "History", "H", func() { historyui.Open(game, replays) }),
		place("rankings", art.IconCrown, "Rankings", "R", online.OpenRankings),
		place("account", art.IconPerson, "Account", "U", online.OpenAccount),
		place("settings", art.IconGear, "Settings", "O", func() { h.Present(new(settings)) }),
	}
	settings.Groups = actionsOf(h, places)

	h.Camp = func() {
		h.Present(&campui.Screen{Host: h, Places: places, Status: online.DrawStatus, Inspect: collection.OpenAt})
		h.AnnounceAchievements()
	}
	h.Watch = replays.Watch
	h.OnEveryScreen(kit.Action{Key: kit.KeyF11}, func() { h.Change(func(s *host.Settings) { s.FullScreen = !s.FullScreen }) })
	h.OnDropFile(func(path string) {
		if info, err := os.Stat(path); err == nil && info.IsDir() {
			_ = descentui.PlayMod(h, path) // it tells the player
			return
		}
		switch strings.ToLower(filepath.Ext(path)) {
		case replay.Extension:
			replays.OpenFile(path)
		case saves.ProfileExtension:
			settings.Import(path)
		default:
			packsui.Import(h.Window, h.App.Packs, path)
		}
	})
	h.Camp()
	return h
}

var placeButtons = map[kit.ID]kit.Key{"collection": kit.PadX, "circle": kit.PadY, "codex": kit.PadView, "settings": kit.PadMenu}

func place(id kit.ID, icon art.IconName, name msg.Text, key kit.Key, open func()) campui.Place {
	action := kit.Action{ID: kit.ActionID("camp." + id), Name: name, Key: key, Button: placeButtons[id]}
	return campui.Place{ID: id, Icon: icon, Action: action, Open: open}
}

func lesson(h *host.Host, m host.Mode, teach func(*host.Host)) kit.Button {
	return kit.Button{ID: kit.Nth("lesson", m.ID()), Icon: art.IconBook, Label: m.Facade().Name, OnPress: func() { teach(h) }}
}

func actionsOf(h *host.Host, places []campui.Place) (groups []kit.ActionGroup) {
	for _, m := range h.Modes() {
		groups = append(groups, kit.ActionGroup{Title: m.Facade().Name, Actions: m.Actions()})
	}
	atCamp := kit.ActionGroup{Title: msg.Text("Camp")}
	for _, place := range places {
		atCamp.Actions = append(atCamp.Actions, place.Action)
	}
	return append(groups, atCamp, kit.ActionGroup{Title: msg.Text("Collection"), Actions: collectionui.Actions()})
}
