package collectionui

import (
	"time"

	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/game/camp"
	"emberdeep/game/demon"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// circle is the summoning screen.
type circle struct {
	Screens
	rarity    demon.Rarity
	summoning *summoning
}

// summoning holds back a summoned demon, which is already committed, while the circle wakes.
type summoning struct {
	demon.Demon
	gathering, bursting kit.Timer
}

// OpenCircle shows the summoning circle.
func (s Screens) OpenCircle() { s.Window.Present(&circle{Screens: s}) }

var circleCenter = kit.Point{X: kit.Width / 2, Y: 268}

// Draw implements [kit.Screen].
func (c *circle) Draw(f *kit.Frame) {
	p := c.Camp.Profile()
	host.DrawSouls(f, c.Window.Page(f, art.SceneAltar, msg.Text("Summoning")), p.Souls())
	tint := art.RarityColor(c.rarity)
	f.Sprite(circleCenter.Square(400), art.Effect(art.EffectRunes, tint), 1, 0.6)

	if c.summoning == nil {
		c.drawCandidates(f)
	} else if !c.drawSummoning(f) {
		return // nothing else may give the demon away
	}
	for i, rarity := range demon.Rarities() {
		c.drawRarity(f, kit.R(0, 528, kit.Width, 100).Spread(i, demon.RarityCount, 180, 12), rarity)
	}
	refusal := camp.CheckSummoning(p, c.rarity)
	f.Button(kit.Button{
		ID: "summon", Box: kit.R(470, 648, 340, 54), Look: kit.Primary, Default: true, Refusal: refusal, OnPress: c.summon,
		Label: msg.New("Summon for %s", msg.Count(camp.SummoningPrice(c.rarity).Souls, "%d Soul", "%d Souls")),
	})
	if refusal != nil {
		f.Caption(kit.R(830, 648, 380, 54), kit.Explain(refusal), kit.Small.In(kit.Rose))
	}
}

// drawCandidates rings the circle with the types that might answer.
func (c *circle) drawCandidates(f *kit.Frame) {
	lacking := camp.Lacking(c.rarity, c.Camp.Profile().Demons())
	for i, t := range lacking {
		kind := demon.Kind{Type: t, Rarity: c.rarity}
		box := kit.Orbit(circleCenter, 168, float32(i)/float32(len(lacking))-0.25).Square(66)
		card.Shadow(f, box, kind)
		f.Control(kit.Control{ID: slotID(kind), Box: box, MouseOnly: true, Tip: kit.Note(msg.Capital(kind), msg.New("1 chance in %d.", len(lacking)))})
	}
	text := msg.Count(len(lacking), "The %d demon of this rarity that you lack will answer, untrained.", "One of the %d demons of this rarity that you lack will answer, untrained.")
	if len(lacking) == 0 {
		text = msg.New("Every demon of this rarity is yours.")
	}
	box := circleCenter.Square(196)
	f.Plate(box, kit.Plate{Top: kit.Fade(kit.Night, 0.75), Bottom: kit.Fade(kit.Night, 0.75), Radius: box.W / 2})
	f.Caption(box.Inset(18, 0), text, kit.Body.Centered())
}

// drawSummoning reports whether the demon is on show.
func (c *circle) drawSummoning(f *kit.Frame) bool {
	r, tint := c.summoning, art.RarityColor(c.summoning.Rarity)
	if gathered := r.gathering.Progress(f, 1500*time.Millisecond); gathered < 1 {
		f.Sprite(circleCenter.Square(420), art.Effect(art.EffectGlow, tint), 1, gathered)
		card.Gather(f, circleCenter, 330, tint, gathered)
		f.Control(kit.Control{ID: "hurry", Box: kit.Whole.Below(kit.BarHeight), MouseOnly: true, Default: true, OnPress: r.gathering.Finish})
		return false
	}
	c.AnnounceAchievements()
	box, face := circleCenter.Square(0).Middle(216, 264), card.Of(r.Demon)
	face.Badge = card.Badge{Text: msg.Text("New"), Accent: kit.Gold}
	f.Picture(circleCenter.Square(420), art.Effect(art.EffectGlow, tint))
	face.Draw(f, box)
	f.Hint("summoned", box, face.Tip)
	card.Sparks(f, circleCenter, 300, tint, r.bursting.Progress(f, 1300*time.Millisecond))
	banner := kit.R(380, 468, 520, 46)
	f.Well(banner, tint)
	f.Text(banner.Inset(12, 0), msg.New("%s answers", msg.Capital(r.Kind)), kit.Title.Centered())
	return true
}

func (c *circle) drawRarity(f *kit.Frame, box kit.Rect, rarity demon.Rarity) {
	p, tint, price := c.Camp.Profile(), art.RarityColor(rarity), camp.SummoningPrice(rarity)
	state := f.Control(kit.Control{ID: kit.Nth("rarity", rarity), Box: box, OnPress: func() {
		c.Window.Play(sound.Lift)
		c.rarity, c.summoning = rarity, nil
	}})
	plate := kit.Plate{Top: kit.Mix(kit.Night, tint, 0.14), Bottom: kit.Night, Outline: kit.Mix(kit.Night, tint, 0.5), Radius: 10, Stroke: 1}
	if rarity == c.rarity {
		plate.Top, plate.Outline, plate.Stroke = kit.Mix(kit.Night, tint, 0.4), kit.Mix(tint, kit.Bone, 0.4), 2.5
	} else if state.Hot {
		plate.Outline = tint
	}
	f.Plate(box, plate)
	for gem := range int(rarity) + 1 {
		f.Icon(box.Row(10, 12).Spread(gem, int(rarity)+1, 12, 1), art.IconGem, tint)
	}
	f.Text(box.Row(24, 26), msg.Capital(rarity), kit.Heading.Centered())
	f.Label(box.Row(50, 20), art.IconSoul, kit.Frost, msg.Number(price.Souls), kit.Strong.In(kit.Frost).Centered())
	switch lacking := len(camp.Lacking(rarity, p.Demons())); {
	case lacking == 0:
		f.Label(box.Row(72, 20), art.IconCheck, kit.Venom, msg.Text("All yours"), kit.Small.Centered())
	case p.Beaten().Has(rarity):
		f.Text(box.Row(72, 20), msg.New("%d missing", lacking), kit.Small.Centered())
	default:
		f.Label(box.Row(72, 20), art.IconLock, kit.Ash, msg.Text("Beat one first"), kit.Small.Centered())
	}
}

func (c *circle) summon() {
	if owned, err := c.Camp.Summon(c.rarity); !c.Window.Refuse(err) {
		c.summoning = &summoning{Demon: owned.Demon}
		c.Window.Play(sound.Summon)
	}
}
