// Package card draws the demons of the collection and of the endless Dungeon.
package card

import (
	"image/color"

	"emberdeep/assets/art"
	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

// Card is a demon as it is shown.
type Card struct {
	// Own is the demon's own stats, and Shown what it fights with.
	Own   demon.Demon
	Shown demon.Stats
	// Standing is its state in a battle. Outside one only Blocked counts.
	Standing battle.FighterState
	Fighting bool
	Meter    float32 // from 0 to 1

	// Twin is the letter that tells it from others of its type.
	Twin string

	Badge Badge
	// Lit rings the card, as when it is pointed at or picked up.
	Lit color.NRGBA
}

// Badge is a word on a card's corner.
type Badge = arena.Chip

// Of returns the card of a demon under no pacts.
func Of(d demon.Demon) Card { return With(noPacts, d) }

// With returns the card of a demon under an engine's pacts, with the numbers that the engine would fight with.
func With(engine *battle.Engine, d demon.Demon) Card {
	return Card{Own: d, Shown: engine.Shown(battle.Unit{Type: d.Type, Stats: d.Stats})}
}

var noPacts = battle.NewEngine(nil)

// Hot returns the card lit, if the player is attending to it.
func (c Card) Hot(state kit.State) Card {
	if c.Lit == kit.Clear {
		c.Lit = arena.Hot(state)
	}
	return c
}

// Name returns its type, with its letter if it has a twin.
func (c Card) Name() msg.Words { return arena.TwinName(msg.Text(c.Own.Type.String()), c.Twin) }

// Draw draws the card in a box a little taller than it is wide.
func (c Card) Draw(f *kit.Frame, box kit.Rect) {
	shown := arena.Card{
		Face: faceOf(c.Own.Kind, box), Name: c.Name(), Lit: c.Lit,
		MaxHP: c.Shown.HP, Attack: c.Shown.Attack, Speed: c.Shown.Speed, AttackIcon: attackIcon(c.Own.Type),
	}
	if s := c.Standing; c.Fighting {
		shown.Vitals = &arena.Vitals{HP: s.HP, Shield: s.Shield, Meter: c.Meter, Poisoned: s.Stacks > 0, Fallen: s.HP == 0}
	}
	shown.Draw(f, box)
	arena.DrawChips(f, box, c.chips()...)
}

func (c Card) chips() []arena.Chip {
	var chips []arena.Chip
	if c.Badge.Text != nil {
		chips = append(chips, c.Badge)
	}
	if c.Standing.Blocked {
		chips = append(chips, arena.Chip{Icon: art.IconBlocked, Text: msg.Text("Blocked"), Accent: kit.Rose})
	}
	if c.Standing.Stacks > 0 {
		chips = append(chips, arena.Chip{Icon: art.IconPoison, Text: msg.Number(c.Standing.Stacks), Accent: kit.Bile})
	}
	if c.Standing.Shield > 0 {
		chips = append(chips, arena.Chip{Icon: art.IconShield, Text: arena.Compact(c.Standing.Shield), Accent: kit.Steel})
	}
	return chips
}

// faceOf has one gem for each step of rarity.
func faceOf(kind demon.Kind, box kit.Rect) arena.Face {
	return arena.Face{Portrait: art.Portrait(kind), Outline: art.RarityColor(kind.Rarity), Gems: int(kind.Rarity) + 1, Width: box.W}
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

// Mark rings a card that is then drawn in box, if it is the chosen one or is pointed at.
func Mark(f *kit.Frame, box kit.Rect, chosen bool, state kit.State) {
	if chosen {
		arena.Ring(f, box, kit.Gold)
	} else if state.Hot {
		arena.Ring(f, box, kit.Ash)
	}
}

// Thumb draws a kind's portrait alone, with its rarity's outline and gems.
func Thumb(f *kit.Frame, box kit.Rect, kind demon.Kind) {
	face := faceOf(kind, box)
	face.Bare = true
	f.Picture(box, face)
}

// Shadow draws the silhouette of a kind that the collection lacks.
func Shadow(f *kit.Frame, box kit.Rect, kind demon.Kind) {
	face := faceOf(kind, box)
	face.Portrait, face.Outline, face.Bare = art.Shadow(kind.Type), kit.Mix(kit.Slate, face.Outline, 0.35), true
	f.Picture(box, face)
}
