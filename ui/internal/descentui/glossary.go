package descentui

import (
	"slices"
	"strings"

	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// explainSummons adds what each body that some abilities summon is and does, at the summoner's rank.
func (l library) explainSummons(tip *kit.Tip, abilities []ability.Ability, rank int) {
	for _, body := range l.set.Summons {
		summons := func(e ability.Effect) bool { return e.Action == ability.Summon && e.Summon.ID == string(body.ID) }
		if slices.ContainsFunc(abilities, func(a ability.Ability) bool { return slices.ContainsFunc(a.Do, summons) }) {
			summon := combat.Demon{Body: body, Rank: rank, Stats: combat.StatsAt(body, rank, 100)}
			tip.Add("", kit.Ash, msg.New("%s, at rank %s: %d health. %s", body.Name, rankName(rank), summon.Stats.Health, msg.Join(" ", body.Describe(summon.Wearer())...)))
		}
	}
}

// growthNote warns of terms whose figures will be other in the last act than in this one. Act 0 gives every act's figures anyway.
func growthNote(terms *ability.Terms, act int) []kit.TipLine {
	if act == 0 || sentences(terms, act).String() == sentences(terms, content.Acts).String() {
		return nil
	}
	return []kit.TipLine{line("", hintInk, msg.Text("This grows with each act."))}
}

// rankNote explains figures such as 3/5/8, if any of the terms have them in an act.
func rankNote(act int, all ...*ability.Terms) []kit.TipLine {
	if !slices.ContainsFunc(all, func(terms *ability.Terms) bool { return strings.Contains(sentences(terms, act).String(), "/") }) {
		return nil
	}
	return []kit.TipLine{line("", kit.Ash, msg.Text("Figures with strokes between them are for demons of rank I, II and III."))}
}

// pactGlossary explains the words and figures of a pact's terms. It may have no lines.
func (l library) pactGlossary(pact *content.Pact, act int) (tip kit.Tip) {
	var abilities []ability.Ability
	var gilds bool
	for _, terms := range []*ability.Terms{&pact.Gift, &pact.Price} {
		abilities = slices.Concat(abilities, terms.Each, terms.EachEnemy, terms.Team, terms.EnemyTeam)
		if growthNote(terms, act) != nil {
			tip.Add("", kit.Bone, msg.New("In the last act: %s", sentences(terms, content.Acts)))
		}
		gilds = gilds || terms.Sum.Has(ability.GildedMarks)
	}
	tip.Lines = append(tip.Lines, rankNote(act, &pact.Gift, &pact.Price)...)
	if gilds {
		tip.Lines = append(tip.Lines, gildedMarks().line())
	}
	explainStatuses(&tip, abilities)
	l.explainSummons(&tip, abilities, act)
	return tip
}
