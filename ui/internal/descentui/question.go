package descentui

import (
	"slices"

	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// act makes the choice if there is just one, asks which if there are several, and otherwise gives the refusal.
func (s *screen) act(ways []descent.Choice, refusal error) {
	switch {
	case s.host.Refuse(refusal) || len(ways) == 0:
	case len(ways) == 1:
		s.choose(ways[0])
	default:
		s.hand.Release()
		s.host.Open(s.newQuestion(ways))
		s.host.Focus("")
	}
}

// topic is a field of a choice that a question can be about.
type topic uint8

const (
	aboutDemon topic = iota
	aboutFrom
	aboutMark
	aboutDrop
)

// of returns a choice with only the topic's field.
func (t topic) of(c descent.Choice) descent.Choice {
	return [...]descent.Choice{aboutDemon: {Demon: c.Demon}, aboutFrom: {From: c.From}, aboutMark: {Mark: c.Mark}, aboutDrop: {Drop: c.Drop}}[t]
}

// question is a dialog that asks about the first field in which some choices differ.
type question struct {
	screen *screen
	topic  topic
	// answers holds, for each value of the field, the choices that have it.
	answers [][]descent.Choice
	// gift is that of the ware that is being taken, if one is.
	gift content.Gift
}

func (s *screen) newQuestion(ways []descent.Choice) *question {
	q, topics := &question{screen: s}, []topic{aboutDemon, aboutFrom, aboutMark, aboutDrop}
	if ways[0].Do == descent.DoTake {
		q.gift = s.state().Chosen().Wares[ways[0].Ware-1].Gives
	}
	if q.gift == content.GiveShift {
		topics = []topic{aboutFrom, aboutMark, aboutDemon, aboutDrop}
	}
	for _, q.topic = range topics {
		if q.answers = groupBy(q.topic, ways); len(q.answers) > 1 {
			break
		}
	}
	if none := q.answers[0]; q.topic.of(none[0]) == (descent.Choice{}) {
		q.answers = append(q.answers[1:], none)
	}
	return q
}

func groupBy(t topic, ways []descent.Choice) (groups [][]descent.Choice) {
	for _, c := range ways {
		if i := slices.IndexFunc(groups, func(group []descent.Choice) bool { return t.of(group[0]) == t.of(c) }); i >= 0 {
			groups[i] = append(groups[i], c)
		} else {
			groups = append(groups, []descent.Choice{c})
		}
	}
	return groups
}

func (q *question) title() msg.Text {
	switch moves := q.gift == content.GiveShift; {
	case q.topic == aboutDemon && moves:
		return "Who gets the mark?"
	case q.topic == aboutDemon:
		return "For which demon?"
	case q.topic == aboutFrom && moves:
		return "Who gives a mark?"
	case q.topic == aboutFrom:
		return "Who pays the price?"
	case q.topic == aboutDrop && moves:
		return "Which mark goes the other way?"
	case q.topic == aboutDrop:
		return "Which mark does it drop?"
	case moves:
		return "Which mark moves?"
	case q.gift == content.GiveGilding:
		return "Which mark is gilded?"
	case q.answers[0][0].Do == descent.DoRecruit:
		return "Which mark does it keep?"
	}
	return "Which mark does it take?"
}

// foretell says that the question will come.
func (q *question) foretell() msg.Words { return msg.New("Then you choose. %s", q.title()) }

func (q *question) answer(i int) {
	s := q.screen
	s.host.Play(sound.Click)
	s.host.Close()
	s.act(q.answers[i], nil)
}

// Draw implements [kit.Screen].
func (q *question) Draw(f *kit.Frame) {
	var room kit.Rect
	if q.topic == aboutDemon || q.topic == aboutFrom {
		room = q.drawDemons(f)
	} else {
		room = q.drawMarks(f)
	}
	f.Buttons(room.Foot(40), 160, kit.Button{ID: "cancel", Label: msg.Text("Cancel"), OnPress: q.screen.host.Close})
	q.screen.coach.ringAnswer(f, q)
}

// safest returns the first answer that costs no demon a mark, or else the first.
func (q *question) safest() int {
	return max(0, slices.IndexFunc(q.answers, func(ways []descent.Choice) bool { return ways[0].Drop == "" }))
}

func (q *question) control(i int, box kit.Rect) kit.Control {
	return kit.Control{ID: kit.Nth("answer", i), Box: box, Default: i == q.safest(), OnPress: func() { q.answer(i) }}
}

func (q *question) drawDemons(f *kit.Frame) kit.Rect {
	const gap = 8
	s, n := q.screen, float32(len(q.answers))
	width := min(144, 1180/n-gap)
	room := f.Modal(q.title(), max(620, n*(width+gap)+56), 420)
	f.Text(room.Row(-4, 24), s.nameAct(q.answers[0][0]), kit.Body.In(kit.Gold).Centered())
	for i, ways := range q.answers {
		id := ways[0].Demon
		if q.topic == aboutFrom {
			id = ways[0].From
		}
		d, _ := s.state().Member(id)
		c, control := s.library.member(s.state(), d), q.control(i, room.Row(36, 210).Spread(i, len(q.answers), width, gap))
		if control.Tip = c.tip; len(ways) == 1 && q.topic == aboutDemon {
			control.Tip = func() kit.Tip { return s.describe(s.previewOf(ways)) }
		}
		drawOption(f, control, i, c.outline())
		if !d.Fielded() {
			f.Text(control.Box.Row(8, 20).Inset(10, 0), msg.Text("Bench"), kit.Small)
		}
		c.draw(f, control.Box.Below(28).Inset(7, 7))
	}
	return room
}

// drawMarks draws the demon in question with what it wears, beside an answer for each mark.
func (q *question) drawMarks(f *kit.Frame) kit.Rect {
	const gap = 8
	s, n := q.screen, float32(len(q.answers))
	first := q.answers[0][0]
	rowHeight := min(128, 520/n-gap)
	room := f.Modal(q.title(), 1000, max(n*(rowHeight+gap), 400)+164)
	parts := room.Row(0, room.H-52).Columns(24, kit.Fit(280), kit.Rest)

	d := s.demonAt(spot{demon: first.Demon})
	if q.gift == content.GiveShift && q.topic == aboutMark {
		d = s.demonAt(spot{demon: first.From})
	}
	c := s.library.member(s.state(), d)
	c.drawWithTip(f, "asked-about", parts[0].Row(0, 164).Middle(138, 164))
	var worn, names []kit.TipLine
	for _, mark := range d.Marks {
		worn, names = append(worn, s.library.markLine(mark, c.Wearer())), append(names, s.library.markName(mark))
	}
	drawLines(f, parts[0].Below(178), worn, names)

	for i := range q.answers {
		q.drawMark(f, i, parts[1].Row(float32(i)*(rowHeight+gap), rowHeight))
	}
	return room
}

func (q *question) drawMark(f *kit.Frame, i int, box kit.Rect) {
	s, ways := q.screen, q.answers[i]
	first, p := ways[0], s.previewOf(ways)
	id, owner := first.Mark, s.demonAt(spot{demon: first.From})
	if q.topic == aboutDrop || first.From == 0 {
		owner = s.demonAt(spot{demon: first.Demon})
	}
	if q.topic == aboutDrop {
		id = first.Drop
	}
	mark, some := owner.Mark(id)
	text := box.After(76).Inset(0, 8)
	text.W -= 36
	if !some {
		drawOption(f, q.control(i, box), i, kit.Ash)
		f.Icon(box.Column(18, 40), art.IconMeal, kit.Ash)
		f.Caption(text, msg.Text("No mark: only the meal"), kit.Heading)
		return
	}
	worn := s.library.worn(mark)
	tint := houseColor(worn.Mark.House)
	drawOption(f, q.control(i, box), i, tint)
	f.Picture(box.Column(10, 56).Center().Square(56), s.library.markPicture(worn))

	wearer := s.state().Fighter(owner)
	if p.subject.ID != 0 {
		wearer = p.after.Fighter(p.subject)
	}
	var title msg.Words = worn.Mark.Name
	switch {
	case q.topic != aboutMark || first.Drop == "":
	case p.certain():
		title = msg.New("%s, in place of %s", title, s.library.set.Mark(first.Drop).Name)
	default:
		title = msg.New("%s, in place of one that it wears", title)
	}
	heading := f.RowFromRight(text.Row(0, 24), 8)
	heading.Chip(22, "", s.houseProgress(ways, worn.Mark.HouseIndex), tint)
	f.Text(heading.Rest(), title, kit.Heading.In(kit.Mix(tint, kit.Bone, 0.35)))
	rules := []kit.TipLine{line("", kit.Bone, markRules(worn, wearer.Wearer()))}
	var houses []kit.TipLine
	if p.certain() {
		houses = houseChanges(s.state(), p.after)
	}
	drawLines(f, text.Below(26), slices.Concat(rules, houses), rules)
}

// houseProgress names a house, with its marks now and the most that one of some choices would leave.
func (s *screen) houseProgress(ways []descent.Choice, house int) msg.Words {
	state, most := s.state(), 0
	for _, way := range ways {
		if after, err := state.Try(way, s.session.Loadout()); err == nil {
			most = max(most, after.Houses()[house])
		}
	}
	name, marks := state.Set.Houses[house].Name, state.Houses()[house]
	if most == marks {
		return msg.New("%s %d", name, marks)
	}
	return msg.New("%s %d › %d", name, marks, most)
}
