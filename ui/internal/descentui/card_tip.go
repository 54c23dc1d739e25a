package descentui

import (
	"slices"

	"emberdeep/assets/art"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/descent/wording"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// tip gives every number and rule of the card, as they are for this demon now.
func (c card) tip() kit.Tip {
	tip := kit.Tip{Title: c.name(), Accent: c.outline()}
	tip.Add("", kit.Ash, c.rankLine())

	wearer, speed := c.Wearer(), c.Stats.Speed
	health := msg.New("%d health", wearer.Health)
	if s := c.standing; s != nil {
		wearer.Health, wearer.Attack, speed = s.Full, s.Attack, s.Speed
		health = msg.New("%d of %d health", s.Health, s.Full)
	}
	tip.Add(art.IconHeart, kit.Rose, msg.New("%s, %d attack", health, wearer.Attack))
	if c.bonus != 0 {
		tip.Add(art.IconAnvil, kit.Gold, msg.New("Those include its bonus of %+d%%, which it keeps at every rank.", c.bonus))
	}
	if speed > 0 {
		tip.Add(art.IconSpeed, kit.Frost, msg.New("Speed %d: a turn every %.1f s", speed, 10/float64(speed)))
	}
	for _, sentence := range c.Body.Describe(wearer) {
		tip.Add(attackIcon(c.Body), kit.Peach, sentence)
	}

	abilities := slices.Clone(c.Body.Abilities)
	for _, worn := range c.Worn() {
		name := msg.New("%s (%s)", worn.Mark.Name, c.library.set.House(worn.Mark.House).Name)
		tip.Lines = append(tip.Lines, kit.TipLine{Picture: c.library.markPicture(worn), Text: msg.New("%s. %s", name, markRules(worn, wearer))})
		abilities = append(abilities, worn.Mark.Abilities...)
	}
	if free := c.sockets() - len(c.Worn()); free > 0 {
		tip.Lines = append(tip.Lines, kit.TipLine{Picture: medallion{}, Text: msg.Count(free, "Room for %d mark.", "Room for %d marks.")})
	}

	if c.standing == nil {
		explainStatuses(&tip, abilities)
		c.library.explainSummons(&tip, abilities, c.Rank)
	} else if !c.standing.fallen {
		for _, status := range c.standing.statuses() {
			name := msg.Join[msg.Words](" ", status.Name(), c.standing.amount(status))
			tip.Add(statusArt(status).Icon(), statusArt(status).Color(), msg.New("%s: %s", name, status.Describe()))
		}
	}
	return tip
}

func (c card) rankLine() msg.Words {
	rank := rankName(c.Rank)
	switch {
	case c.Body.Kind == content.BossBody:
		return msg.New("Boss, of rank %s", rank)
	case c.Body.Kind == content.SummonBody:
		return msg.New("Summon, of rank %s", rank)
	case c.needed > 0:
		return msg.New("Rank %s. Meals towards rank %s: %s of %s", rank, rankName(c.Rank+1), meals(c.eaten), meals(c.needed))
	}
	return msg.New("Rank %s", rank)
}

// rankName returns a rank as a Roman numeral.
func rankName(rank int) msg.Verbatim { return wording.Numeral(rank) }

// meals writes a number of half meals in whole ones, as in "1½".
func meals(halves int) msg.Words {
	switch {
	case halves == 1:
		return msg.Verbatim("½")
	case halves%2 == 1:
		return msg.New("%d½", halves/2)
	}
	return msg.Number(halves / 2)
}

func markRules(worn combat.Worn, wearer ability.Wearer) msg.Message {
	sentences := ability.DescribeAll(worn.Mark.Abilities, wearer)
	if worn.Gilded {
		sentences = append(sentences, msg.New("Gilded: it fires twice."))
	}
	return msg.Join(" ", sentences...)
}

// explainStatuses adds what each status that some abilities give does.
func explainStatuses(tip *kit.Tip, abilities []ability.Ability) {
	for _, status := range ability.Statuses(abilities) {
		tip.Add("", kit.Ash, msg.New("%s: %s", status.Name(), status.Describe()))
	}
}

// markTip explains a mark. With the zero wearer it gives the amounts of every rank.
func (l library) markTip(worn combat.Worn, wearer ability.Wearer) kit.Tip {
	tip := kit.Tip{Title: worn.Mark.Name, Accent: art.House(worn.Mark.House).Color()}
	tip.Add("", kit.Ash, msg.New("A mark of %s", l.set.House(worn.Mark.House).Name))
	tip.Add("", kit.Bone, markRules(worn, wearer))
	explainStatuses(&tip, worn.Mark.Abilities)
	l.explainSummons(&tip, worn.Mark.Abilities, max(1, wearer.Rank))
	return tip
}

// houseTip lists a house's bonuses, and which of them a number of its marks has woken.
func houseTip(house *content.House, marks, act int) kit.Tip {
	tint := art.House(house.ID).Color()
	tip := kit.Tip{Title: house.Name, Accent: tint}
	tip.Add("", kit.Ash, msg.Count(marks, "%d mark of this house counts.", "%d different marks of this house count."))
	for _, bonus := range house.Bonuses {
		icon, ink := art.IconLock, kit.Smoke
		if marks >= bonus.Marks {
			icon, ink = art.IconCheck, tint
		}
		tip.Add(icon, ink, msg.New("With %d: %s", bonus.Marks, msg.Join(" ", bonus.Describe(act)...)))
	}
	return tip
}

func pactTip(pact *content.Pact, act int) kit.Tip {
	tip := kit.Tip{Title: pact.Name}
	tip.Add(art.IconArrowUp, kit.Venom, msg.Join(" ", pact.Gift.Describe(act)...))
	tip.Lines = append(tip.Lines, growthNote(&pact.Gift, act)...)
	tip.Add(art.IconArrowDown, kit.Rose, msg.Join(" ", pact.Price.Describe(act)...))
	tip.Lines = append(tip.Lines, growthNote(&pact.Price, act)...)
	return tip
}

func modifierTip(modifier *content.Modifier, act int) kit.Tip {
	tip := kit.Tip{Title: modifier.Name, Accent: kit.Rose}
	tip.Add("", kit.Bone, msg.Join(" ", modifier.Describe(act)...))
	return tip
}
