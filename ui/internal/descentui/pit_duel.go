package descentui

import (
	"slices"

	"emberdeep/assets/art"
	"emberdeep/assets/sound/music"
	"emberdeep/game/descent"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/msg"
	"emberdeep/game/pit"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// duel is the screen on which the player's team faces one other, to be arranged against it and watched.
type duel struct {
	host        *host.Host
	rules       *pit.Rules
	title, name msg.Words
	ours        *trial // nil if the player has no team in the league
	theirs      *pit.Contender
	// bouts is how many of the match's bouts are on offer.
	bouts int
	// unmet keeps each bout's result back until it has been watched in the present formation.
	unmet   bool
	watched [pit.BoutsPerMatch]pit.Code
	// note, if set, says what the fight is for.
	note msg.Words
	back func()

	battle *battle
}

// Draw implements [kit.Screen].
func (d *duel) Draw(f *kit.Frame) {
	if d.battle != nil {
		d.battle.Draw(f)
		return
	}
	f.Music(music.OfAct(d.theirs.Team.Act), music.Calm)
	f.Backdrop(art.ActScene(d.theirs.Team.Act))
	f.TopBar(d.title, msg.Text("Back"), d.back)
	d.drawTheirs(f)
	if d.ours == nil {
		panel := kit.R(16, 92, 360, 200)
		f.Paragraph(drawGatePanel(f, panel, art.IconBoss, "No team yet"), msg.New("Beat the boss of act %s in a standard Descent, and you can fight this team.", rankName(d.theirs.Team.Act)), kit.Body.Centered())
		return
	}
	f.Text(musterBoard.Header(arena.Player), msg.Text("Your warband"), kit.Heading)
	if !d.unmet {
		d.ours.drawShare(f, kit.R(16, 568, 360, 56), nil)
	}
	d.drawBouts(f)
	d.ours.draw(f)
}

func (d *duel) drawTheirs(f *kit.Frame) {
	team := d.theirs.Team
	f.Text(musterBoard.Header(arena.Enemy), d.name, kit.Heading.In(kit.Rose).Trailing().Elided())
	musterBoard.DrawEmpty(f, arena.Enemy, func(cell arena.Cell) bool {
		return slices.Contains(team.Formation(), descent.PlaceOf(combat.Cell(cell)))
	})
	for _, demon := range team.Demons {
		pitCard(d.rules, team, demon).drawWithTip(f, arena.CellID(arena.Enemy, arena.Cell(demon.Place.Cell())), placeBox(arena.Enemy, demon.Place))
	}
	drawTeamTerms(f, arena.Enemy, d.rules, team)
}

var boutNames = [pit.BoutsPerMatch]msg.Text{"You have the first move", "They have the first move"}

func (d *duel) drawBouts(f *kit.Frame) {
	match := d.ours.referee.Match(d.ours.team, d.theirs)
	note := d.note
	if note == nil {
		note = msg.Text("A pair fights once from each side, and whoever has the first move also wins a draw. Drag your demons to try another formation.")
	}
	const width, padding = 420, 20
	fill := func(c *kit.Column) {
		c.Paragraph(note, kit.Body.In(kit.Ash).Centered())
		for side := range d.bouts {
			c.Add(132, func(box kit.Rect) { d.drawBout(f, box, combat.Side(side), match.Won[side]) })
		}
	}
	panel := kit.Whole.Row(musterBoard.Top, musterBoard.Grid(arena.Player).H).Middle(width, f.ColumnHeight(width-2*padding, 12, fill)+2*padding)
	f.Panel(panel)
	fill(f.Column(panel.Inset(padding, padding), 12))
}

func (d *duel) drawBout(f *kit.Frame, box kit.Rect, from combat.Side, won bool) {
	f.Well(box, kit.Clear)
	f.Text(box.Row(8, 22).Inset(8, 0), boutNames[from], kit.Small.Centered())
	button := kit.Button{ID: kit.Nth("bout", int(from)), Box: box.Foot(52).Row(0, 42).Middle(220, 42), Icon: art.IconPlay, Label: msg.Text("Watch"), OnPress: func() { d.watch(from) }}
	verdict := box.Row(32, 40).Inset(8, 0)
	switch {
	case d.unmet && d.watched[from] != d.ours.team.Code:
		f.Text(verdict, msg.Text("Not yet fought"), kit.Title.In(kit.Ash).Centered())
		button.Icon, button.Label, button.Look = art.IconSword, msg.Text("Fight"), kit.Primary
	case won:
		f.Label(verdict, art.IconCrown, kit.Gold, msg.Text("Victory"), kit.Title.In(kit.Gold).Centered())
	default:
		f.Label(verdict, art.IconSkull, kit.Rose, msg.Text("Defeat"), kit.Title.In(kit.Rose).Centered())
	}
	button.Default = from == combat.First
	f.Button(button)
}

func (d *duel) watch(from combat.Side) {
	ours := d.ours.team
	d.watched[from] = ours.Code
	d.ours.hand.Release()
	d.battle = newBattle(pitLibrary(d.rules), fight{
		log: pit.Watch(ours, d.theirs, from), act: ours.Team.Act, title: d.title, enemies: d.name,
		pacts: d.pactsOf(ours), enemyPacts: d.pactsOf(d.theirs),
	}, arena.Pace{Speed: func() float32 { return d.host.Settings().BattleSpeed }, DrawSpeeds: d.host.DrawSpeeds}, func() { d.battle = nil })
}

func (d *duel) pactsOf(c *pit.Contender) (pacts []*content.Pact) {
	for _, id := range c.Team.Pacts {
		pacts = append(pacts, d.rules.Set.Pact(id))
	}
	return pacts
}
