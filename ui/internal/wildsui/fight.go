package wildsui

import (
	"cmp"
	"image/color"

	"emberdeep/assets/art"
	"emberdeep/assets/narrate"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/ui/internal/kit"
)

func (s *screen) drawBout(f *kit.Frame) {
	b, hero := s.shownFight, s.hero()
	fight, tactical := s.fight(), b.monster.Habit != ""
	room, odds := overMap(f, either[float32](tactical, 596, 540)), hero.OddsAgainst(b.monster)
	if b.outcome != nil {
		fight = nil // it may be the next one
	} else if fight != nil {
		odds = fight.Odds(hero)
	}
	side := either[float32](tactical, 184, 216)
	portrait := room.Row(0, side).Column(0, side)
	s.drawMonster(f, portrait, room.Row(0, side).After(side+18))

	rolls := room.Row(side+12, 128)
	if tactical {
		if rolls = room.Row(side+66, 122); fight != nil {
			s.drawIntent(f, room.Row(side+8, 52), fight)
		}
	}
	mine, its := rolls.Cell(0, 2, 1, 10), rolls.Cell(1, 2, 1, 10)
	b.mine.draw(f, mine, msg.New("You hit %d%%", odds.Hit), b.myInitiative)
	b.its.draw(f, its, msg.New("It hits %d%%", odds.BeHit), b.itsInitiative)
	health := kit.R(room.X, rolls.Bottom()+8, room.W, 34)
	healthMeter("Your health", s.shownHP(), hero.MaxHP).draw(f, health)

	switch e := s.playback.current().(type) {
	case wilds.Attacked:
		s.drawBlow(f, portrait.Center(), e.Blow, art.EffectCrescent, kit.Gold)
	case wilds.Mauled:
		s.drawBlow(f, health.Center(), e.Blow, art.EffectClaws, kit.Rose)
	}
	foot := room.Foot(either[float32](tactical, 134, 90))
	if b.outcome != nil {
		f.Text(foot, b.outcome, kit.Title.In(either(hero.Stage == wilds.Dead, kit.Rose, kit.Gold)).Centered())
	}
	switch {
	case f.Inert():
	case fight != nil:
		s.drawTactics(f, foot, odds)
		if tactical {
			s.drawSkills(f, foot.Row(52, 42), fight)
		}
	default:
		f.RestFocus("outcome", foot, nil)
	}
}

func (s *screen) drawMonster(f *kit.Frame, portrait, box kit.Rect) {
	m := s.shownFight.monster
	species, its, threat := m.Info(), m.Stats(), s.hero().ThreatOf(m)
	scale, motion := float32(1), either(f.ReducedMotion, 1, s.playback.progress)
	switch e := s.playback.current().(type) {
	case wilds.Encountered:
		scale = 0.8 + 0.2*kit.EaseOut(motion)
	case wilds.Mauled:
		scale = 1 + 0.08*kit.Swell(kit.Phase(motion, 0, 0.6))
	case wilds.Attacked:
		if e.Verdict.Landed() {
			portrait = portrait.Shift(kit.Orbit(kit.Point{}, 7*(1-motion), 3*motion).X, 0)
		}
	}
	f.Sprite(portrait, monsterPortrait(m), scale, either[float32](s.shownFight.fallen, 0.25, 1))
	if s.shownFight.fallen {
		f.Icon(portrait.Middle(84, 84), either(m.Unreal, art.IconEye, art.IconSkull), kit.Bone)
	}

	f.Text(box.Row(0, 30), m.Name(), kit.Heading.Sized(25).In(kit.Mix(art.MonsterColor(m), kit.Bone, 0.55)))
	chips := f.Row(box.Row(36, 24), 6)
	chips.Chip(24, art.IconSkull, msg.New("Level %d · %s", m.Level, threat), threatInks[threat])
	if m.Rare {
		chips.Chip(24, art.IconCrown, msg.Text("Rare"+msg.As+"of a monster"), kit.Gold)
	}
	habit := m.Habit.Info()
	if boss, is := m.Boss(); is {
		chips.Chip(24, art.IconBoss, msg.New("Phase %d of %d", s.shownFight.phase+1, len(boss.Phases)), kit.Gold)
	} else if m.Habit != "" && !m.Rare {
		chips.Chip(24, art.IconBook, habit.Name, kit.Ash)
	}
	if m.Habit != "" {
		f.Hint("habit", box.Row(36, 24), kit.Note(habit.Name, habit.Text))
	}
	healthMeter("Health", m.HP, its.MaxHP).draw(f, box.Row(68, 34))
	f.Label(box.Row(108, 22), art.IconSword, kit.Peach, msg.New("%+d to hit for %s  ·  AC %d", its.Attack, narrate.Damage(its.Offence), its.AC), kit.Small.In(kit.Bone))
	if species.Tag != "" {
		save := msg.New("%s: you save %d%% of the time", msg.Capital(species.Tag), s.hero().OddsAgainst(m).Save)
		f.Label(box.Row(130, 22), art.IconEye, sanityInk, save, kit.Small.In(sanityInk))
	}
	f.Caption(box.Below(either[float32](species.Tag == "", 134, 152)), species.Lore, kit.Lore.Sized(14))
}

