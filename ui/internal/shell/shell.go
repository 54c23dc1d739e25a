// Package shell joins the screens to one another. A new gate or place is one line here.
package shell

import (
	"strings"

	"fyne.io/fyne/v2"

	"emberdeep/app"
	"emberdeep/app/saves"
	"emberdeep/assets/art"
	"emberdeep/game/demon"
	"emberdeep/game/replay"
	"emberdeep/ui/internal/campui"
	"emberdeep/ui/internal/codexui"
	"emberdeep/ui/internal/collectionui"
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

// gates returns the modes, the main game first.
func gates() []host.Gate {
	return []host.Gate{dungeonui.Gate{}, triviaui.Gate{}, wildsui.Gate{}}
}

// Open puts the game on a stage, at the camp.
func Open(window fyne.Window, stage *kit.Stage, game *app.App, mixer func(effects, ambience int)) *host.Host {
	h := host.New(window, stage, game, mixer)
	h.Gates = gates()
	online := onlineui.Attach(h)
	places := placesOf(h, online.OpenRankings, online.OpenAccount)

	h.Camp = func() {
		h.Present(&campui.Screen{Host: h, Places: places, Status: online.DrawStatus, Inspect: func(kind demon.Kind) { collectionui.OpenAt(h, kind) }})
		h.Celebrate()
	}
	h.Watch = func(file replay.File, back func()) { historyui.Watch(h, file, back) }
	h.Shortcuts = map[fyne.KeyName]func(){
		fyne.KeyF11: func() { h.Change(func(s *host.Settings) { s.FullScreen = !s.FullScreen }) },
	}
	window.SetOnDropped(func(_ fyne.Position, files []fyne.URI) {
		switch {
		case len(files) == 0:
		case strings.EqualFold(files[0].Extension(), replay.Extension):
			historyui.OpenFile(h, files[0])
		case strings.EqualFold(files[0].Extension(), saves.ProfileExtension):
			settingsui.Import(h, files[0])
		default:
			packsui.Import(h, files[0])
		}
	})
	h.Camp()
	return h
}

func placesOf(h *host.Host, rankings, account func()) []campui.Place {
	place := func(id kit.ID, icon art.IconName, name string, key fyne.KeyName, open func(*host.Host)) campui.Place {
		return campui.Place{ID: id, Icon: icon, Action: kit.Action{Group: "Camp", Name: name, Key: key}, Open: func() { open(h) }}
	}
	var places []campui.Place
	openSettings := func(h *host.Host) {
		h.Present(&settingsui.Screen{Host: h, Actions: actionsOf(h, places), Teach: func() { dungeonui.Teach(h) }})
	}
	places = []campui.Place{
		place("collection", art.IconCards, "Collection", fyne.KeyC, collectionui.Open),
		place("circle", art.IconCircle, "Summon", fyne.KeyS, collectionui.OpenCircle),
		place("codex", art.IconBook, "Codex", fyne.KeyX, codexui.Open),
		place("achievements", art.IconTrophy, "Achievements", fyne.KeyA, codexui.OpenAchievements),
		place("history", art.IconScroll, "History", fyne.KeyH, historyui.Open),
		place("rankings", art.IconCrown, "Rankings", fyne.KeyR, func(*host.Host) { rankings() }),
		place("account", art.IconPerson, "Account", fyne.KeyU, func(*host.Host) { account() }),
		place("settings", art.IconGear, "Settings", fyne.KeyO, openSettings),
	}
	return places
}

func actionsOf(h *host.Host, places []campui.Place) []kit.Action {
	var actions []kit.Action
	for _, gate := range h.Gates {
		actions = append(actions, gate.Actions()...)
	}
	for _, place := range places {
		actions = append(actions, place.Action)
	}
	return append(actions, collectionui.Actions()...)
}
