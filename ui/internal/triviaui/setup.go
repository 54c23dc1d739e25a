package triviaui

import (
	"crypto/rand"
	"slices"

	"emberdeep/app/packs"
	"emberdeep/app/playing"
	"emberdeep/app/saves"
	"emberdeep/assets/art"
	"emberdeep/game/dice"
	"emberdeep/game/msg"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/packsui"
)

// plan is what the player asks for. It is remembered from one run to the next.
type plan struct {
	Expedition bool              `json:"expedition,omitempty"`
	Players    int               `json:"players,omitempty"` // of an Expedition
	Difficulty trivia.Difficulty `json:"difficulty,omitempty"`
	Pack       int64             `json:"pack,omitempty"` // one that does not exist is the game's own bank
}

const storedPlan saves.Preference[plan] = "trivia.plan"

// setup is the screen on which a run is planned.
type setup struct {
	window  *host.Window
	library packsui.Library
	start   func(playing.NewRun)
	packs   []packs.Pack
	plan
}

func openSetup(w *host.Window, library packsui.Library, start func(playing.NewRun)) {
	s := &setup{window: w, library: library, start: start, plan: storedPlan.Load(w.Preferences, plan{})}
	s.present()
}

// present shows the screen with the packs as they now are. Without them, the game's own bank still plays.
func (s *setup) present() {
	var err error
	s.packs, err = s.library.List()
	s.Players = min(max(s.Players, 1), trivia.MaxPlayers)
	s.window.Present(s)
	s.window.Refuse(err)
}

var _ packsui.Lister = (*setup)(nil)

// PacksChanged implements [packsui.Lister].
func (s *setup) PacksChanged() { s.present() }

// source returns the chosen pack's place in the list, or -1 for the game's own bank.
func (s *setup) source() int {
	return slices.IndexFunc(s.packs, func(p packs.Pack) bool { return p.ID == s.Pack })
}

func (s *setup) begin() {
	w := s.window
	options := trivia.Options{Expedition: s.Expedition, Difficulty: s.Difficulty}
	if s.Expedition {
		options.Players = s.Players
	}
	if s.source() >= 0 {
		pack, err := s.library.Questions(s.Pack)
		if w.Refuse(err) {
			return
		}
		options = options.Carrying(pack, dice.Hashed(rand.Text()))
	}
	if encoded, err := options.Encode(); !w.Refuse(err) && !w.Refuse(storedPlan.Store(w.Preferences, s.plan)) {
		s.start(playing.NewRun{Mode: trivia.ID, Options: encoded})
	}
}

// Draw implements [kit.Screen].
func (s *setup) Draw(f *kit.Frame) {
	s.window.Page(f, art.SceneLibrary, msg.Text("The Trivia Dungeon"))
	f.Prepare(art.SceneAltar)
	ways := kit.R(90, 76, 1100, 224)
	s.drawWay(f, ways.Cell(0, 2, 1, 20), false, "Classic", portraitOf("owl", green),
		"Ten rounds, each with a beast and its question. Each wrong answer draws blood, and opens the trap room.")
	s.drawWay(f, ways.Cell(1, 2, 1, 20), true, "Expedition", portraitOf(guardian.figure, violet),
		"A board game for one to four at this screen. Roll past monsters and traps, and be first past the guardian.")

	panel := kit.R(90, 316, 1100, 300)
	f.Panel(panel)
	row := func(i int, label msg.Text) kit.Rect {
		at := panel.Inset(40, 0).Row(28+62*float32(i), 42)
		f.Text(at.Column(0, 170), label, kit.Heading)
		return at.After(180)
	}
	if players := row(0, "Players"); s.Expedition {
		f.Choices("players", players, msg.Texts("One", "Two", "Three", "Four"), s.Players-1, func(i int) { s.Players = i + 1 })
	} else {
		f.Text(players, msg.Text("Classic is played alone."), kit.Lore.Sized(16))
	}
	levels := append([]trivia.Difficulty{""}, trivia.Difficulties()...)
	f.Choices("difficulty", row(1, "Difficulty"), msg.Texts("Rising", "Easy", "Medium", "Hard"), slices.Index(levels, s.Difficulty), func(i int) { s.Difficulty = levels[i] })
	s.drawSources(f, row(2, "Questions"))
	s.standing().draw(f, panel.Inset(32, 0).Row(214, 66))

	f.Buttons(kit.R(0, 636, kit.Width, 54), 260, kit.Button{ID: "set-out", Label: msg.Text("Set out"), Look: kit.Primary, Default: true, OnPress: s.begin})
}

func (s *setup) drawWay(f *kit.Frame, box kit.Rect, expedition bool, name msg.Text, face portrait, text msg.Text) {
	state := f.Control(kit.Control{ID: kit.Nth("way", string(name)), Box: box, OnPress: func() { s.Expedition = expedition }})
	accent, opacity, ink := kit.Edge, float32(0.55), kit.Ash
	if s.Expedition == expedition {
		accent, opacity, ink = kit.Ember, 1, kit.Bone
	}
	f.Plate(box, kit.Slab(accent, state.Hot || s.Expedition == expedition))
	inside := box.Inset(16, 16)
	f.Sprite(inside.Column(0, inside.H), face, 1, opacity)
	words := inside.After(inside.H + 18)
	f.Text(words.Row(4, 40), name, kit.Title.In(ink))
	f.Paragraph(words.Below(54), text, kit.Body.In(ink))
	if s.Expedition == expedition {
		f.Icon(words.Row(4, 40).End(24), art.IconCheck, kit.Gold)
	}
}

func (s *setup) drawSources(f *kit.Frame, box kit.Rect) {
	const longestName = 28
	names := msg.Texts("The game's own")
	for _, pack := range s.packs {
		name := []rune(pack.Name)
		if len(name) > longestName {
			name = append(name[:longestName-1], '…')
		}
		names = append(names, msg.New("%s (%d)", msg.Verbatim(name), pack.Count))
	}
	library := kit.Button{
		ID: "library", Icon: art.IconBook, Label: msg.Text("Question library"),
		Tip:     kit.Note(msg.Text("Question library"), msg.Text("Import your own packs, or download from Open Trivia DB.")),
		OnPress: func() { packsui.Open(s.window, s.library, s.present) },
	}
	columns := box.Columns(6, kit.Rest, kit.Fit(f.ButtonWidth(library, box.H)))
	f.Select("source", columns[0], names, s.source()+1, func(i int) {
		if s.Pack = 0; i > 0 {
			s.Pack = s.packs[i-1].ID
		}
	})
	library.Box = columns[1]
	f.Button(library)
}

// standing says how the planned run will count.
func (s *setup) standing() message {
	source := s.source()
	if !s.Expedition && s.Difficulty == "" && source < 0 {
		return message{art.IconTrophy, kit.Gold, msg.New("Ranked: %d XP for each right answer, and %d Souls if you get out.", trivia.XPPerRight, trivia.EscapeSouls)}
	}
	m := message{art.IconDice, kit.Frost, msg.Text("Practice: it pays nothing. Only Classic, with rising difficulty and the game's own questions, is ranked.")}
	needed := trivia.Rounds
	if s.Expedition {
		needed *= s.Players
	}
	if source >= 0 && s.packs[source].Count < needed {
		m.add(msg.Count(s.packs[source].Count, "This pack has only %d question, so it will come round again.", "This pack has only %d questions, so some may come round again."))
	}
	return m
}
