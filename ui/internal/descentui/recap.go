package descentui

import (
	"slices"

	"emberdeep/assets/art"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

func (b *battle) newRecap(leave func()) arena.Recap {
	log := b.fight.log
	summed := log.Recap()
	recap := arena.Recap{
		Won: log.Won, Note: msg.New("Lost in %s s", seconds(log.Ticks)), Gains: b.fight.gains, Leave: leave, Opening: b.fight.postmortem,
		Tables: []arena.Table{b.byDemon(summed), b.byMark(summed)},
	}
	if log.Won {
		recap.Note = msg.New("Won in %s s", seconds(log.Ticks))
	}
	return recap
}

func deedColumns(last arena.Column) []arena.Column {
	return []arena.Column{{Name: "Dealt", Color: kit.Ember}, {Name: "Healed", Color: kit.Venom}, {Name: "Shielded", Color: kit.Steel}, last}
}

func deedAmounts(deeds combat.Deeds, last int) []int64 {
	return []int64{int64(deeds.Damage), int64(deeds.Healed), int64(deeds.Shielded), int64(last)}
}

// byDemon has a row for each demon that began the battle. Under them come each side's summons as one, and what the team did as a whole.
func (b *battle) byDemon(summed combat.Recap) arena.Table {
	table := arena.Table{Title: "By demon", Columns: deedColumns(arena.Column{Name: "Taken", Color: kit.Blood})}
	var summons, teams [2]arena.Row
	var summoned [2]int
	for id, unit := range b.fight.log.Units {
		c, part := b.cards[id], summed.Units[id]
		row := arena.Row{Amounts: deedAmounts(part.Deeds, part.Taken), Thumb: c.drawThumb}
		switch {
		case unit.Body == nil:
			row.Name, row.Detail, row.Thumb = msg.Text("The whole team"), msg.Text("Houses, pacts, the floor"), thumbOf(medallion{glyph: art.Icon(art.IconCards, kit.Gold), rim: kit.Gold})
			teams[unit.Side] = row
		case unit.Summoner != combat.Nobody:
			for i, amount := range summons[unit.Side].Amounts {
				row.Amounts[i] += amount
			}
			summoned[unit.Side]++
			row.Name = msg.Count(summoned[unit.Side], "%d summon", "%d summons")
			row.Tip = kit.Note(msg.Text("Summons"), msg.Text("What a summon deals is credited to whatever summoned it."))
			summons[unit.Side] = row
		default:
			row.Name, row.Tip, row.Fallen = c.name(), c.tip, part.DiedAt >= 0
			if row.Detail = msg.Count(part.Turns, "%d turn", "%d turns"); row.Fallen {
				row.Detail = msg.New("%s, fell at %s s", row.Detail, seconds(part.DiedAt))
			}
			table.Rows[unit.Side] = append(table.Rows[unit.Side], row)
		}
	}
	for side := range table.Rows {
		for _, row := range []arena.Row{summons[side], teams[side]} {
			if slices.ContainsFunc(row.Amounts, func(amount int64) bool { return amount > 0 }) {
				table.Rows[side] = append(table.Rows[side], row)
			}
		}
	}
	return table
}

// byMark has a row for each cause, the one that dealt most first. The marks that never fired come last, since that is worth knowing too.
func (b *battle) byMark(summed combat.Recap) arena.Table {
	table := arena.Table{Title: "By mark", Columns: deedColumns(arena.Column{Name: "Fired", Count: true})}
	for side, sources := range summed.Sources {
		for _, unit := range b.fight.log.Units {
			for _, worn := range unit.Worn() {
				source := worn.Mark.Abilities[0].Source
				if int(unit.Side) == side && !slices.ContainsFunc(sources, func(s combat.SourceRecap) bool { return s.Source == source }) {
					sources = append(sources, combat.SourceRecap{Source: source})
				}
			}
		}
		for _, part := range sources {
			row := b.sourceRow(combat.Side(side), part.Source)
			if row.Amounts = deedAmounts(part.Deeds, part.Firings); part.Deeds == (combat.Deeds{}) {
				row.Detail = msg.Text("Never fired")
			}
			if part.Source.Kind != ability.FromBody || part.Damage+part.Healed+part.Shielded > 0 { // a summon's deeds are its summoner's
				table.Rows[side] = append(table.Rows[side], row)
			}
		}
	}
	return table
}

func (b *battle) sourceRow(side combat.Side, source ability.Source) arena.Row {
	row, id := arena.Row{Name: sourceName(source)}, content.ID(source.ID)
	switch source.Kind {
	case ability.FromBody:
		for i, unit := range slices.Backward(b.fight.log.Units) {
			if unit.Side == side && unit.Body != nil && unit.Body.ID == id {
				row.Detail, row.Thumb, row.Tip = msg.Text("By itself"), b.cards[i].drawThumb, b.cards[i].tip
			}
		}
	case ability.FromMark:
		worn := combat.Worn{Mark: b.library.set.Mark(id)}
		row.Detail, row.Thumb = msg.New("On %s", msg.List(b.wearers(side, worn.Mark)...)), thumbOf(b.library.markPicture(worn))
		row.Tip = func() kit.Tip { return b.library.markTip(worn, ability.Wearer{}) }
	default:
		row.Thumb = thumbOf(medallion{glyph: art.Icon(art.IconFlame, kit.Ember), rim: kit.Ember})
		if e := b.emblemOf(side, source); e != nil {
			row.Thumb, row.Tip = thumbOf(e.picture), e.tip
		}
	}
	return row
}

func (b *battle) wearers(side combat.Side, mark *content.Mark) (names []msg.Words) {
	for id, unit := range b.fight.log.Units {
		if unit.Side == side && unit.Summoner == combat.Nobody && slices.ContainsFunc(unit.Worn(), func(worn combat.Worn) bool { return worn.Mark == mark }) {
			names = append(names, b.cards[id].name())
		}
	}
	return names
}

func thumbOf(picture kit.Picture) func(*kit.Frame, kit.Rect) {
	return func(f *kit.Frame, box kit.Rect) { f.Picture(box, picture) }
}
