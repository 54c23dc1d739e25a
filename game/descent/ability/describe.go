package ability

import "emberdeep/game/msg"

// Wearer is what is known of an ability's owner, so that its text can give exact numbers.
// With the zero Wearer, the text gives every rank's amount, as in "2/3/4".
type Wearer struct {
	Rank           int
	Attack, Health int
}

// Describe returns the ability as one sentence, in which "it" is always the owner.
func (a *Ability) Describe(wearer Wearer) msg.Message {
	when := msg.New(triggers[a.When].own)
	if relation := relations[a.Whose.Relation]; a.Whose.Only != 0 {
		when = msg.New(triggers[a.When].another, msg.New(states[a.Whose.Only].one, relation.noun))
	} else if a.Whose.Relation != Own {
		when = msg.New(triggers[a.When].another, relation.any)
	}
	if a.If.State != 0 {
		// Translators: a trigger, and a condition such as "it is burning".
		when = msg.New("%s, if %s", when, msg.New(states[a.If.State].is, a.name(a.If.Party)))
	}

	var effects []msg.Message
	for i := 0; i < len(a.Do); {
		times := 1
		for i+times < len(a.Do) && a.Do[i+times] == a.Do[i] {
			times++
		}
		effect := a.describeEffect(i, wearer)
		if times > 1 {
			effect = msg.New("%s, %s"+msg.As+"an effect, and how often", effect, howOften(times))
		}
		effects = append(effects, effect)
		i += times
	}
	if a.Uses > 0 {
		return msg.New("%s (%s a battle): %s.", when, howOften(a.Uses), msg.List(effects...))
	}
	return msg.New("%s: %s."+msg.As+"a trigger, and its effects", when, msg.List(effects...))
}

func howOften(times int) msg.Message {
	switch times {
	case 1:
		return msg.New("once")
	case 2:
		return msg.New("twice")
	}
	return msg.Count(times, "%d time", "%d times")
}

// Translators: a demon, as the subject, object or possessor in a card's text.
func (a *Ability) name(party Party) msg.Text {
	switch party {
	case TheSubject:
		if a.When == Dies && a.Whose.Relation != Own {
			return "the fallen one"
		}
		return relations[a.Whose.Relation].that
	case TheOther:
		return triggers[a.When].other
	}
	return relations[Own].that
}

func (a *Ability) describeEffect(index int, wearer Wearer) msg.Message {
	effect := a.Do[index]
	row, target := actions[effect.Action], a.TargetOf(effect)
	if effect.Action == Summon {
		// Translators: an effect, which takes the name of a summon.
		return msg.New("summon a %s", effect.Summon.Name)
	}
	var amount []any
	if row.measure != nothing {
		text := a.describeAmount(effect.Amount, row.measure, wearer)
		switch {
		case row.stat != "" && effect.Amount.Of.Stat == 0 && effect.Amount.Per == 0:
			text = msg.New("+%s %s"+msg.As+"a number, and attack, speed or health", text, row.stat)
		case row.stat != "":
			text = msg.New("%s equal to %s", row.stat, text)
		}
		amount = append(amount, text)
	}
	if target.Shape == Self && row.own != "" {
		return msg.New(row.own, amount...)
	}
	whom := a.describeTarget(target)
	if index > 0 && effect.To.Shape == 0 && a.Do[index-1].To.Shape == 0 && target.Shape != Self && a.Do[index-1].Action != Summon {
		// Translators: the target of the effect before, one demon or several. Agree with it, or repeat it with %s.
		whom = msg.New("them%.0s", whom)
	}
	return msg.New(row.text, append([]any{whom}, amount...)...)
}

func (a *Ability) describeTarget(target Target) msg.Message {
	row := shapes[target.Shape]
	whom := msg.New(row.text)
	switch {
	case row.text == "":
		whom = msg.New(a.name(row.from))
	case row.from == TheSubject || row.from == TheOther:
		whom = msg.New(row.text, a.name(row.from))
	}
	if target.Only != 0 {
		return msg.New(states[target.Only].those, whom)
	}
	return whom
}

