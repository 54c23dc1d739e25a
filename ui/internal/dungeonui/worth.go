package dungeonui

import (
	"slices"

	"emberdeep/assets/art"
	"emberdeep/game/dungeon"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/kit"
)

var (
	yoursBadge = card.Badge{Text: msg.Text("Yours"), Accent: kit.Frost}
	// betterBadge marks a recruit that is stronger than the weakest of the warband.
	betterBadge = card.Badge{Text: msg.Text("Better"), Accent: kit.Venom}
)

// worthBadges compare a demon with the one in its slot of the collection.
var worthBadges = map[dungeon.Worth]card.Badge{
	dungeon.Missing:  {Text: msg.Text("New"), Accent: kit.Gold},
	dungeon.Stronger: {Text: msg.Text("Stronger"), Accent: kit.Venom},
	dungeon.Equal:    {Text: msg.Text("Same"), Accent: kit.Ash},
	dungeon.Weaker:   {Text: msg.Text("Weaker"), Accent: kit.Ash},
}

// memberCard returns a member's card, badged with what matters most about it before a fight.
func (s *screen) memberCard(m dungeon.Member) card.Card {
	c := card.With(s.engine, m.Demon)
	_, better := s.run().Outclasses(m)
	switch worth, savable := s.worth(m); {
	case better:
		c.Badge = betterBadge
	case m.Origin != "":
		c.Badge = yoursBadge
	case savable && worth == dungeon.Missing && m.Source != dungeon.FromTeam:
		c.Badge = worthBadges[worth]
	}
	return c
}

// worth compares a member with the collection, if it could be saved to it.
func (s *screen) worth(m dungeon.Member) (worth dungeon.Worth, savable bool) {
	if !s.session.Live() || !slices.Contains(s.run().Savable(), m) {
		return 0, false
	}
	return dungeon.WorthOf(m.Demon, s.session.Loadout()), true
}

// addTeamWorth says how a demon on the bench compares with the warband.
func (s *screen) addTeamWorth(tip *kit.Tip, recruit dungeon.Member) {
	switch weakest, better := s.run().Outclasses(recruit); {
	case better:
		tip.Add(art.IconArrowUp, kit.Venom, msg.New("Better than your %s, the weakest in the warband by HP and damage.", weakest.Kind))
	case weakest.ID != dungeon.NoMember:
		tip.Add(art.IconCards, kit.Ash, msg.Text("By HP and damage, no better than anyone in the warband."))
	}
}

// addCollectionWorth says what a member would mean to the collection.
func (s *screen) addCollectionWorth(tip *kit.Tip, m dungeon.Member) {
	held, _ := s.session.Loadout().InSlot(m.Kind)
	switch worth, savable := s.worth(m); {
	case m.Origin != "":
		tip.Add(art.IconFlame, kit.Frost, safeFromLoss)
	case !savable:
	case worth == dungeon.Missing:
		tip.Add(art.IconXP, kit.Gold, msg.Text("New to your collection, if you extract with it."))
	case worth == dungeon.Stronger:
		tip.Add(art.IconXP, kit.Gold, msg.New("Stronger than the one in your collection, which has %d HP, %d attack and %d speed.", held.HP, held.Attack, held.Speed))
	default:
		tip.Add(art.IconCards, kit.Ash, msg.New("No stronger than the one in your collection, which has %d HP, %d attack and %d speed.", held.HP, held.Attack, held.Speed))
	}
}

const safeFromLoss msg.Text = "From your collection. It is safe whatever happens."
