package wildsui

import (
	"fmt"
	"image/color"

	"emberdeep/game/wilds"
	"emberdeep/game/wilds/narrate"
	"emberdeep/ui/internal/kit"
)

// bout is a fight as far as it has been shown, which may be after it has ended.
type bout struct {
	monster                     wilds.Monster
	myInitiative, itsInitiative int
	mine, its                   roll
	outcome                     string // once it is over
	fallen                      bool   // the monster is
}

// roll is one side's last act, in words.
type roll struct {
	die                  int // 0 if none was cast
	verdict, sum, detail string
	save                 string
	sanity               int // lost to it
	ink                  color.NRGBA
}

func resumeBout(fight *wilds.Fight) *bout {
	b := &bout{monster: fight.Monster}
	for _, fighter := range fight.Order {
		if fighter.Hero == "" {
			b.itsInitiative = fighter.Initiative
		} else {
			b.myInitiative = fighter.Initiative
		}
	}
	return b
}

func (b *bout) note(event wilds.Event) {
	switch e := event.(type) {
	case wilds.Joined:
		b.myInitiative = e.Initiative
	case wilds.Attacked:
		b.monster, b.mine = e.Monster, blowRoll(e.Blow, kit.Gold)
	case wilds.Mauled:
		b.its = blowRoll(e.Blow, kit.Rose)
		if e.Opportunity {
			b.its.verdict = "Free blow: " + b.its.verdict
		}
		b.its.sanity = e.Sanity
		if e.Save != (wilds.D20{}) {
			b.its.save = fmt.Sprintf("WIS save %d vs %d: %s", e.Save.Total(), e.Save.Target, either(e.Save.Passed(), "halved", "failed"))
		}
	case wilds.Defended:
		b.mine = roll{verdict: "On guard", sum: fmt.Sprintf("%+d AC until your turn", e.Guard), ink: kit.Steel}
	case wilds.Fled:
		b.mine = roll{die: e.Roll.Die, verdict: "No escape", sum: sumText(e.Roll, ""), ink: kit.Ash}
		if e.Roll.Passed() {
			b.mine.verdict, b.mine.ink, b.outcome = "Away", kit.Frost, "You get away"
		}
	case wilds.Rewarded:
		b.outcome, b.fallen = fmt.Sprintf("Slain  ·  +%s XP", kit.Number(e.XP)), true
	case wilds.Dispelled:
		b.outcome, b.fallen = "It was never there", true
	case wilds.Ended:
		b.outcome = "You die"
	}
}

func blowRoll(blow wilds.Blow, hitInk color.NRGBA) roll {
	r := roll{die: blow.Attack.Die, verdict: kit.Capital(string(blow.Verdict)), sum: sumText(blow.Attack, "AC "), ink: kit.Ash}
	if blow.Verdict.Landed() {
		r.verdict, r.ink = fmt.Sprintf("%s for %s", r.verdict, kit.Number(blow.Damage)), hitInk
		r.detail = fmt.Sprintf("%s: %d", narrate.Damage(wilds.Offence{Dice: blow.Dice, Damage: blow.Bonus}), blow.Rolled+blow.Bonus)
		if blow.Damage != blow.Rolled+blow.Bonus { // by defense, a save or a failing mind
			r.detail += fmt.Sprint(either(blow.Damage < blow.Rolled+blow.Bonus, ", cut to ", ", up to "), blow.Damage)
		}
	}
	return r
}

// sumText is as in "14+4 = 18 vs AC 12".
func sumText(c wilds.D20, target string) string {
	return fmt.Sprintf("%d%+d = %d vs %s%d", c.Die, c.Bonus, c.Total(), target, c.Target)
}
