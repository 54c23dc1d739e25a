// Package collectionui is the collection, with its training, and the summoning circle.
package collectionui

import (
	"emberdeep/app/playing"
	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/game/camp"
	"emberdeep/game/demon"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/profile"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/picker"
)

// Screens is the ways in to this package's screens.
type Screens struct {
	Window *host.Window
	Camp   Camp
	// AnnounceAchievements announces any achievement that has just been earned.
	AnnounceAchievements func()
}

// Camp is where demons are kept, trained and summoned.
type Camp interface {
	Profile() *profile.Profile
	Train(kind demon.Kind, most int) (playing.Trained, error)
	Summon(demon.Rarity) (mode.Owned, error)
}

type collection struct {
	Screens
	picker     picker.Picker
	slotFilter slotFilter
	selected   demon.Kind
	reveal     *reveal
}

// Open shows the collection, at its strongest demon.
func (s Screens) Open() {
	kind := demon.Kinds()[0]
	if ranked := new(picker.Picker).Apply(s.Camp.Profile().Demons()); len(ranked) > 0 {
		kind = ranked[0].Kind
	}
	s.OpenAt(kind)
}

// OpenAt shows the collection, at a slot.
func (s Screens) OpenAt(kind demon.Kind) {
	s.Window.Present(&collection{Screens: s, picker: picker.Picker{Order: picker.ByRarity}, selected: kind})
	s.Window.Focus(slotID(kind))
}

func slotID(kind demon.Kind) kit.ID { return kit.Nth("kind", kind.String()) }

// slotFilter says which slots are shown.
type slotFilter int

const (
	allSlots slotFilter = iota
	onlyOwned
	onlyMissing
)

// slots returns the slots to show. An empty one has its kind and no stats.
func (c *collection) slots(p *profile.Profile) (slots []mode.Owned) {
	for _, kind := range demon.Kinds() {
		slot, owned := p.Demon(kind)
		if slot.Kind = kind; c.slotFilter == allSlots || owned == (c.slotFilter == onlyOwned) {
			slots = append(slots, slot)
		}
	}
	return c.picker.Apply(slots)
}

// Draw implements [kit.Screen].
func (c *collection) Draw(f *kit.Frame) {
	p := c.Camp.Profile()
	top := c.Window.Page(f, art.SceneLibrary, msg.Text("Collection"))
	top.W -= host.DrawSouls(f, top, p.Souls()) + 24
	f.Label(top, art.IconCards, kit.Ash, msg.New("%d / %d", len(p.Demons()), demon.KindCount), kit.Heading.Trailing())

	menus := kit.R(16, 62, 864, 36).Columns(6, kit.Span{Grow: 2.5}, kit.Rest)
	c.picker.DrawMenus(f, menus[0])
	f.Select("holding", menus[1], msg.Texts("Owned and missing", "Only owned", "Only missing"), int(c.slotFilter), func(i int) { c.slotFilter = slotFilter(i) })
	grid := kit.R(16, 110, 864, 594)
	slots := c.slots(p)
	for i, slot := range slots {
		c.drawSlot(f, grid.Cell(i, demon.TypeCount, demon.RarityCount, 6), slot.Kind)
	}
	if len(slots) == 0 {
		f.Text(grid.Row(200, 40), msg.Text("No slot matches. Extract from the Dungeon to bring a demon home."), kit.Lore.Sized(18).Centered())
	}
	c.drawDetail(f, kit.R(896, 62, 368, 642))
}

func (c *collection) drawSlot(f *kit.Frame, box kit.Rect, kind demon.Kind) {
	owned, found := c.Camp.Profile().Demon(kind)
	tip := kit.Note(msg.Capital(kind), msg.Text("Not yet in your collection."))
	if found {
		tip = card.Of(owned.Demon).Tip
	}
	state := f.Control(kit.Control{ID: slotID(kind), Box: box, Tip: tip, OnPress: func() {
		c.Window.Play(sound.Lift)
		c.selected, c.reveal = kind, nil
	}})
	foot := box.Below(box.W).Inset(4, 0)
	box.H = box.W
	card.Mark(f, box, kind == c.selected, state)
	if !found {
		card.Shadow(f, box, kind)
		return
	}
	card.Thumb(f, box, kind)
	if camp.StageOf(owned.Demon) == camp.AtTop {
		f.Icon(foot.Inset(0, 3), art.IconCrown, kit.Gold)
		return
	}
	low, top := kind.Range()
	f.Bar(foot.Middle(foot.W, 5), kit.Ratio(owned.Power()-low.Power(), top.Power()-low.Power()), art.RarityColor(kind.Rarity))
}
