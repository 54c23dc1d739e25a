package wildsui

import (
	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/command"
	"emberdeep/game/wilds/land"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/wildsui/internal/terrain"
)

// commandKeys are the keys that do what a command does.
var commandKeys = map[string]kit.Action{
	"attack": actionAttack, "defend": actionDefend, "flee": actionFlee, "autoattack": actionAutoAttack, "autodefend": actionAutoDefend,
	"look": actionLook, "loot": actionLoot, "scrap": actionScrap, "reforge": actionGear, "meditate": actionMeditate,
	"rest": actionRest, "retire": actionRetire, "leaderboard": actionBoards, "help": actionHelp,
}

var legend = []struct {
	ground land.Biome
	prop   art.Drawing
	name   msg.Text
	text   msg.Words
}{
	{land.Plains, art.Growth(land.Plains, 3), "Plains", msg.Text("The mind mends here.")},
	{land.Forest, art.Growth(land.Forest, 0), "Forest", msg.Text("The mind mends, and wounds twice as fast.")},
	{land.Desert, art.Growth(land.Desert, 0), "Desert", msg.Text("No mind mends here.")},
	{land.Mountain, art.Growth(land.Mountain, 0), "Mountain", msg.Text("It cannot be crossed.")},
	{land.Plains, art.Landmark(land.Campfire), "Campfire", msg.Text("Rest in safety, or retire.")},
	{land.Plains, art.Landmark(land.Shrine), "Shrine", msg.Text("Meditate for sanity.")},
	{land.Plains, art.Landmark(land.Stone), "Standing stone", msg.Text("Meditate for sanity.")},
	{land.Plains, art.Landmark(land.Barrow), "Barrow", msg.Text("A rare monster keeps it.")},
	{land.Plains, art.MonsterToken(wilds.Monster{Species: "straw-man"}), "Monster", msg.Text("With its level. A crown means rare.")},
	{land.Plains, art.Landmark(land.Well), "A place", msg.Text("In gold light. It offers one choice.")},
	{land.Plains, art.Landmark(land.Seat), "Seat of power", msg.Text("A warden keeps it.")},
	{land.Plains, art.Remains(true), "Loot", msg.Count(int64(wilds.CorpseLasts/wilds.Minute), "It lies for %d minute.", "It lies for %d minutes.")},
}

// openHelp shows the map's legend, and every command as a button.
func (s *screen) openHelp() {
	s.host.Open(kit.ScreenFunc(func(f *kit.Frame) {
		room := f.Modal(msg.Text("The Wilds"), 1100, 660)
		for i, entry := range legend {
			row := room.Column(0, 400).Row(0, 490).Cell(i, 1, len(legend), 0)
			f.Shape(row.Column(0, row.H).Inset(1, 1), 6, terrain.Soil(entry.ground), kit.Clear, 0)
			f.Picture(row.Column(0, row.H).Shift(0, -2), entry.prop)
			f.Text(row.After(60).Row(2, 20), entry.name, kit.Strong.Sized(15))
			f.Text(row.After(60).Row(21, 18), entry.text, kit.Small)
		}

		right := room.After(410)
		how := msg.New("Walk with %s, or click the map or the minimap. "+
			"The wheel and the page keys scroll the log.\nPress %s or %s for Command mode and Esc to leave it; %s and %s go both ways. "+
			"Each command is also a button here.", walkingKeys(s.host.Settings().Keys),
			f.KeyOf(actionCommand), f.KeyOf(actionType), f.KeyOf(actionSwitch), f.KeyOf(actionCtrlSwitch))
		if f.OnPad() {
			how = msg.New("Walk with the left stick. The right stick moves a cursor over the map or the minimap, and %s walks there. "+
				"The D-pad reaches the buttons, and the bumpers scroll the log.\nEach command is a button here.", f.KeyOf(kit.ConfirmAction))
		}
		f.Paragraph(right.Row(0, 116), how, kit.Body.Sized(15))
		specs := command.Specs(s.world())
		for i, spec := range specs {
			f.Button(s.commandButton(spec, right.Row(124, 366).Cell(i, 3, (len(specs)+2)/3, 6)))
		}
		f.CloseButton(room)
	}))
}

// commandButton runs a command, or starts typing one that needs more words.
func (s *screen) commandButton(spec command.Spec, box kit.Rect) kit.Button {
	line := "/" + spec.Name
	return kit.Button{
		ID: kit.ID(line), Box: box, Label: msg.Verbatim(line), Action: commandKeys[spec.Name], Tip: kit.Note(spec.Usage(), spec.Help),
		OnPress: func() {
			s.host.Close()
			switch typed, err := command.Parse(line); {
			case spec.Verb == wilds.DoReforge:
				s.openGear()
			case err != nil:
				s.startTyping(line + " ")
			case typed.View != command.Help:
				s.obey(typed)
			}
		},
	}
}
