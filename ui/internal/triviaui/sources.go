package triviaui

import (
	"slices"

	"emberdeep/app/packs"
	"emberdeep/assets/art"
	"emberdeep/assets/questions"
	"emberdeep/game/msg"
	"emberdeep/game/trivia"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/packsui"
)

// sources is where a run's questions can come from, and what the chosen one holds.
type sources struct {
	library packsui.Library
	packs   []packs.Pack
	missed  []trivia.Question

	questions  []trivia.Question
	categories []string
	chosen     int // the questions that are in the plan's categories
}

func (s *sources) listPacks() (err error) {
	s.packs, err = s.library.List()
	return err
}

// loadSource reads the plan's source, and drops from the plan whatever is no longer there.
func (s *setup) loadSource() (err error) {
	switch s.questions = nil; {
	case s.Pack == missedPack:
		s.questions = s.missed
	case slices.ContainsFunc(s.packs, func(p packs.Pack) bool { return p.ID == s.Pack }):
		s.questions, err = s.library.Questions(s.Pack)
	}
	if len(s.questions) == 0 {
		s.Pack, s.questions = 0, questions.Latest()
	}
	s.categories = trivia.Categories(s.questions)
	s.setCategories(slices.DeleteFunc(s.Categories, func(c string) bool { return !slices.Contains(s.categories, c) }))
	return err
}

// setCategories takes both all and none to mean that any will do.
func (s *setup) setCategories(chosen []string) {
	if s.Categories = chosen; len(chosen) == 0 || len(chosen) == len(s.categories) {
		s.Categories = nil
	}
	s.chosen = len(trivia.Options{Categories: s.Categories}.Select(s.questions))
}

func (s *setup) drawSources(f *kit.Frame, box kit.Rect) {
	const longestName = 28
	ids, names := []int64{0}, msg.Texts("The game's own")
	for _, pack := range s.packs {
		ids, names = append(ids, pack.ID), append(names, msg.New("%s (%d)", shortened(pack.Name, longestName), pack.Count))
	}
	if len(s.missed) > 0 {
		ids, names = append(ids, missedPack), append(names, msg.New("Ask what I missed (%d)", len(s.missed)))
	}
	categories := kit.Button{ID: "categories", Icon: art.IconCards, Label: msg.Text("All categories"), OnPress: s.openCategories}
	if n := len(s.Categories); n > 0 {
		categories.Label, categories.Look = msg.Count(n, "%d category", "%d categories"), kit.Chosen
	}
	if len(s.categories) < 2 {
		categories.Refusal = msg.Text("these questions have no categories to choose between")
	}
	library := kit.Button{
		ID: "library", Icon: art.IconBook, Label: msg.Text("Question library"),
		Tip:     kit.Note(msg.Text("Question library"), msg.Text("Import or correct your own packs, or download from Open Trivia DB.")),
		OnPress: func() { packsui.Open(s.window, s.library, s.present) },
	}
	columns := box.Columns(6, kit.Rest, kit.Fit(max(210, f.ButtonWidth(categories, box.H))), kit.Fit(max(210, f.ButtonWidth(library, box.H))))
	f.Select("source", columns[0], names, slices.Index(ids, s.Pack), func(i int) {
		s.Pack, s.Categories, s.WholePack = ids[i], nil, ids[i] == missedPack
		s.window.Refuse(s.loadSource())
	})
	categories.Box, library.Box = columns[1], columns[2]
	f.Button(categories)
	f.Button(library)
}

func shortened(text string, length int) msg.Verbatim {
	if runes := []rune(text); len(runes) > length {
		return msg.Verbatim(append(runes[:length-1], '…'))
	}
	return msg.Verbatim(text)
}

func (s *setup) openCategories() {
	const columns, rows, longestName = 3, 6, 30
	var pager kit.Pager
	picked := slices.Clone(s.Categories)
	pick := func(categories []string) {
		picked = categories
		s.setCategories(slices.Clone(picked))
	}
	s.window.Open(kit.ScreenFunc(func(f *kit.Frame) {
		room := f.Modal(msg.Text("Categories"), 960, 540)
		f.Text(room.Row(0, 30), msg.Count(s.chosen, "Pick the ones to ask from. That is %d question.", "Pick the ones to ask from. That is %d questions."), kit.Body.In(kit.Ash).Centered())
		from, to := pager.Draw(f, "page", room.Foot(44).End(kit.PagerWidth), len(s.categories), columns*rows)
		for i, category := range s.categories[from:to] {
			b := kit.Button{ID: kit.Nth("category", from+i), Box: room.Row(44, 310).Cell(i, columns, rows, 6), Label: shortened(category, longestName)}
			if category == "" {
				b.Label = noCategory
			}
			b.OnPress = func() { pick(append(picked, category)) }
			if at := slices.Index(picked, category); at >= 0 {
				b.Icon, b.Look, b.OnPress = art.IconCheck, kit.Chosen, func() { pick(slices.Delete(picked, at, at+1)) }
			}
			f.Button(b)
		}
		f.Row(room.Foot(44), 0).Button(kit.Button{ID: "all", Label: msg.Text("All categories"), OnPress: func() { pick(nil) }})
		f.CloseButton(room)
	}))
}

const noCategory msg.Text = "No category"
