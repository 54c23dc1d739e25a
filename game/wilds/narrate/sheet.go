package narrate

import (
	"fmt"
	"slices"
	"strings"

	"emberdeep/game/wilds"
)

// Bonuses is as in "+1 AC, +2 damage".
func Bonuses(b wilds.Bonuses) string {
	return wilds.Effects{AC: b.AC, Attack: b.Attack, Damage: b.Damage, Defense: b.Defense}.String()
}

// describeItem is an item's name, rarity and numbers.
func describeItem(i wilds.Item) Line {
	t := i.Info()
	l := Line{itemName(i)}.and(ToneOf(i.Rarity()), " [%s]", i.Rarity()).and(Plain, " %s", t.Slot)
	if t.Slot == wilds.Weapon {
		l = l.and(Plain, ", %s", t.Scaling)
	}
	if dice, has := i.Dice(); has {
		l = l.and(Plain, " %s", dice)
	}
	return l.and(Plain, ", %s", Bonuses(i.Bonuses)).and(Faint, " (tier %d, GS %d)", i.Tier, i.Score())
}

// Change is one row of a comparison. Tone is Good for an upgrade, Bad for a downgrade, and otherwise Plain.
type Change struct {
	Name, Old, New string
	Tone           Tone
}

// Compare returns the hero's numbers as they are, and as they would be with an item in its slot.
func Compare(h *wilds.Hero, item wilds.Item) []Change {
	was, now := h.Stats(), h.StatsWith(item)
	oldScore := 0
	if worn, found := h.Gear.In(item.Info().Slot); found {
		oldScore = worn.Score()
	}
	number := func(name, format string, before, after int) Change {
		return Change{Name: name, Old: fmt.Sprintf(format, before), New: fmt.Sprintf(format, after), Tone: trend(after - before)}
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
		rows = slices.Insert(rows, 0, Change{Name: "Scales with", Old: was.Scaling.String(), New: now.Scaling.String(), Tone: trend(gain)})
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
func Damage(o wilds.Offence) string {
	if o.Damage == 0 {
		return o.Dice.String()
	}
	return fmt.Sprintf("%s%+d", o.Dice, o.Damage)
}

func title(h *wilds.Hero) Line {
	return Line{heroName(h.Name)}.and(Heading, ", level %d %s", h.Level, h.Class.Info().Name)
}

// Character answers /character.
func Character(w *wilds.World, h *wilds.Hero) []Line {
	var scores []string
	for _, a := range wilds.Abilities() {
		scores = append(scores, fmt.Sprintf("%s %d (%+d)", a, h.Scores.Of(a), wilds.Modifier(h.Scores.Of(a))))
	}
	progress := "at the level cap"
	if have, need := h.Progress(); need > 0 {
		progress = fmt.Sprintf("%d to the next level", need-have)
	}
	s := h.Stats()
	return []Line{
		title(h),
		Say(Plain, "HP %d/%d, +%d every %s here. Sanity %d/%d. XP %d, %s.", h.HP, h.MaxHP, w.Regeneration(h), wilds.PulseEvery, h.Sanity, h.MaxSanity(), h.XP, progress),
		Say(Plain, "%s", strings.Join(scores, "  ")),
		Say(Plain, "AC %d, attack %+d, damage %s (%s), defense %d, proficiency %+d.", s.AC, s.Attack, Damage(s.Offence), s.Scaling, s.Defense, s.Proficiency),
		Say(Plain, "%s, furthest %d, GS %d, scrap %d. Score %d.", count(h.Kills, "kill"), h.Furthest, h.Gear.Score(), h.Scrap, h.Score()),
	}
}

// Equipment answers /equipment.
func Equipment(h *wilds.Hero) []Line {
	lines := one(Say(Heading, "Gear score %d", h.Gear.Score()))
	for _, slot := range wilds.Slots() {
		if item, worn := h.Gear.In(slot); worn {
			lines = append(lines, describeItem(item))
		} else {
			lines = append(lines, Say(Faint, "No %s", emptySlots[slot]))
		}
	}
	return lines
}

var emptySlots = map[wilds.Slot]string{
	wilds.Weapon: "weapon", wilds.Head: "headgear", wilds.Body: "body armour", wilds.Hands: "gloves",
	wilds.Feet: "boots", wilds.Jewelry: "jewelry", wilds.Trinket: "trinket",
}

// describeTrait is a boon's or a bane's name, effect and lore.
func describeTrait(t wilds.Trait) Line {
	return Line{traitName(t)}.and(Plain, ": %s.", t.Effects()).and(Faint, " %s", t.Info().Lore)
}

// Mind answers /mind.
func Mind(h *wilds.Hero) []Line {
	lines := []Line{
		Say(Heading, "Sanity %d/%d (%d%%): %s.", h.Sanity, h.MaxSanity(), h.SanityPercent(), h.Mind()).and(Plain, " %s", h.Mind().Info().Text),
		Say(Faint, "Boons %d/%d, banes %d/%d.", len(h.Boons), wilds.MaxBoons, len(h.Banes), wilds.MaxBanes),
	}
	for _, t := range slices.Concat(h.Boons, h.Banes) {
		lines = append(lines, describeTrait(t))
	}
	return lines
}

// Stranger is what others see on inspecting a hero.
func Stranger(h *wilds.Hero) []Line {
	lines := one(title(h).and(Plain, ". HP %d/%d, %s, %s.", h.HP, h.MaxHP, h.Mind(), count(h.Kills, "kill")))
	return append(lines, Equipment(h)...)
}

// Board lists a leaderboard that [wilds.Board.Rank] has made.
func Board(board wilds.Board, lives []wilds.Standing) []Line {
	lines := one(Say(Heading, "%s", boardTitles[board]))
	if len(lives) == 0 {
		return append(lines, Say(Faint, "Nobody, yet."))
	}
	for i, s := range lives {
		mark := Span{Text: "✗ ", Tone: Bad}
		if s.Alive {
			mark = Span{Text: "● ", Tone: Good}
		}
		l := Line{span(Faint, "%2d. ", i+1), mark, heroName(s.Name)}
		lines = append(lines, l.and(Heading, " %d", s.Score).and(Plain, ", level %d %s, %s", s.Level, s.Class.Info().Name, count(s.Kills, "kill")))
	}
	return lines
}

var boardTitles = map[wilds.Board]string{wilds.TopBoard: "The highest scores", wilds.RecentBoard: "The latest deaths", wilds.OwnBoard: "Your deaths"}
