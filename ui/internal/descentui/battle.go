package descentui

import (
	"slices"
	"time"

	"emberdeep/assets/art"
	"emberdeep/assets/sound/music"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

// fight is a battle that has been fought, with what the screen says about it.
type fight struct {
	log *combat.Log
	act int
	// title heads the screen, and enemies the enemy's grid.
	title, enemies msg.Words
	// pacts and modifiers are the player's.
	pacts     []*content.Pact
	modifiers []*content.Modifier
	// enemyPacts are those of another player's team.
	enemyPacts []*content.Pact
	// gains are what it brought or cost, for the recap.
	gains []arena.Chip
	// postmortem, if set, opens the recap.
	postmortem *arena.Page
}

// battle plays a fight, and then shows its recap.
type battle struct {
	library library
	fight   fight
	cards   []card        // by UnitID
	boss    combat.UnitID // or Nobody
	emblems []emblem
	flashes []flash

	timeline timeline
	playback *arena.Playback
	recap    arena.Recap
}

var (
	battleBoard = arena.Board{Margin: 56, Top: 102, CellW: 136, CellH: 160, Gap: 12}
	fieldBox    = kit.Whole.Row(kit.BarHeight, arena.ControlsTop-kit.BarHeight)
)

// newBattle returns a battle at its start. It calls leave when the player has done with the recap.
func newBattle(lib library, fought fight, pace arena.Pace, leave func()) *battle {
	b := &battle{library: lib, fight: fought, boss: combat.Nobody}
	b.dealCards()
	start := openingTime
	if b.boss != combat.Nobody {
		start += entranceTime
	}
	b.timeline = newTimeline(fought.log, start)
	b.emblems = b.layOutEmblems()
	b.flashes = b.findFlashes()
	b.playback = arena.NewPlayback(b.script(), pace)
	b.recap = b.newRecap(leave)
	return b
}

func (b *battle) dealCards() {
	type name struct {
		side combat.Side
		body *content.Body
	}
	var names []name
	for id, unit := range b.fight.log.Units {
		b.cards, names = append(b.cards, b.library.card(unit.Demon)), append(names, name{unit.Side, unit.Body})
		if unit.Body != nil && unit.Body.Kind == content.BossBody {
			b.boss = combat.UnitID(id)
		}
	}
	for id, letter := range arena.TwinLetters(names) {
		b.cards[id].twin = letter
	}
}

// isDemon reports whether a unit stands in a cell, as a team as a whole does not.
func (b *battle) isDemon(id combat.UnitID) bool {
	return id != combat.Nobody && b.fight.log.Units[id].Body != nil
}

// box returns where a demon's card is when it stands in a cell. A boss's fills the gaps round the cell too.
func (b *battle) box(id combat.UnitID, cell combat.Cell) kit.Rect {
	box := battleBoard.Box(arena.Side(b.fight.log.Units[id].Side), arena.Cell(cell))
	if id == b.boss {
		return box.Inset(-9, -10)
	}
	return box
}

// Draw implements [kit.Screen].
func (b *battle) Draw(f *kit.Frame) {
	scene := art.ActScene(b.fight.act)
	b.playback.Advance(f)
	f.Music(themeOf(b.fight.act, b.boss != combat.Nobody), b.playback.Heat())
	if b.playback.Over() {
		f.Backdrop(scene)
		f.TopBar(b.fight.title, nil, nil)
		b.playback.DrawRecap(f, b.recap)
		f.OnAction(actionOnward, b.recap.Leave)
		return
	}
	now := b.playback.Now()
	f.Text(kit.Whole.Row(0, kit.BarHeight).Middle(440, kit.BarHeight), b.fight.title, kit.Title.Centered())
	b.playback.DrawControls(f)
	if b.boss != combat.Nobody && now < entranceTime {
		b.drawEntrance(f, scene, now)
	} else {
		b.drawField(f, scene, now)
	}
}

func themeOf(act int, boss bool) music.Theme {
	if boss {
		return music.Boss
	}
	return music.OfAct(act)
}

func (b *battle) drawHeaders(f *kit.Frame) {
	bar := kit.Whole.Row(10, kit.BarHeight-10)
	ours, theirs := battleBoard.Grid(arena.Player), battleBoard.Grid(arena.Enemy)
	f.Text(bar.Column(ours.X, 350), msg.Text("Your warband"), kit.Heading)
	f.Text(bar.Column(theirs.Right()-350, 350), b.fight.enemies, kit.Heading.In(kit.Rose).Trailing())
}

// placed is a demon's card at one moment.
type placed struct {
	figure
	id  combat.UnitID
	box kit.Rect
}

// field returns the cards on show: the living, and in each other cell the demon that last fell there. A summon leaves no corpse.
func (b *battle) field(now time.Duration) (cards []placed) {
	var corpses [2][combat.CellCount]*placed
	var taken [2][combat.CellCount]bool
	for i, unit := range b.fight.log.Units {
		id := combat.UnitID(i)
		if !b.isDemon(id) {
			continue
		}
		g, present := b.timeline.figureAt(id, now)
		p, corpse := placed{g, id, b.box(id, g.Cell)}, &corpses[unit.Side][g.Cell]
		switch {
		case !present:
		case !g.fallen:
			cards, taken[unit.Side][g.Cell] = append(cards, p), true
		case unit.Summoner == combat.Nobody && (*corpse == nil || (*corpse).diedAt <= g.diedAt):
			*corpse = &p
		}
	}
	for side := range corpses {
		for cell, corpse := range corpses[side] {
			if corpse != nil && !taken[side][cell] {
				cards = append(cards, *corpse)
			}
		}
	}
	return cards
}

func (b *battle) drawField(f *kit.Frame, scene art.SceneName, now time.Duration) {
	cards, offsets := b.field(now), b.playback.Offsets(f)
	var covered arena.Covered
	var still, moving []placed
	for _, p := range cards {
		cell := p.box
		f.Hint(kit.Nth("unit", int(p.id)), cell, func() kit.Tip { return b.cardOf(&p).tip() })
		if p.moved < 1 && !f.ReducedMotion {
			at := b.box(p.id, p.from).Center().Toward(cell.Center(), kit.EaseOut(p.moved))
			p.box = at.Square(0).Middle(cell.W, cell.H)
		} else if !p.fallen {
			p.box = cell.Shift(offsets[arena.Fighter(p.id)].X, offsets[arena.Fighter(p.id)].Y)
		}
		if p.arrived == 1 && arena.Covers(kit.Point{X: p.box.X - cell.X, Y: p.box.Y - cell.Y}) {
			covered[b.fight.log.Units[p.id].Side][p.Cell] = true
			still = append(still, p)
		} else {
			moving = append(moving, p)
		}
	}
	battleBoard.DrawGround(f, scene, covered)
	b.drawBossLikeness(f, now, offsets[arena.Fighter(b.boss)])
	b.drawHeaders(f)
	b.drawEmblems(f, now)
	b.drawFloor(f, now)
	b.drawBossBar(f, now)
	cards = slices.Concat(still, moving) // those that move pass over those that stand
	for _, p := range cards {
		f.Layer()
		if c := b.cardOf(&p); p.arrived < 1 && !f.ReducedMotion {
			f.Sprite(p.box, c.face(p.box), 0.4+0.6*kit.EaseOut(p.arrived), 0.3+p.arrived)
		} else {
			c.draw(f, p.box)
		}
	}
	for _, p := range cards {
		b.drawFlashes(f, p, now)
	}
	b.playback.DrawEffects(f)
}

func (b *battle) cardOf(p *placed) card {
	c := b.cards[p.id]
	c.standing = &p.standing
	return c
}
