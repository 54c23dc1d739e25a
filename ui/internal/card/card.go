// Package card draws demons.
package card

import (
	"fmt"
	"image/color"

	"emberdeep/assets/art"
	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/ui/internal/kit"
)

// Card is a demon as it is shown.
type Card struct {
	// Own is the demon's own stats, and Shown what it fights with.
	Own   demon.Demon
	Shown demon.Stats
	// Standing is its state in a battle. Outside one only Blocked counts.
	Standing battle.Standing
	Fighting bool
	Meter    float32 // from 0 to 1

	Badge Badge
	// Lit rings the card, as when it is pointed at or picked up.
	Lit color.NRGBA
}

// Badge is a word on a card's corner.
type Badge struct {
	Text   string
	Accent color.NRGBA
}

// Of returns the card of a demon under no pacts.
func Of(d demon.Demon) Card { return With(noPacts, d) }

// With returns the card of a demon under an engine's pacts, with the numbers that the engine would fight with.
func With(engine *battle.Engine, d demon.Demon) Card {
	return Card{Own: d, Shown: engine.Shown(battle.Unit{Type: d.Type, Stats: d.Stats})}
}

var noPacts = battle.NewEngine(nil)

// Hot returns the card lit, if the player is attending to it.
func (c Card) Hot(state kit.State) Card {
	if state.Hot && c.Lit == kit.Clear {
		c.Lit = kit.Fade(kit.Bone, 0.75)
	}
	return c
}

const (
	// designWidth is the width for which the sizes below are given.
	designWidth = 132
	radius      = 8
)

// Draw draws the card in a box a little taller than it is wide.
func (c Card) Draw(f *kit.Frame, box kit.Rect) {
	if c.Lit != kit.Clear {
		ring(f, box, c.Lit)
	}
	f.Picture(box, face{kind: c.Own.Kind, width: box.W})

	k := textScale(box.W)
	inside := box.Inset(7*k, 0)
	stats := inside.Row(box.H-23*k, 18*k)
	health := inside.Row(box.H-39*k, 15*k)
	if c.Fighting {
		health.Y -= 5 * k
		f.Fill(kit.R(health.X, health.Bottom()+2*k, health.W*c.Meter, 3*k), kit.Gold)
	}
	f.Text(kit.R(box.X+3, health.Y-19*k, box.W-6, 17*k), c.Own.Type.String(), kit.Heading.Sized(16*k).Centered())
	c.drawHealth(f, health, k)
	figures := kit.Strong.Sized(14 * k)
	f.Label(stats.Column(0, stats.W*0.58), attackIcon(c.Own.Type), kit.Peach, compact(c.Shown.Attack), figures.In(kit.Peach))
	f.Label(stats.End(stats.W*0.42), art.IconSpeed, kit.Frost, compact(c.Shown.Speed), figures.In(kit.Frost).Trailing())
	c.drawStatus(f, box, k)
}

func (c Card) drawHealth(f *kit.Frame, box kit.Rect, k float32) {
	hp, text := c.Shown.HP, compact(c.Shown.HP)
	if c.Fighting {
		hp = c.Standing.HP
		text = compact(hp) + " / " + text
	}
	fill := kit.Blood
	if c.Standing.Stacks > 0 {
		fill = kit.Mix(kit.Night, kit.Bile, 0.55)
	}
	f.Fill(box, kit.Mix(kit.Night, kit.Blood, 0.22))
	f.Fill(box.Column(0, box.W*kit.Ratio(hp, c.Shown.HP)), fill)
	f.Fill(box.Row(0, 3*k).Column(0, box.W*kit.Ratio(c.Standing.Shield, c.Shown.HP)), kit.Steel)

	style := kit.Strong.Sized(13 * k).Centered()
	if c.Fighting {
		f.Text(box, text, style)
	} else {
		f.Label(box, art.IconHeart, kit.Bone, text, style)
	}
}

func (c Card) drawStatus(f *kit.Frame, box kit.Rect, k float32) {
	if c.Fighting && c.Standing.HP == 0 {
		f.Plate(box, kit.Plate{Top: kit.Fade(kit.Night, 0.8), Bottom: kit.Fade(kit.Night, 0.8), Radius: radius})
		f.Icon(box.Row(box.H*0.2, 36*k), art.IconSkull, kit.Smoke)
		return
	}
	corner := kit.R(box.X, box.Y+5*k, box.W-5*k, 20*k)
	chip := func(icon art.IconName, text string, accent color.NRGBA) {
		width := f.Measure(text, kit.Small.Sized(corner.H*0.66)) + 14*k
		if icon != "" {
			width += 18 * k
		}
		f.Chip(corner.End(width), icon, text, accent)
		corner.Y += corner.H + 2
	}
	if c.Badge.Text != "" {
		chip("", c.Badge.Text, c.Badge.Accent)
	}
	if c.Standing.Blocked {
		chip(art.IconBlocked, "Blocked", kit.Rose)
	}
	if c.Standing.Stacks > 0 {
		chip(art.IconPoison, fmt.Sprint(c.Standing.Stacks), kit.Bile)
	}
	if c.Standing.Shield > 0 {
		chip(art.IconShield, compact(c.Standing.Shield), kit.Steel)
	}
}

func attackIcon(t demon.Type) art.IconName {
	switch t.Species().Ability {
	case demon.PoisonStrong:
		return art.IconPoison
	case demon.HealWounded:
		return art.IconHeal
	case demon.Thorns:
		return art.IconThorns
	default:
		return art.IconSword
	}
}

// compact keeps a number to five characters. Tooltips have it exactly.
func compact(n int64) string {
	switch {
	case n < 100_000:
		return fmt.Sprint(n)
	case n < 10_000_000:
		return fmt.Sprint(n/1000, "k")
	}
	return fmt.Sprint(n/1_000_000, "M")
}

// Mark rings a card that is then drawn in box, if it is the chosen one or is pointed at.
func Mark(f *kit.Frame, box kit.Rect, chosen bool, state kit.State) {
	if chosen {
		ring(f, box, kit.Gold)
	} else if state.Hot {
		ring(f, box, kit.Ash)
	}
}

// ring draws a rim for a card that is then drawn in box.
func ring(f *kit.Frame, box kit.Rect, c color.NRGBA) {
	f.Plate(box.Inset(-3, -3), kit.Plate{Top: c, Bottom: c, Radius: radius + 3})
}

// Thumb draws a kind's portrait alone, with its rarity's outline and gems.
func Thumb(f *kit.Frame, box kit.Rect, kind demon.Kind) {
	f.Picture(box, face{kind: kind, width: box.W, bare: true})
}

// Shadow draws the silhouette of a kind that the collection lacks.
func Shadow(f *kit.Frame, box kit.Rect, kind demon.Kind) {
	f.Picture(box, face{kind: kind, width: box.W, bare: true, missing: true})
}

// Slot draws an empty place for a card, lit in an accent if there is one.
func Slot(f *kit.Frame, box kit.Rect, label string, accent color.NRGBA) {
	f.Well(box, accent)
	f.Text(box.Inset(4, 0), label, kit.Heading.Sized(16).In(kit.Smoke).Centered())
}

// textScale sizes a card's lettering, which stops shrinking while it can still be read.
func textScale(width float32) float32 { return min(max(width/designWidth, 0.9), 1.5) }
