package dungeonui

import (
	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/game/dungeon"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/kit"
)

// battleView plays one battle from its events, then shows its recap.
type battleView struct {
	screen   *screen
	fight    dungeon.Fight
	title    msg.Words
	spoils   spoils // of a win that is part of the run
	timeline timeline
	fighters [2][]dungeon.Fighter
	cards    [2][]card.Card
	playback *arena.Playback
	recap    arena.Recap
}

func newBattleView(s *screen, fight dungeon.Fight, title msg.Words) *battleView {
	v := &battleView{
		screen: s, fight: fight, title: title,
		timeline: newTimeline(fight.Log()), fighters: [2][]dungeon.Fighter{fight.Team, fight.Enemies},
	}
	v.cards[battle.Player] = cardsOf(battle.NewEngine(fight.Pacts), fight.Team)
	v.cards[battle.Enemy] = cardsOf(battle.NewEngine(nil), fight.Enemies)
	v.playback = arena.NewPlayback(v.script(), arena.Pace{Speed: s.session.Speed, DrawSpeeds: s.window.DrawSpeeds})
	v.recap = v.newRecap()
	return v
}

func cardsOf(engine *battle.Engine, fighters []dungeon.Fighter) []card.Card {
	cards, types := make([]card.Card, len(fighters)), make([]demon.Type, len(fighters))
	for i, fighter := range fighters {
		cards[i], types[i] = card.With(engine, fighter.Demon), fighter.Type
	}
	for i, letter := range arena.TwinLetters(types) {
		cards[i].Twin = letter
	}
	return cards
}

// award adds what a win brought to its recap.
func (v *battleView) award(won spoils) {
	v.spoils, v.recap.Gains = won, won.gains
	if won.deepest {
		v.playback.Closing = sound.Fanfare
	}
}

func (v *battleView) fighter(ref battle.Ref) dungeon.Fighter { return v.fighters[ref.Side][ref.Index] }

func (v *battleView) box(ref battle.Ref) kit.Rect {
	return battleBoard.cell(ref.Side, v.fighter(ref).Slot)
}

// Draw implements [kit.Screen].
func (v *battleView) Draw(f *kit.Frame) {
	v.playback.Advance(f)
	f.Music(themeOf(v.fight.Floor), v.playback.Heat())
	if v.playback.Over() {
		f.Backdrop(sceneOf(v.fight.Floor))
		f.Prepare(v.sceneAfter())
		f.TopBar(v.title, nil, nil)
		v.spoils.drawCheer(f, v.playback.DrawRecap(f, v.recap))
		return
	}
	offsets := v.playback.Offsets(f)
	v.drawGround(f, offsets)
	f.Text(kit.Whole.Row(0, kit.BarHeight), v.title, kit.Title.Centered())
	f.Text(battleBoard.Header(arena.Player), msg.Text("Your warband"), kit.Heading)
	battleBoard.drawEnemyHeader(f, "Enemies", terrorOf(v.fight))
	drawPacts(f, arena.Corner, v.fight.Pacts)
	v.playback.DrawControls(f)
	v.drawCards(f, offsets)
	v.playback.DrawEffects(f)
	v.screen.coach.draw(f, kit.R(494, 330, 292, 270))
}

func (v *battleView) drawGround(f *kit.Frame, offsets map[arena.Fighter]kit.Point) {
	var covered arena.Covered
	for side, fighters := range v.fighters {
		for i, fighter := range fighters {
			covered[side][fighter.Slot] = arena.Covers(offsets[fighterOf(battle.Ref{Side: battle.Side(side), Index: i})])
		}
	}
	battleBoard.DrawGround(f, sceneOf(v.fight.Floor), covered)
}

func (v *battleView) drawCards(f *kit.Frame, offsets map[arena.Fighter]kit.Point) {
	m := v.timeline.at(v.playback.Now())
	for _, moving := range []bool{false, true} { // those that move pass over those that stand
		for side, cards := range v.cards {
			for i, c := range cards {
				ref := battle.Ref{Side: battle.Side(side), Index: i}
				offset, moves := offsets[fighterOf(ref)]
				if moves != moving {
					continue
				}
				c.Fighting, c.Standing, c.Meter = true, m.standings[side][i], m.meters[side][i]
				f.Hint("fighting "+sideID(ref.Side, v.fighter(ref).Slot), v.box(ref), c.Tip)
				f.Layer()
				c.Draw(f, v.box(ref).Shift(offset.X, offset.Y))
			}
		}
	}
}

func (v *battleView) sceneAfter() art.SceneName {
	if !v.fight.Won {
		return art.SceneAshes
	}
	return sceneOf(v.fight.Floor + 1)
}
