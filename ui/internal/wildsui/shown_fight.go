package wildsui

import (
	"image/color"

	"emberdeep/assets/art"
	"emberdeep/assets/narrate"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/ui/internal/kit"
)

// shownFight is a fight as far as it has been shown, which may be after it has ended.
type shownFight struct {
	monster                     wilds.Monster
	myInitiative, itsInitiative int
	phase                       int // of a boss
	mine, its                   roll
	outcome                     msg.Words // once it is over
	fallen                      bool      // the monster is
}

// roll is one side's last act, in words.
type roll struct {
	die                  int          // 0 if none was cast
	icon                 art.IconName // in place of the die
	verdict, sum, detail msg.Words
	save                 msg.Words
	sanity               int // lost to it
	ink                  color.NRGBA
}

func resumeFight(fight *wilds.Fight) *shownFight {
	b := &shownFight{monster: fight.Monster, phase: fight.Phase}
	for _, fighter := range fight.Order {
		if fighter.Hero == "" {
			b.itsInitiative = fighter.Initiative
		} else {
			b.myInitiative = fighter.Initiative
		}
	}
	return b
}

func (b *shownFight) note(event wilds.Event) {
	switch e := event.(type) {
	case wilds.Joined:
		b.myInitiative = e.Initiative
	case wilds.Attacked:
		b.monster, b.mine = e.Monster, blowRoll(e.Blow, kit.Gold)
	case wilds.Mauled:
		b.its = blowRoll(e.Blow, kit.Rose)
		if e.Opportunity {
			b.its.verdict = msg.New("Free blow: %s", b.its.verdict)
		}
		if e.Parried && e.Verdict.Landed() {
			b.its.verdict, b.its.ink = msg.New("Parried, for %d", e.Damage), kit.Steel
		}
		b.its.sanity = e.Sanity
		if e.Save != (wilds.D20{}) {
			b.its.save = msg.New(either[msg.Text](e.Save.Passed(), "WIS save %d vs %d: halved", "WIS save %d vs %d: failed"), e.Save.Total(), e.Save.Target)
		}
	case wilds.Defended:
		b.mine = roll{icon: art.IconShield, verdict: msg.Text("On guard"), sum: msg.New("%+d AC until your turn", e.Guard), ink: kit.Steel}
	case wilds.Used:
		b.mine = roll{icon: art.IconGem, verdict: narrate.UsedName(e), ink: kit.Gold}
		if e.Supply.Info().Escapes {
			b.outcome = msg.Text("You get away")
		}
	case wilds.PhaseBegan:
		b.phase = e.Phase
	case wilds.Staggered:
		b.its = roll{icon: art.IconStun, verdict: msg.Text("Staggered"), sum: msg.New("%s: lost", e.Lost.Info().Name), ink: kit.Gold}
	case wilds.Manoeuvred:
		if b.monster = e.Monster; e.Intent != wilds.Burst {
			look := intentLooks[e.Intent]
			b.its = roll{icon: look.icon, verdict: e.Intent.Info().Name, ink: look.ink}
		}
		if e.Intent.Info().Leaves {
			b.outcome = either[msg.Text](e.Intent == wilds.Burst, "It bursts", "It gets away")
		}
	case wilds.Fled:
		b.mine = roll{die: e.Roll.Die, verdict: msg.Text("No escape"), sum: sumText(e.Roll, "%d%+d = %d vs %d"), ink: kit.Ash}
		if e.Roll.Die == 0 {
			b.mine.icon, b.mine.sum = art.IconFlee, nil
		}
		if e.Roll.Passed() {
			b.mine.verdict, b.mine.ink, b.outcome = msg.Text("Away"), kit.Frost, msg.Text("You get away")
		}
	case wilds.Rewarded:
		b.outcome, b.fallen = msg.New("Slain  ·  +%d XP", e.XP), true
	case wilds.Dispelled:
		b.outcome, b.fallen = msg.Text("It was never there"), true
	case wilds.Ended:
		b.outcome = msg.Text("You die")
	}
}

func blowRoll(blow wilds.Blow, hitInk color.NRGBA) roll {
	r := roll{die: blow.Attack.Die, verdict: msg.Capital(blow.Verdict), sum: sumText(blow.Attack, "%d%+d = %d vs AC %d"), ink: kit.Ash}
	if blow.Attack.Die == 0 {
		r.icon, r.sum = art.IconSword, msg.Text("It could not miss")
	}
	if blow.Verdict.Landed() {
		r.verdict, r.ink = msg.New(either[msg.Text](blow.Verdict == wilds.Critical, "Critical for %d", "Hit for %d"), blow.Damage), hitInk
		r.detail = msg.New("%s: %d", narrate.Damage(wilds.Offence{Dice: blow.Dice, Damage: blow.Bonus}), blow.Rolled+blow.Bonus)
		if blow.Damage != blow.Rolled+blow.Bonus { // by defense, a save, a skill, an intent or a failing mind
			r.detail = msg.New(either[msg.Text](blow.Damage < blow.Rolled+blow.Bonus, "%s, cut to %d", "%s, up to %d"), r.detail, blow.Damage)
		}
	}
	return r
}

// sumText is as in "14+4 = 18 vs AC 12".
func sumText(c wilds.D20, format msg.Text) msg.Message {
	return msg.New(format, c.Die, c.Bonus, c.Total(), c.Target)
}
