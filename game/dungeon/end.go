package dungeon

import (
	"emberdeep/game/demon"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// The outcomes, besides [mode.Abandoned].
const (
	Extracted mode.Outcome = "extracted"
	Defeated  mode.Outcome = "defeated"
)

// ErrStrongerInSlot refuses to save a demon over a stronger one until the choice says Replace.
const ErrStrongerInSlot msg.Text = "the collection holds a stronger demon in that slot: confirm that it is to be replaced"

// Worth is what a demon would mean to the collection.
type Worth int

// The worths, from the least.
const (
	Weaker Worth = iota
	Equal
	Stronger
	Missing // its slot is empty
)

// WorthOf compares a demon with the one that holds its slot.
func WorthOf(d demon.Demon, loadout mode.Loadout) Worth { return latest().worthOf(d, loadout) }

func (e edition) worthOf(d demon.Demon, loadout mode.Loadout) Worth {
	measure := demon.Demon.Power
	if e.byStrength {
		measure = demon.Demon.Strength
	}
	switch held, found := loadout.InSlot(d.Kind); {
	case !found:
		return Missing
	case measure(d) > measure(held.Demon):
		return Stronger
	case measure(d) < measure(held.Demon):
		return Weaker
	}
	return Equal
}

// Stake returns what extracting now would bring home, saving one member or
// [NoMember]. Nobody is recruited until the fight, so each of the other demons
// on offer is a Soul wherever it stands.
func (r *Run) Stake(save MemberID) mode.Payout {
	passedOver := r.count(func(m Member) bool { return m.Source == FromOffer && m.ID != save })
	stake := mode.Payout{XP: r.StakedXP, Souls: r.StakedSouls + int64(passedOver)}
	if m, found := r.Member(save); found {
		stake.Demon = &m.Demon
	}
	return stake
}

// DefeatPay returns what losing the next fight would bring home.
func (r *Run) DefeatPay() mode.Payout {
	return mode.Payout{XP: r.StakedXP * r.edition.defeatPercent / 100}
}

// Savable returns the members that an extraction could bring home.
func (r *Run) Savable() []Member {
	var savable []Member
	for _, m := range r.Roster {
		if r.checkSavable(m) == nil {
			savable = append(savable, m)
		}
	}
	return savable
}

func (r *Run) checkSavable(m Member) error {
	switch {
	case r.Kind == mode.Daily:
		return msg.Text("a daily run saves no demon")
	case r.Kind != mode.Standard:
		return msg.Text("a practice run saves no demon")
	case m.Origin != "":
		return msg.Text("that demon came from the collection")
	}
	return nil
}

func (r *Run) checkExtract(c Choice, loadout mode.Loadout) error {
	if r.Phase() == Drafting {
		return msg.Text("there is nothing to extract before the first win")
	}
	if c.Demon == NoMember {
		return nil
	}
	m, found := r.Member(c.Demon)
	if !found {
		return errNoMember(c.Demon)
	}
	if err := r.checkSavable(m); err != nil {
		return err
	}
	if !c.Replace && r.displacesStronger(m, loadout) {
		return ErrStrongerInSlot
	}
	return nil
}

// displacesStronger reports whether saving a member needs [Choice].Replace. A
// replay is lent only the demons that were used, so those must ask here too,
// even one that has lost its slot since.
func (r *Run) displacesStronger(m Member, loadout mode.Loadout) bool {
	return min(r.edition.worthOf(m.Demon, loadout), r.edition.worthOf(m.Demon, mode.Loadout{Demons: r.Used})) == Weaker
}

func (r *Run) extract(save MemberID) {
	r.Haul = r.Stake(save)
	r.end(Extracted)
}

func (r *Run) end(outcome mode.Outcome) {
	r.Outcome, r.Offer = outcome, nil
	r.tallyEnd()
	r.emit(mode.Ended{Result: r.Result()})
}
