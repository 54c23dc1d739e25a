package descent

import (
	"slices"

	"emberdeep/game/descent/content"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// Needs is which fields of a "take" a ware uses.
type Needs struct {
	Demon bool // who receives it
	From  bool // who gives the mark, or is the price
	Mark  bool // which of Demon's marks is gilded, or which of From's is moved
	Drop  bool // optionally, which of Demon's marks makes room. When marks are moved, it goes to From
}

// Needs returns the fields that taking the ware uses.
func (w Ware) Needs() Needs {
	moves, gilds, brands := w.Gives == content.GiveShift, w.Gives == content.GiveGilding, w.Gives == content.GiveMark
	return Needs{
		Demon: moves || gilds || brands || w.Gives == content.GiveMeals || w.Gives == content.GiveStrength || w.Gives == content.GiveOtherForm,
		From:  moves || w.Costs == content.CostDemon || w.Costs == content.CostStrength,
		Mark:  moves || gilds,
		Drop:  moves || brands,
	}
}

func (r *Run) checkTake(c Choice, _ mode.Loadout) error {
	trial := Run{State: r.State}
	return trial.deal(c)
}

func (r *Run) take(c Choice, _ mode.Loadout) { _ = r.deal(c) } // checkTake has tried it

// deal takes a ware. If it fails, it may have changed the state.
func (r *Run) deal(c Choice) error {
	wares := r.Chosen().Wares
	if c.Ware < 1 || c.Ware > len(wares) {
		return msg.New("choose a ware from 1 to %d", len(wares))
	}
	ware := wares[c.Ware-1]
	_, hasDemon := r.Member(c.Demon)
	_, hasFrom := r.Member(c.From)
	switch needs := ware.Needs(); {
	case ware.Gives == content.GiveDemon:
		return msg.Text("a demon is recruited or fed, as a spoil is")
	case needs.Demon && !hasDemon || needs.From && !hasFrom:
		return errNoMember
	case !needs.Demon && c.Demon != 0 || !needs.From && c.From != 0 || !needs.Mark && c.Mark != "" || !needs.Drop && c.Drop != "":
		return msg.Text("that ware was given a field that it does not take")
	}
	if err := r.checkAffordable(ware); err != nil {
		return err
	}
	r.pay(c.Ware - 1)
	if err := r.chargeDemon(ware.Costs, c); err != nil {
		return err
	}
	if ware.Needs().Demon {
		return r.giveToDemon(ware, c)
	}
	return r.giveToRun(ware)
}

func (r *Run) chargeDemon(cost content.Cost, c Choice) error {
	switch payer, _ := r.Member(c.From); {
	case cost == content.CostDemon && (len(r.Team) == 1 || c.From == c.Demon):
		return msg.Text("another demon must be the price")
	case cost == content.CostDemon:
		r.Team = without(r.Team, indexOf(r.Team, c.From))
	case cost == content.CostStrength && (!payer.Fielded() || payer.Bonus-StrengthCost < leastBonus):
		return msg.Text("the price must come from a demon on the field that has strength to give")
	case cost == content.CostStrength:
		payer.Bonus -= StrengthCost
		r.update(payer)
	}
	return nil
}

func (r *Run) giveToRun(ware Ware) error {
	switch ware.Gives {
	case content.GivePact:
		r.bind(ware.Pact)
	case content.GiveAsh:
		r.Ash += ware.Amount
	case content.GiveBossWound:
		r.Act.Wounds = min(r.Act.Wounds+ware.Amount, mostWounds)
	case content.GiveLife:
		if r.Lives++; r.Lives > MaxLives {
			return msg.Text("you have all your lives")
		}
	}
	return nil
}

func (r *Run) giveToDemon(ware Ware, c Choice) (err error) {
	d, _ := r.Member(c.Demon)
	switch ware.Gives {
	case content.GiveMark:
		err = r.wear(&d, Mark{ID: ware.Mark}, c.Drop)
	case content.GiveShift:
		err = r.shift(&d, c)
	case content.GiveStrength:
		d.Bonus += ware.Amount
	case content.GiveGilding:
		if mark, worn := d.Mark(c.Mark); !worn || mark.Gilded {
			return msg.Text("choose a plain mark that the demon wears")
		}
		err = r.wear(&d, Mark{ID: c.Mark, Gilded: true}, "")
	case content.GiveMeals:
		rank := d.Rank
		if rank == MaxRank {
			return msg.Text("a demon of rank III has no use for a meal")
		}
		r.nourish(&d, 2*ware.Amount)
		r.emit(Fed{Demon: d, RankedUp: d.Rank > rank})
	case content.GiveOtherForm:
		if d.Form == "" {
			return msg.Text("only a demon of rank III has a form to change")
		}
		d.Form = those(r.Set.Type(d.Type).Forms, func(form *content.Body) bool { return form.ID != d.Form })[0].ID
		r.emit(Formed{Demon: d})
	}
	r.update(d)
	return err
}

// shift moves a mark to a demon. One that it drops goes the other way.
func (r *Run) shift(d *Demon, c Choice) error {
	giver, _ := r.Member(c.From)
	moved, worn := giver.Mark(c.Mark)
	dropped, _ := d.Mark(c.Drop)
	if !worn {
		return errNoSuchMark
	}
	if err := r.wear(d, moved, c.Drop); err != nil {
		return err
	}
	giver.Marks = without(giver.Marks, slices.Index(giver.Marks, moved))
	if c.Drop != "" {
		if err := r.wear(&giver, dropped, ""); err != nil {
			return err
		}
	}
	r.update(giver)
	return nil
}

func (r *Run) takeChoices(mode.Loadout) (choices []Choice) {
	for i, ware := range r.Chosen().Wares {
		needs := ware.Needs()
		receivers, givers := []Demon{{}}, []Demon{{}}
		if needs.Demon {
			receivers = r.Team
		}
		if needs.From {
			givers = r.Team
		}
		for _, receiver := range receivers {
			for _, giver := range givers {
				choices = appendTakes(choices, Choice{Do: DoTake, Ware: i + 1, Demon: receiver.ID, From: giver.ID}, needs, receiver, giver)
			}
		}
	}
	return choices
}

func appendTakes(choices []Choice, base Choice, needs Needs, receiver, giver Demon) []Choice {
	switch {
	case needs.Mark && needs.Drop:
		return withMarks(choices, base, giver.Marks, receiver)
	case needs.Drop:
		return withMarks(choices, base, []Mark{{}}, receiver)
	case needs.Mark:
		return withMarks(choices, base, receiver.Marks, Demon{})
	}
	return append(choices, base)
}
