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

// pactGlossary explains the words and figures of a pact's terms. It may have no lines.
func (l library) pactGlossary(pact *content.Pact, act int) (tip kit.Tip) {
	var abilities []ability.Ability
	var byRank, gilds bool
	for _, terms := range []*ability.Terms{&pact.Gift, &pact.Price} {
		abilities = slices.Concat(abilities, terms.Each, terms.EachEnemy, terms.Team, terms.EnemyTeam)
		byRank = byRank || strings.Contains(sentences(terms, act).String(), "/")
		gilds = gilds || terms.Sum.Has(ability.GildedMarks)
	}
	if byRank {
		tip.Add("", kit.Ash, msg.Text("Figures with strokes between them are for demons of rank I, II and III."))
	}
	if gilds {
		tip.Lines = append(tip.Lines, gildedMarks().line())
	}
	explainStatuses(&tip, abilities)
	l.explainSummons(&tip, abilities, act)
	return tip
}
