package wildsui

import (
	"fmt"

	"emberdeep/assets/art"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
	"emberdeep/game/wilds/narrate"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

func (s *screen) tileTip(p land.Pos) kit.Tip {
	world, hero := s.world(), s.hero()
	tip := kit.Tip{Title: narrate.PlaceName(world, p)}
	if m, occupied := world.MonsterAt(p); occupied {
		odds, threat := hero.OddsAgainst(m), hero.ThreatOf(m)
		tip.Title, tip.Accent = m.Name(), threatInks[threat]
		tip.Add(art.IconSkull, tip.Accent, fmt.Sprintf("Level %d, %s. Worth %d XP.", m.Level, threat, hero.XPFor(m, 1)))
		tip.Add(art.IconHeart, kit.Blood, fmt.Sprintf("%d HP. It deals %s.", m.HP, narrate.Damage(m.Stats().Offence)))
		tip.Add(art.IconD20, kit.Peach, fmt.Sprintf("You hit it %d%% of the time, and it hits you %d%%.", odds.Hit, odds.BeHit))
		if tag := m.Info().Tag; tag != "" {
			tip.Add(art.IconEye, sanityInk, fmt.Sprintf("%s: its blows tear at sanity.", kit.Capital(string(tag))))
		}
		tip.Add("", kit.Ash, m.Info().Lore)
	}
	if landmark := world.Land().Landmark(p); landmark != "" {
		tip.Add(art.IconCompass, kit.Gold, s.landmarkUse(p))
	}
	for _, c := range world.CorpsesAt(p) {
		tip.Add(art.IconSkull, kit.Ash, "What is left of the "+c.Monster.Name()+".")
		if c.HasLoot() {
			tip.Add(art.IconChest, rarityInk(c.Loot), c.Loot.Info().Name)
		}
	}
	return tip
}

func (s *screen) scoreTip() kit.Tip {
	tip := kit.Tip{Title: "Score"}
	for _, part := range s.hero().ScoreParts() {
		tip.Add("", kit.Bone, fmt.Sprintf("%s: %s × %d = %s", part.Name, kit.Number(part.Count), part.Each, kit.Number(part.Points())))
	}
	tip.Add(art.IconSoul, kit.Frost, "If this life ended now it would pay "+host.StakeText(s.run().Briefing().Stake).String()+".")
	return tip
}

func traitTip(t wilds.Trait) func() kit.Tip {
	return func() kit.Tip {
		tip := kit.Tip{Title: t.Name(), Accent: traitInk(t)}
		tip.Add(traitIcon(t), tip.Accent, either(t.Bane(), "Bane: ", "Boon: ")+t.Effects().String())
		tip.Add("", kit.Ash, t.Info().Lore)
		return tip
	}
}

func classTip(class wilds.ClassInfo) kit.Tip {
	tip := kit.Tip{Title: class.Name, Accent: art.ClassColor(class.ID)}
	for _, a := range []wilds.Ability{class.Major, class.Minor} {
		tip.Add(art.IconArrowUp, kit.Gold, a.String()+": "+a.Use())
	}
	return tip
}
