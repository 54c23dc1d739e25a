package wilds

import "math/big"

// MaxLevel is the level cap. XP still counts towards the score beyond it.
const MaxLevel = 40

// levelCosts[n] is floor(100 × n^1.5), which is the whole square root of 10,000 n³.
var levelCosts = func() (costs [MaxLevel]int64) {
	for n := range int64(MaxLevel) {
		costs[n] = new(big.Int).Sqrt(big.NewInt(10_000 * n * n * n)).Int64()
	}
	return costs
}()

// diceLadder has a rung for every four levels. Only weapons reach the last three.
var diceLadder = [...]Dice{
	{1, 8}, {1, 10}, {1, 12}, {2, 6}, {2, 8}, {2, 10}, {3, 8}, {3, 10}, {4, 8}, {4, 10},
	{5, 10}, {6, 10}, {7, 10},
}

var levelHP = Dice{4, 3}

// tierOf counts bands of four levels, from 1 to 10.
func tierOf(level int) int { return 1 + (min(level, MaxLevel)-1)/4 }

func proficiency(level int) int { return 1 + tierOf(level) }

// Progress returns the XP gathered towards the next level, and what that level costs. At the cap both are 0.
func (h *Hero) Progress() (have, need int64) {
	if h.Level == MaxLevel {
		return 0, 0
	}
	have = h.XP
	for _, cost := range levelCosts[:h.Level] {
		have -= cost
	}
	return have, levelCosts[h.Level]
}

// XPFor returns what the hero earns from a monster whose death is shared among a number of heroes.
func (h *Hero) XPFor(m Monster, sharers int) int64 {
	gap := min(max(h.Level-m.Level, 0), 10)
	xp := m.Stats().XP / int64(sharers) * int64(10-gap) / 10
	xp += int64(max(0, Modifier(h.Scores.CHA))) * int64(m.Level)
	return xp * int64(100+h.effects().XP) / 100
}

// raise adds to a score. Any room that this makes for sanity is filled.
func (h *Hero) raise(a Ability, by int) {
	most := h.MaxSanity()
	h.Scores = h.Scores.plus(a, by)
	h.Sanity += h.MaxSanity() - most
}

func (w *World) gainLevels(h *Hero) {
	for have, need := h.Progress(); need > 0 && have >= need; have, need = h.Progress() {
		h.Level++
		raised := h.Class.gain(h.Level)
		if raised != "" {
			h.raise(raised, 1)
		}
		hp := max(1, levelHP.roll(w.dice(h))+Modifier(h.Scores.CON))
		h.MaxHP += hp
		h.HP += hp
		w.emit(Levelled{Scene: w.public(h), Level: h.Level, HP: hp, Raised: raised})
		w.announceSkills(h)
		if h.Level%5 == 0 {
			w.remember(h, Milestone{Kind: ReachedLevel})
		}
	}
}
