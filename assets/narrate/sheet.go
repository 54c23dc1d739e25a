package narrate

import (
	"slices"

	"emberdeep/game/msg"
	"emberdeep/game/wilds"
)

// Bonuses is as in "+1 AC, +2 damage".
func Bonuses(b wilds.Bonuses) msg.Words {
	return wilds.Effects{AC: b.AC, Attack: b.Attack, Damage: b.Damage, Defense: b.Defense}
}

// describeItem is an item's name, rarity and numbers.
func describeItem(i wilds.Item) Line {
	t := i.Info()
	var dice msg.Words
	if own, has := i.Dice(); has {
		dice = own
	}
	facts := msg.Join[msg.Words](", ", t.Slot, msg.Join[msg.Words](" ", t.Scaling.Name(), dice), Bonuses(i.Bonuses))
	return Line{ItemName(i), phrase(ToneOf(i.Rarity()), "[%s]", i.Rarity()), {Plain, facts}}.and(Faint, "(tier %d, GS %d)", i.Tier, i.Score()).property(i)
}

func (l Line) property(i wilds.Item) Line {
	if i.Property == "" {
		return l
	}
	return l.and(Heading, "%s", i.Property)
}

// Change is one row of a comparison. Tone is Good for an upgrade, Bad for a downgrade, and otherwise Plain.
type Change struct {
	Name     msg.Text
	Old, New msg.Words
	Tone     Tone
}

// Compare returns the hero's numbers as they are, and as they would be with an item in its slot.
func Compare(h *wilds.Hero, item wilds.Item) []Change {
	was, now := h.Stats(), h.StatsWith(item)
	oldScore := 0
	if worn, found := h.Gear.In(item.Info().Slot); found {
		oldScore = worn.Score()
	}
	number := func(name, format msg.Text, before, after int) Change {
		return Change{Name: name, Old: msg.New(format, before), New: msg.New(format, after), Tone: trend(after - before)}
	}
	blow := func(s wilds.Stats) int { return s.Dice.TwiceMean() + 2*s.Damage }
	rows := []Change{
		number("AC", "%d", was.AC, now.AC),
		number("Attack", "%+d", was.Attack, now.Attack),
		{Name: "Damage", Old: Damage(was.Offence), New: Damage(now.Offence), Tone: trend(blow(now) - blow(was))},
		number("Defense", "%d", was.Defense, now.Defense),
		number("Gear score", "%d", oldScore, item.Score()),
	}
	if item.Info().Slot == wilds.Weapon {
		gain := wilds.Modifier(h.Scores.Of(now.Scaling)) - wilds.Modifier(h.Scores.Of(was.Scaling))
		rows = slices.Insert(rows, 0, Change{Name: "Scales with", Old: was.Scaling.Name(), New: now.Scaling.Name(), Tone: trend(gain)})
	}
	return rows
}

func trend(difference int) Tone {
	switch {
	case difference > 0:
		return Good
	case difference < 0:
		return Bad
	}
	return Plain
}

// Damage is as in "2d8+3".
func Damage(o wilds.Offence) msg.Words {
	if o.Damage == 0 {
		return o.Dice
	}
	return msg.New("%s%+d", o.Dice, o.Damage)
}

func title(h *wilds.Hero) Phrase {
	return phrase(Heading, "%s, level %d %s", heroName(h.Name), h.Level, h.Class.Info().Name)
}

