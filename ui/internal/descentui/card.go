package descentui

import (
	"image/color"

	"emberdeep/assets/art"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

// library is the content that a run plays by, with its pictures.
type library struct {
	set      *content.Set
	pictures art.Descent
}

func (l library) card(demon combat.Demon) card { return card{Demon: demon, library: l} }

// card is a demon as it is shown. Its aura is the colour of its leading house, and its outline that of its rank.
type card struct {
	combat.Demon
	library library

	// eaten and needed are half meals on the way to the next rank. With none needed, none are shown.
	eaten, needed int
	// markSlots is how many marks it could wear. Those that it lacks show as empty sockets.
	markSlots int
	// bonus is the percentage of its own that its health and attack include.
	bonus int
	// twin is the letter that tells it from others of its name.
	twin string
	// standing is its state in a battle, and nil outside one.
	standing *standing

	badge arena.Chip // a word across its top edge
	lit   color.NRGBA
}

// smallCardWidth is the width under which a card drops its name and meals. 68 × 86 suits a door.
const smallCardWidth = 96

func (c card) name() msg.Words { return arena.TwinName(c.Body.Name, c.twin) }

// draw draws the card in a box a little taller than it is wide.
func (c card) draw(f *kit.Frame, box kit.Rect) {
	if box.W < smallCardWidth {
		c.drawSmall(f, box)
	} else {
		c.drawWhole(f, box)
	}
	if c.badge.Text != nil {
		width := min(box.W+6, f.ChipWidth(20, c.badge.Icon, c.badge.Text))
		f.Chip(box.Row(-14, 20).Middle(width, 20), c.badge.Icon, c.badge.Text, c.badge.Accent)
	}
}

func (c card) drawWhole(f *kit.Frame, box kit.Rect) {
	shown := arena.Card{
		Face: c.face(box), Name: c.name(), Lit: c.lit, AttackIcon: attackIcon(c.Body),
		MaxHP: int64(c.Stats.Health), Attack: int64(c.Stats.Attack), Speed: int64(c.Stats.Speed),
	}
	if s := c.standing; s != nil {
		shown.MaxHP, shown.Attack, shown.Speed, shown.Vitals = int64(s.Full), int64(s.Attack), int64(s.Speed), s.vitals()
	}
	shown.Draw(f, box)
	if c.bonus != 0 {
		c.drawBonus(f, box)
	}
	if c.standing != nil && !c.standing.fallen {
		c.standing.drawStatuses(f, box)
	}
}

// drawBonus draws the bonus over the name, apart from the numbers that already include it.
func (c card) drawBonus(f *kit.Frame, box kit.Rect) {
	k, ink := arena.TextScale(box.W), kit.Gold
	if c.bonus < 0 {
		ink = kit.Rose
	}
	tag := kit.Tag{Icon: art.IconAnvil, Text: msg.New("%+d%%", c.bonus), Size: 13 * k, Ink: ink, Ground: kit.Night, Outline: ink}
	f.Tag(box.Row(box.H-78*k, 18*k).Middle(f.TagWidth(tag), 18*k), tag, 1, 1)
}

func (c card) drawSmall(f *kit.Frame, box kit.Rect) {
	arena.Ring(f, box, c.lit)
	f.Picture(box, c.face(box))
	foot, figures := box.Foot(smallFoot+1).Inset(5, 0), kit.Strong.Sized(13)
	f.Text(foot.Column(0, foot.W*0.55), arena.Compact(int64(c.Stats.Health)), figures.In(kit.Rose))
	f.Text(foot.End(foot.W*0.45), arena.Compact(int64(c.Stats.Attack)), figures.In(kit.Peach).Trailing())
}

// drawThumb draws its portrait alone.
func (c card) drawThumb(f *kit.Frame, box kit.Rect) {
	f.Picture(box, arena.Face{Portrait: c.portrait(), Outline: c.outline(), Width: box.W, Bare: true})
}

func (c card) portrait() art.Drawing {
	return c.library.pictures.Portrait(string(c.Body.ID), c.Rank, c.aura())
}

// aura is the colour of the house of which it wears most marks, or of the first such.
func (c card) aura() color.NRGBA {
	if house := c.House(); house != "" {
		return art.House(house).Color()
	}
	return art.RankColor(1)
}

func (c card) outline() color.NRGBA {
	switch c.Body.Kind {
	case content.BossBody:
		return art.BossColor(string(c.Body.ID))
	case content.SummonBody:
		return kit.Smoke
	default:
		return art.RankColor(c.Rank)
	}
}

// attackIcon shows what a body's attack is spent on.
func attackIcon(body *content.Body) art.IconName {
	for _, a := range body.Abilities {
		for _, effect := range a.Do {
			if effect.Amount.Of.Stat != ability.Attack {
				continue
			}
			switch status, gives := effect.Action.Status(); {
			case gives:
				return statusArt(status).Icon()
			case effect.Action == ability.Heal:
				return art.IconHeal
			case a.When == ability.IsHit:
				return art.IconThorns
			}
			return art.IconSword
		}
	}
	return art.IconSword
}

func statusArt(status ability.Status) art.Status { return art.Status(status.ID()) }
