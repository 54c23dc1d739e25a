package descentui

import (
	"emberdeep/assets/art"
	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// Mode is the Descent's [host.Mode].
type Mode struct {
	// mod is the folder of the mod that the gate offers to practise, if any.
	mod string
}

// ID implements [host.Mode].
func (*Mode) ID() mode.ID { return descent.ID }

const pitch msg.Text = "Choose your fight, and take what you beat. Eighteen floors, three bosses, and the Ember at the bottom."

// Facade implements [host.Mode].
func (*Mode) Facade() host.Facade {
	return host.Facade{Name: "The Descent", Icon: art.IconDoor, Pitch: pitch, Guide: guide, Codex: codexPages}
}

var guide = []host.Topic{
	{Icon: art.IconDoor, Title: msg.Text("Doors"), Text: msg.New("A run is %d acts of %d floors, and each act ends with a boss. Every other floor has %d doors that show all that is behind them. An elite is harder and also pays a pact. A room takes the place of a fight and its spoils.",
		content.Acts, content.FloorsPerAct, descent.DoorCount)},
	{Icon: art.IconMeal, Title: msg.Text("Spoils"), Text: msg.Text("What you beat is what you may take. Recruit it, or feed it to a demon: its own type is a whole meal, and another is half. The eater may take one of its marks. Meals raise a demon's rank, and at rank III it takes one of two forms.")},
	{Icon: art.IconFlame, Title: msg.Text("Marks and houses"), Text: msg.Text("A mark is a power that any demon can wear, one for each of its ranks. Each belongs to one of six houses. Different marks of one house on the field wake its bonuses, which serve the whole warband.")},
	{Icon: art.IconShield, Title: msg.Text("Formation"), Text: msg.Text("Each side has three lanes, three deep. Melee hits the nearest enemy in its lane, and only while no ally stands ahead of it. Before a fight, point at any demon to see whom it strikes and whom its marks touch.")},
	{Icon: art.IconLife, Title: msg.Text("Lives and ash"), Text: msg.New("You have %d lives. A lost fight costs one, and the run goes on; a boss must be beaten, and gives one back. The spoils that you leave burn to ash, which buys a room's wares and new doors.", descent.MaxLives)},
	{Icon: art.IconAnvil, Title: msg.Text("Bonuses and gold"), Text: msg.Text("A percentage on a card is a bonus to its health and attack. A starter from your collection brings one, some rooms give one, and in act III every meal adds to it. There the enemies also wear gilded marks, in gold frames, which fire twice.")},
	{Icon: art.IconSoul, Title: msg.Text("The way home"), Text: msg.Text("After a boss you may extract with the stake and one demon, or go deeper. With no life left you keep only the XP. A victory opens the next depth, which adds one rule against you.")},
}

var (
	actionOnward  = kit.Action{ID: "descent.onward", Name: "Fight, or move on", Key: "F", Button: kit.PadY}
	actionArrange = kit.Action{ID: "descent.arrange", Name: "Arrange", Key: "A", Button: kit.PadLeftClick}
	actionUndo    = kit.Action{ID: "descent.undo", Name: "Undo", Key: "U", Button: kit.PadLeftTrigger}
	actionSwap    = kit.Action{ID: "descent.swap", Name: "Field or bench a demon", Key: "Q", Button: kit.PadX}
	actionInstead = kit.Action{ID: "descent.instead", Name: "Feed a teammate, or replace one", Key: "E", Button: kit.PadRightTrigger}
	actionRelease = kit.Action{ID: "descent.release", Name: "Release a demon", Key: "X", Button: kit.PadRightClick}
	actionDoors   = kit.Action{ID: "descent.doors", Name: "Back to the doors", Key: "D"}
	actionRedraw  = kit.Action{ID: "descent.redraw", Name: "Redraw the doors", Key: "R"}
	actionBoss    = kit.Action{ID: "descent.boss", Name: "Look at the boss", Key: "B", Button: kit.PadView}

	controlZ = kit.Action{Key: "Z", Control: true}
)

// Actions implements [host.Mode].
func (*Mode) Actions() []kit.Action {
	return []kit.Action{
		actionOnward, actionArrange, actionUndo, actionSwap, actionInstead, actionRelease, actionDoors, actionRedraw, actionBoss,
		arena.ActionPause, arena.ActionSkip,
	}
}

// StartRun implements [host.Mode].
func (m *Mode) StartRun(h *host.Host) {
	if g := newGate(h, m); g != nil {
		h.Present(g)
	}
}

// Screen implements [host.Mode].
func (*Mode) Screen(session *host.Session) host.RunScreen { return newScreen(session) }

// Summary implements [host.Mode]: the field and the pacts that the run ended with.
func (*Mode) Summary(f *kit.Frame, box kit.Rect, final mode.Run) {
	run, ok := final.(*descent.Run)
	if !ok {
		return
	}
	team, lib := descent.InCellOrder(run.Team), libraryOf(run)
	if len(team) == 0 {
		f.Text(box.Row(0, 60), msg.Text("It ended before its first battle."), kit.Lore.Centered())
		return
	}
	for i, d := range team {
		lib.member(&run.State, d).drawWithTip(f, kit.Nth("team", i), box.Row(0, 252).Cell(i, 4, 2, 6))
	}
	lib.drawPacts(f, box.Row(float32((len(team)+3)/4)*129+4, 64), &run.State)
}