// Character answers /character.
func Character(w *wilds.World, h *wilds.Hero) []Line {
	var scores []msg.Message
	for _, a := range wilds.Abilities() {
		scores = append(scores, msg.New("%s %d (%+d)", a.Name(), h.Scores.Of(a), wilds.Modifier(h.Scores.Of(a))))
	}
	progress := msg.New("XP %d, at the level cap.", h.XP)
	if have, need := h.Progress(); need > 0 {
		progress = msg.New("XP %d, %d to the next level.", h.XP, need-have)
	}
	s := h.Stats()
	return []Line{
		{title(h)},
		Say(Plain, "HP %d/%d, +%d every %s here. Sanity %d/%d. %s", h.HP, h.MaxHP, w.Regeneration(h), wilds.PulseEvery, h.Sanity, h.MaxSanity(), progress),
		{{Plain, msg.Join("  ", scores...)}},
		Say(Plain, "AC %d, attack %+d, damage %s (%s), defense %d, proficiency %+d.", s.AC, s.Attack, Damage(s.Offence), s.Scaling.Name(), s.Defense, s.Proficiency),
		Say(Plain, "%s, furthest %d, GS %d, scrap %d. Score %d.", Kills(h.Kills), h.Furthest, h.Gear.Score(), h.Scrap, h.Score()),
	}
}

// Equipment answers /equipment.
func Equipment(h *wilds.Hero) []Line {
	lines := one(Say(Heading, "Gear score %d", h.Gear.Score()))
	for _, slot := range wilds.Slots() {
		if item, worn := h.Gear.In(slot); worn {
			lines = append(lines, describeItem(item))
		} else {
			lines = append(lines, Say(Faint, emptySlots[slot]))
		}
	}
	return lines
}

var emptySlots = map[wilds.Slot]msg.Text{
	wilds.Weapon: "No weapon", wilds.Head: "No headgear", wilds.Body: "No body armour", wilds.Hands: "No gloves",
	wilds.Feet: "No boots", wilds.Jewelry: "No jewelry", wilds.Trinket: "No trinket",
}

// describeTrait is a boon's or a bane's name, effect and lore.
func describeTrait(t wilds.Trait) Line {
	return Say(Plain, "%s: %s.", traitName(t), t.Effects()).and(Faint, "%s", t.Info().Lore)
}

// Mind answers /mind.
func Mind(h *wilds.Hero) []Line {
	lines := []Line{
		Say(Heading, "Sanity %d/%d (%d%%): %s.", h.Sanity, h.MaxSanity(), h.SanityPercent(), h.Mind()).and(Plain, "%s", h.Mind().Info().Text),
		Say(Faint, "Boons %d/%d, banes %d/%d.", len(h.Boons), wilds.MaxBoons, len(h.Banes), wilds.MaxBanes),
	}
	for _, t := range slices.Concat(h.Boons, h.Banes) {
		lines = append(lines, describeTrait(t))
	}
	return lines
}

// Stranger is what others see on inspecting a hero.
func Stranger(h *wilds.Hero) []Line {
	lines := one(Say(Plain, "%s. HP %d/%d, %s, %s.", title(h), h.HP, h.MaxHP, h.Mind(), Kills(h.Kills)))
	return append(lines, Equipment(h)...)
}

// Board lists a leaderboard that [wilds.Board.Rank] has made, and tells the living who are in the world from those who are away.
func Board(w *wilds.World, board wilds.Board, lives []wilds.LifeSummary) []Line {
	lines := one(Say(Heading, boardTitles[board]))
	if len(lives) == 0 {
		return append(lines, Say(Faint, "Nobody, yet."))
	}
	for i, s := range lives {
		mark := phrase(Bad, "✗")
		if s.Alive && w.Hero(s.Name) != nil {
			mark = phrase(Good, "●")
		} else if s.Alive {
			mark = phrase(Faint, "○")
		}
		l := Line{phrase(Faint, "%2d.", i+1), mark, heroName(s.Name)}
		lines = append(lines, l.and(Plain, "%s, level %d %s, %s", Phrase{Heading, msg.Number(s.Score)}, s.Level, s.Class.Info().Name, Kills(s.Kills)))
	}
	if board == wilds.TopBoard {
		lines = append(lines, Say(Faint, "● playing  ○ away  ✗ dead"))
	}
	return lines
}

var boardTitles = map[wilds.Board]msg.Text{wilds.TopBoard: "The highest scores", wilds.RecentBoard: "The latest deaths", wilds.OwnBoard: "Your deaths"}
