package wildsui

import (
	"emberdeep/assets/art"
	"emberdeep/assets/narrate"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

func (s *screen) tileTip(p land.Pos) kit.Tip {
	world, hero := s.world(), s.hero()
	tip := kit.Tip{Title: narrate.PlaceName(world, p)}
	if m, occupied := world.MonsterAt(p); occupied {
		odds, threat := hero.OddsAgainst(m), hero.ThreatOf(m)
		tip.Title, tip.Accent = m.Name(), threatInks[threat]
		tip.Add(art.IconSkull, tip.Accent, msg.New("Level %d, %s. Worth %d XP.", m.Level, threat, hero.XPAt(p, m)))
		tip.Add(art.IconHeart, kit.Blood, msg.New("%d HP. It deals %s.", m.HP, narrate.Damage(m.Stats().Offence)))
		tip.Add(art.IconD20, kit.Peach, msg.New("You hit it %d%% of the time, and it hits you %d%%.", odds.Hit, odds.BeHit))
		if habit := m.Habit.Info(); m.Habit != "" {
			tip.Add(art.IconBook, kit.Gold, msg.New("%s: %s", habit.Name, habit.Text))
		}
		if tag := m.Info().Tag; tag != "" {
			tip.Add(art.IconEye, sanityInk, msg.New("%s: its blows tear at sanity.", msg.Capital(tag)))
		}
		tip.Add("", kit.Ash, m.Info().Lore)
	}
	if landmark := world.Land().Landmark(p); landmark != "" {
		tip.Add(art.IconCompass, kit.Gold, s.landmarkUse(p))
	}
	for _, c := range world.CorpsesAt(p) {
		tip.Add(art.IconSkull, kit.Ash, narrate.Remains(c))
		if c.HasLoot() {
			tip.Add(art.IconChest, rarityInk(c.Loot), c.Loot.Info().Name)
		}
	}
	return tip
}

func (s *screen) scoreTip() kit.Tip {
	tip := kit.Tip{Title: msg.Text("Score")}
	for _, part := range s.hero().ScoreParts() {
		tip.Add("", kit.Bone, msg.New("%s: %d × %d = %d", part.Name, part.Count, part.Each, part.Points()))
	}
	tip.Add(art.IconSoul, kit.Frost, msg.New("If this life ended now it would pay %s.", host.StakeText(s.run().Briefing().Stake)))
	return tip
}

func traitTip(t wilds.Trait) func() kit.Tip {
	return func() kit.Tip {
		tip := kit.Tip{Title: t.Name(), Accent: traitInk(t)}
		tip.Add(traitIcon(t), tip.Accent, msg.New(either[msg.Text](t.Bane(), "Bane: %s", "Boon: %s"), t.Effects()))
		tip.Add("", kit.Ash, t.Info().Lore)
		return tip
	}
}

func classTip(class wilds.ClassInfo, skills []wilds.Skill) kit.Tip {
	tip := kit.Tip{Title: class.Name, Accent: art.ClassColor(class.ID)}
	for _, a := range []wilds.Ability{class.Major, class.Minor} {
		tip.Add(art.IconArrowUp, kit.Gold, msg.New("%s: %s", a.Name(), a.Use()))
	}
	for _, skill := range skills {
		tip.Add(art.IconSword, kit.Peach, msg.New("Level %d, %s: %s.", skill.Level, skill.Name, skill))
	}
	return tip
}
