// Package wildsui is the Wilds' screens: the making of a hero, the map with its
// fights and prompts, the boards, and the end of a life.
package wildsui

import (
	"emberdeep/assets/art"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// Mode is the Wilds' [host.Mode].
type Mode struct{}

// ID implements [host.Mode].
func (Mode) ID() mode.ID { return wilds.ID }

// Facade implements [host.Mode].
func (Mode) Facade() host.Facade {
	return host.Facade{
		Name: "The Wilds", Icon: art.IconCompass, Guide: guide,
		Pitch: "One life in an endless land. Find its three wardens, and what they keep.",
	}
}

var guide = []host.Topic{
	{Icon: art.IconCompass, Title: msg.Text("A life"), Text: msg.New("Choose a class, spend %d points and walk. Monsters grow stronger with the distance from your first fire, and so does their loot. Death is final, but the score is paid at camp. You may also retire at any campfire.", wilds.BonusPoints)},
	{Icon: art.IconBoss, Title: msg.Text("The wardens"), Text: msg.Text("Rumours point to three wardens, and then to the source of the corruption. Beat it, and you have won. Ground that you have hunted grows poor, so keep moving, and stop at the places in gold light.")},
	{Icon: art.IconD20, Title: msg.Text("Fights"), Text: msg.Text("A monster shows what it will do next. Defend against a heavy blow, strike to break a spell, and run from a burst. To hit, a d20 and your bonus must reach its armour class. Keys 1 to 4 are your skills, and 5 to 7 your belt.")},
	{Icon: art.IconMoon, Title: msg.Text("Mending"), Text: msg.Text("Wounds close by themselves: twice as fast in forest, and three times at a campfire, where nothing comes for you. Resting lets the time pass at once. Anywhere else, it may be cut short.")},
	{Icon: art.IconEye, Title: msg.Text("Sanity"), Text: msg.Text("Every blow costs sanity, and those of the uncanny cost more. As it fails you fight worse, walk slower and meet things that are not there. It returns on plains and in forest, or by meditating at a shrine or a standing stone.")},
	{Icon: art.IconAnvil, Title: msg.Text("Gear"), Text: msg.Text("There are seven slots and no pack. What you replace or break up becomes scrap, which pays to reforge an item's bonuses. A weapon is best when it scales with your class's major ability.")},
	{Icon: art.IconTerror, Title: msg.Text("Boons and banes"), Text: msg.New("A kill may leave a mark. You carry up to %d boons and %d banes. A bane cannot be refused, and can worsen. A hallucination always leaves one.", wilds.MaxBoons, wilds.MaxBanes)},
}

// Actions implements [host.Mode].
func (Mode) Actions() []kit.Action { return actions }

// StartRun implements [host.Mode]: the player first chooses how danger grows.
func (Mode) StartRun(h *host.Host) {
	h.Present(kit.ScreenFunc(func(f *kit.Frame) { drawSetup(f, h) }))
}

// Screen implements [host.Mode].
func (Mode) Screen(session *host.Session) host.RunScreen { return newScreen(session) }

// Summary implements [host.Mode]: the hero, its fate and its gear.
func (Mode) Summary(f *kit.Frame, box kit.Rect, final mode.Run) {
	if run, ok := final.(*wilds.Run); ok {
		drawLifeSummary(f, box, run.Hero())
	}
}
