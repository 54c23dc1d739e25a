package triviaui

import (
	"cmp"
	"slices"

	"emberdeep/app/playing"
	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/packsui"
)

// setup is the screen on which a run is planned.
type setup struct {
	window *host.Window
	start  func(playing.NewRun)
	names  [trivia.MaxPlayers]*kit.Field
	sources
	plan
}

func openSetup(w *host.Window, library packsui.Library, records host.Records, start func(playing.NewRun)) {
	s := &setup{window: w, start: start, plan: storedPlan.Load(w.Preferences, plan{})}
	s.library, s.missed = library, recentlyMissed(records)
	s.Players = min(max(s.Players, 1), trivia.MaxPlayers)
	for seat := range s.names {
		s.names[seat] = w.NewField(msg.New("Player %d", seat+1))
		s.names[seat].SetText(s.Names[seat])
	}
	s.present()
}

// present shows the screen with the packs as they now are. Without them, the game's own bank still plays.
func (s *setup) present() {
	err := cmp.Or(s.listPacks(), s.loadSource())
	s.window.Present(s)
	s.window.Refuse(err)
}

var _ packsui.Lister = (*setup)(nil)

// PacksChanged implements [packsui.Lister].
func (s *setup) PacksChanged() { s.present() }

func (s *setup) begin() {
	w, options := s.window, s.options()
	if s.Pack != 0 {
		options = options.Carrying(s.questions, freshSeed())
	}
	if encoded, err := options.Encode(); !w.Refuse(err) && !w.Refuse(storedPlan.Store(w.Preferences, s.plan)) {
		s.start(playing.NewRun{Mode: trivia.ID, Options: encoded})
	}
}

// Draw implements [kit.Screen].
func (s *setup) Draw(f *kit.Frame) {
	top := s.window.Page(f, art.SceneLibrary, msg.Text("The Trivia Dungeon"))
	if s.Pack == 0 && !s.window.InEnglish() {
		f.Text(top, msg.Text("The game's own questions are in English."), kit.Body.In(kit.Gold).Trailing())
	}
	f.Prepare(art.SceneAltar)
	ways := kit.R(90, 64, 1100, 140)
	s.drawWay(f, ways.Cell(0, 2, 1, 20), false, "Classic", portraitOf("owl", green),
		"A question each round, harder as you go. A wrong answer draws blood. The top score wins.")
	s.drawWay(f, ways.Cell(1, 2, 1, 20), true, "Expedition", portraitOf(guardian.figure, violet),
		"A race across a board. Roll, wager your blood, and answer rightly to move.")

	panel := kit.R(90, 218, 1100, 416)
	f.Panel(panel)
	rows := f.Column(panel.Inset(36, 22), 10)
	row := func(label msg.Text) kit.Rect {
		at := rows.Take(kit.FieldHeight)
		f.Text(at.Column(0, 160), label, kit.Heading)
		return at.After(170)
	}
	f.Choices("players", row("Players"), msg.Texts("One", "Two", "Three", "Four"), s.Players-1, func(i int) { s.Players = i + 1 })
	s.drawNames(f, row("Names"))
	s.drawSources(f, row("Questions"))
	s.drawLengths(f, row("Length"))
	if box := row("Difficulty"); s.whole() {
		f.Text(box, msg.Text("Every question is asked as it comes."), kit.Lore.Sized(16))
	} else {
		levels := append([]trivia.Difficulty{""}, trivia.Difficulties()...)
		f.Choices("difficulty", box, msg.Texts("Rising", "Easy", "Medium", "Hard"), slices.Index(levels, s.Difficulty), func(i int) { s.Difficulty = levels[i] })
	}
	s.drawTimers(f, row("Timer"))
	s.standing().draw(f, rows.Rest())

	f.Buttons(kit.R(0, 648, kit.Width, 54), 260, kit.Button{ID: "set-out", Label: msg.Text("Set out"), Look: kit.Primary, Default: true, OnPress: s.begin})
}

