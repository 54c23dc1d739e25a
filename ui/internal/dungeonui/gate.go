// Package dungeonui is the screens of the endless Dungeon: the preparation between floors, the
// battle and its recap, the pact offer, the extraction and the ending.
package dungeonui

import (
	"emberdeep/app/playing"
	"emberdeep/assets/art"
	"emberdeep/game/battle"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// Mode is the Dungeon's [host.Mode].
type Mode struct{}

// ID implements [host.Mode].
func (Mode) ID() mode.ID { return dungeon.ID }

// Facade implements [host.Mode].
func (Mode) Facade() host.Facade {
	return host.Facade{
		Name: "Endless", Icon: art.IconFloor, Guide: guide, Codex: codexPages,
		Pitch: "Draft two demons, recruit the ones you beat, and get out before your warband falls.",
	}
}

var guide = []host.Topic{
	{Icon: art.IconFloor, Title: msg.Text("A run"), Text: msg.New("Start with %d demons, from the draft or your collection. Each win makes room for one more, up to %d, and the beaten offer to join. Everyone is whole again between floors. After floor %d you may call one collection demon.", dungeon.StartingTeam, dungeon.MaxTeam, dungeon.ReinforcementFloor)},
	{Icon: art.IconShield, Title: msg.Text("Formation"), Text: msg.Text("The column nearest the enemy is the front. Melee blows land on the first living demon, counted from the top of the front. Gnashers, Knucklehorns, Scythejaws and Tombcrushers are blocked in the back while an ally in the front lives.")},
	{Icon: art.IconSword, Title: msg.Text("Battle"), Text: msg.New("Battles play themselves. Each tick a demon's meter gains its speed; at 100 it acts and drops to 0. The faster demon goes first, and yours win ties. A battle still undecided after %d ticks is lost.", battle.MaxTicks)},
	{Icon: art.IconSoul, Title: msg.Text("The stake"), Text: msg.New("A win stakes XP: %d on floor 1, and %d more on each floor after. Each beaten demon that you leave behind stakes 1 Soul. Extract to bank the stake and keep one demon. A defeat pays only half the XP, and abandoning pays nothing.", dungeon.FloorXP(1), dungeon.FloorXP(2)-dungeon.FloorXP(1))},
	{Icon: art.IconTerror, Title: msg.Text("Pacts and Terror"), Text: msg.New("After every %d floors you must seal one of three pacts, or pay %d Souls from camp to see three others, and more each time. Copies multiply. Each pact, and each floor past 18, adds 1 Terror, which makes every enemy stronger.", dungeon.PactInterval, dungeon.RecastSouls)},
	{Icon: art.IconFlame, Title: msg.Text("Growing"), Text: msg.Text("A fresh draft seldom gets far. Extract early and often: a saved demon can start your next run, and Souls train it. The collection has one slot for each type and rarity. The gems on a card count its rarity, from 1 to 6.")},
}

// StartRun implements [host.Mode].
func (Mode) StartRun(h *host.Host) {
	if lessonDue(h.App.Profile(), h.Preferences) {
		Teach(h)
	} else {
		h.Begin(playing.NewRun{Mode: dungeon.ID})
	}
}

// Screen implements [host.Mode].
func (Mode) Screen(session *host.Session) host.RunScreen { return newScreen(session) }

// Summary implements [host.Mode]: the last team to fight, and the pacts.
func (Mode) Summary(f *kit.Frame, box kit.Rect, final mode.Run) {
	run, ok := final.(*dungeon.Run)
	if !ok {
		return
	}
	team := run.LastFight.Team
	if len(team) == 0 {
		f.Text(box.Row(0, 60), msg.Text("It ended before its first battle."), kit.Lore.Centered())
		return
	}
	for i, fighter := range team {
		c := card.Of(fighter.Demon)
		at := box.Row(0, 236).Cell(i, 4, 2, 8)
		c.Hot(f.Control(kit.Control{ID: kit.Nth("team", i), Box: at, Tip: c.Tip})).Draw(f, at)
	}
	drawPacts(f, box.Below(float32((len(team)+3)/4)*122+4), run.Pacts)
}