// Translators: an amount in a card's text. Its number may be one for each rank, as in "2/3/4".
func (a *Ability) describeAmount(amount Amount, measure measure, wearer Wearer) msg.Message {
	if measure == seconds {
		return msg.New("%s s", amount.numbers(wearer.Rank, TicksPerSecond))
	}
	number := amount.numbers(wearer.Rank, 1)
	text := number
	if amount.Of.Stat != 0 {
		text = msg.New("%s%% of %s", number, a.describeQuantity(amount.Of))
		if base := wearer.read(amount.Of); base > 0 {
			text = msg.New("%d (%s)", Share(int64(base), int64(amount.ByRank[wearer.Rank-1])), text)
		}
	}
	if amount.Per != 0 {
		text = msg.New("%s for each %s", text, counts[amount.Per].text)
	}
	if amount.UpTo {
		text = msg.New("1 to %s", text)
	}
	return text
}

// Translators: what follows "50% of". "Its" is the card's own demon, and "their" each target of the effect.
func (a *Ability) describeQuantity(of Quantity) msg.Message {
	noun := stats[of.Stat].noun
	switch {
	case of.Stat == EventAmount && (a.When == Hits || a.When == IsHit):
		return msg.New("the hit")
	case of.Stat == EventAmount:
		return msg.New(noun)
	case of.Party == TheTarget:
		return msg.New("their %s", noun)
	case of.Party == TheOwner || of.Party == TheSubject && a.Whose.Relation == Own:
		return msg.New("its %s", noun)
	}
	return msg.New("%s's %s", a.name(of.Party), noun)
}

// read returns the quantity if it is known before the battle, and otherwise 0.
func (w Wearer) read(of Quantity) int {
	switch {
	case w.Rank > 0 && of == Quantity{TheOwner, Attack}:
		return w.Attack
	case w.Rank > 0 && of == Quantity{TheOwner, FullHealth}:
		return w.Health
	}
	return 0
}

// numbers writes the value for a rank, or for rank 0 all that differ, in whole units and tenths.
func (a Amount) numbers(rank int, unit int32) msg.Message {
	values := a.ByRank[:]
	if rank > 0 {
		values = values[rank-1 : rank]
	} else if values[0] == values[1] && values[1] == values[2] {
		values = values[:1]
	}
	texts := make([]msg.Message, len(values))
	for i, value := range values {
		texts[i] = msg.Number(value / unit)
		if tenths := value % unit; tenths != 0 {
			texts[i] = msg.New("%d.%d"+msg.As+"a number with tenths", value/unit, tenths)
		}
	}
	return msg.Join("/", texts...)
}

// DescribeAll returns a sentence for each ability.
func DescribeAll(abilities []Ability, wearer Wearer) []msg.Message {
	sentences := make([]msg.Message, len(abilities))
	for i := range abilities {
		sentences[i] = abilities[i].Describe(wearer)
	}
	return sentences
}

// Describe returns a sentence for each part of the terms. A team's amounts are those of the act,
// or of every act if it is 0.
func (t *Terms) Describe(act int) []msg.Message {
	var sentences []msg.Message
	for rule, value := range t.Sum {
		if value != 0 {
			sentences = append(sentences, rules[rule].text(int(value)))
		}
	}
	sentences = append(sentences, DescribeAll(t.Team, Wearer{Rank: act})...)
	for _, part := range []struct {
		format    msg.Text
		abilities []Ability
		rank      int
	}{
		{"Each ally gains “%s”", t.Each, 0},
		{"Each enemy gains “%s”", t.EachEnemy, 0},
		{"The enemy's team gains “%s”", t.EnemyTeam, act},
	} {
		for _, sentence := range DescribeAll(part.abilities, Wearer{Rank: part.rank}) {
			sentences = append(sentences, msg.New(part.format, sentence))
		}
	}
	return sentences
}

// Statuses returns the statuses that the abilities give, in order, so that a tooltip can explain them.
func Statuses(abilities []Ability) []Status {
	var given []Status
	for status := range StatusCount {
		for i := range abilities {
			if abilities[i].Does(GiveBurn + Action(status)) {
				given = append(given, status)
				break
			}
		}
	}
	return given
}