func (r roll) draw(f *kit.Frame, box kit.Rect, odds msg.Words, initiative int) {
	f.Well(box, kit.Clear)
	inside := box.Inset(10, 8)
	drawEnds(f, inside.Row(0, 20), odds, kit.Strong.Sized(15), msg.New("initiative %d", initiative), kit.Small.Sized(13))
	die, words := inside.Row(28, 62).Column(0, 56), inside.Below(28).After(66)
	if r.die == 0 {
		f.Icon(die, cmp.Or(r.icon, art.IconD20), either(r.verdict == nil, kit.Edge, r.ink))
	} else {
		f.Icon(die, art.IconD20, r.ink)
		f.Text(die, msg.Number(r.die), kit.Strong.Sized(22).In(kit.Night).Centered())
	}
	if r.sanity > 0 {
		f.Label(inside.Foot(20).Column(0, 56), art.IconEye, sanityInk, msg.New("–%d", r.sanity), kit.Small.In(sanityInk).Centered())
	}
	f.Text(words.Row(0, 24), r.verdict, kit.Strong.Sized(17).In(r.ink))
	for i, line := range []msg.Words{r.sum, r.detail, r.save} {
		f.Text(words.Row(26+19*float32(i), 19), line, kit.Small)
	}
}

func (s *screen) drawBlow(f *kit.Frame, at kit.Point, blow wilds.Blow, effect art.EffectName, ink color.NRGBA) {
	progress, words := s.playback.progress, kit.Lettering{Text: msg.Text("miss"), Color: kit.Ash}
	if blow.Verdict.Landed() {
		words = kit.Lettering{Text: msg.New("-%d", blow.Damage), Color: ink}
		if !f.ReducedMotion {
			f.Sprite(at.Square(170), art.Effect(effect, ink), 0.7+0.4*kit.EaseOut(progress), 1-kit.Phase(progress, 0.4, 1))
		}
	}
	at.Y -= either(f.ReducedMotion, 0, 24*kit.EaseOut(progress))
	f.Lettering(at, either[float32](blow.Verdict == wilds.Critical, 52, 36), words, 1, 1-kit.Phase(progress, 0.8, 1))
}

func (s *screen) defendTip() func() kit.Tip {
	if !s.world().Tactical() {
		return nil
	}
	return kit.Note(msg.Text("Defend"), msg.Text("Raise your AC for a turn, and parry a heavy blow. Your skills are ready a turn sooner."))
}

func (s *screen) drawTactics(f *kit.Frame, box kit.Rect, odds wilds.Odds) {
	hero := s.hero()
	for i, b := range []kit.Button{
		s.button(wilds.Choice{Do: wilds.DoAttack}, kit.Button{Icon: art.IconSword, Label: msg.Text("Attack" + msg.As + "a verb"), Action: actionAttack, Look: kit.Primary, Default: true}),
		s.button(wilds.Choice{Do: wilds.DoDefend}, kit.Button{Icon: art.IconShield, Label: msg.New("Defend %+d", hero.Stats().Guard), Action: actionDefend, Tip: s.defendTip()}),
		s.button(wilds.Choice{Do: wilds.DoFlee}, kit.Button{
			Icon: art.IconFlee, Label: msg.New("Flee %d%%", odds.Flee), Action: actionFlee,
			Tip: kit.Note(msg.Text("Flee"), msg.Text("Step back to the last tile. If you fail, it strikes once for free.")),
		}),
	} {
		b.Box = box.Row(0, 46).Cell(i, 3, 1, 8)
		f.Button(b)
	}
	for i, auto := range []struct {
		verb   mode.Verb
		state  wilds.Auto
		action kit.Action
	}{{wilds.DoAutoAttack, wilds.AutoAttack, actionAutoAttack}, {wilds.DoAutoDefend, wilds.AutoDefend, actionAutoDefend}} {
		b := kit.Button{Box: box.Foot(34).Cell(i, 2, 1, 8), Label: auto.action.Name, Action: auto.action, Look: kit.Quiet}
		if hero.Auto == auto.state {
			b.Icon, b.Look = art.IconCheck, kit.Chosen
		}
		f.Button(s.button(wilds.Choice{Do: auto.verb}, b))
	}
}