func (s *setup) drawWay(f *kit.Frame, box kit.Rect, expedition bool, name msg.Text, face portrait, text msg.Text) {
	state := f.Control(kit.Control{ID: kit.Nth("way", string(name)), Box: box, OnPress: func() { s.Expedition = expedition }})
	accent, opacity, ink := kit.Edge, float32(0.55), kit.Ash
	if s.Expedition == expedition {
		accent, opacity, ink = kit.Ember, 1, kit.Bone
	}
	f.Plate(box, kit.Slab(accent, state.Hot || s.Expedition == expedition))
	inside := box.Inset(12, 12)
	f.Sprite(inside.Column(0, inside.H), face, 1, opacity)
	words := inside.After(inside.H + 16)
	f.Text(words.Row(0, 40), name, kit.Title.In(ink))
	f.Paragraph(words.Below(44), text, kit.Body.In(ink))
	if s.Expedition == expedition {
		f.Icon(words.Row(0, 40).End(24), art.IconCheck, kit.Gold)
	}
}

func (s *setup) drawNames(f *kit.Frame, box kit.Rect) {
	if s.Players == 1 {
		f.Text(box, msg.Text("Several players or teams can take names, and steal each other's misses."), kit.Lore.Sized(16))
		return
	}
	for seat, field := range s.names[:s.Players] {
		f.Field(kit.Nth("name", seat), box.Cell(seat, trivia.MaxPlayers, 1, 6), field)
		s.Names[seat] = field.Text
	}
}

// The lengths and times on offer. Zero is the usual length, and no timer.
var (
	roundChoices   = []int{5, 0, 20}
	spaceChoices   = []int{20, 0, trivia.MaxSpaces}
	secondsChoices = []int{0, 10, 20, 30, 60}
)

func (s *setup) drawLengths(f *kit.Frame, box kit.Rect) {
	var labels []msg.Words
	if s.Expedition {
		for _, spaces := range spaceChoices {
			labels = append(labels, msg.Count(cmp.Or(spaces, trivia.Spaces), "%d space", "%d spaces"))
		}
		f.Choices("length", box, labels, slices.Index(spaceChoices, s.Spaces), func(i int) { s.Spaces = spaceChoices[i] })
		return
	}
	for _, rounds := range roundChoices {
		labels = append(labels, msg.Count(cmp.Or(rounds, trivia.Rounds), "%d round", "%d rounds"))
	}
	on := slices.Index(roundChoices, s.Rounds)
	switch {
	case s.Pack == missedPack:
		labels = append(labels, msg.Text("Each question once"))
	case s.Pack != 0:
		labels = append(labels, msg.Text("The whole pack, in order"))
	}
	if s.whole() {
		on = len(roundChoices)
	}
	f.Choices("length", box, labels, on, func(i int) {
		if s.WholePack = i == len(roundChoices); !s.WholePack {
			s.Rounds = roundChoices[i]
		}
	})
}

func (s *setup) drawTimers(f *kit.Frame, box kit.Rect) {
	labels := msg.Texts("None")
	for _, seconds := range secondsChoices[1:] {
		labels = append(labels, msg.Count(seconds, "%d second", "%d seconds"))
	}
	f.Choices("timer", box, labels, slices.Index(secondsChoices, s.Seconds), func(i int) { s.Seconds = secondsChoices[i] })
}

// standing says how the planned run will count, and warns of too few questions or too many.
func (s *setup) standing() message {
	if s.Pack == 0 && s.options().Ranked() {
		return message{art.IconTrophy, kit.Gold, msg.New("Ranked: %d XP for each right answer, and %d Souls if you get out.", trivia.XPPerRight, trivia.EscapeSouls)}
	}
	m := message{art.IconDice, kit.Frost, msg.Text("Practice: it pays nothing. A ranked run is for one, on the game's own questions, with nothing else changed.")}
	needed := cmp.Or(s.Rounds, trivia.Rounds) * s.Players
	if s.Expedition {
		needed = cmp.Or(s.Spaces, trivia.Spaces) * s.Players / 4
	}
	switch {
	case s.whole() && s.chosen > trivia.MaxCarried:
		m.add(msg.New("A run takes at most %d questions, so choose fewer categories.", trivia.MaxCarried))
	case s.whole() && s.chosen%s.Players != 0:
		m.add(msg.Count(s.chosen, "%d question does not share out evenly.", "%d questions do not share out evenly, so some players get one more."))
	case !s.whole() && s.chosen < needed:
		m.add(msg.Count(s.chosen, "There is only %d question, so it is asked once.", "There are only %d questions, so some may come round again."))
	}
	return m
}
