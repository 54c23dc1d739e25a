package codexui

import (
	"strings"

	"emberdeep/assets/art"
	"emberdeep/game/camp"
	"emberdeep/game/descent"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// Game is what the list of achievements reads.
type Game interface {
	Profile() *profile.Profile
	Rules() *record.Rulebook
}

type achievements struct {
	window *host.Window
	game   Game
	gates  host.Gates
	pager  kit.Pager
}

// OpenAchievements shows every achievement and how far it has come.
func OpenAchievements(w *host.Window, game Game, gates host.Gates) {
	w.Present(&achievements{window: w, game: game, gates: gates})
}

// Draw implements [kit.Screen].
func (a *achievements) Draw(f *kit.Frame) {
	const columns, rows = 3, 6
	p, all := a.game.Profile(), a.game.Rules().Achievements()
	earned := 0
	for _, achievement := range all {
		if p.Earned(achievement) {
			earned++
		}
	}
	top := a.window.Page(f, art.SceneLibrary, msg.Text("Achievements"))
	f.Label(top, art.IconTrophy, kit.Gold, msg.New("%d / %d", earned, len(all)), kit.Heading.In(kit.Gold).Trailing())

	from, to := a.pager.Draw(f, "page", kit.R(0, 672, kit.Width, 36).Middle(kit.PagerWidth, 36), len(all), columns*rows)
	for i, achievement := range all[from:to] {
		a.drawOne(f, kit.R(16, 64, kit.Width-32, 596).Cell(i, columns, rows, 8), achievement)
	}
}

func (a *achievements) drawOne(f *kit.Frame, box kit.Rect, achievement mode.Achievement) {
	p := a.game.Profile()
	medal := kit.Plate{Top: kit.Slate, Bottom: kit.Night, Outline: kit.Edge, Radius: 30, Stroke: 2}
	accent, glyph, name := kit.Clear, kit.Smoke, kit.Ash
	if p.Earned(achievement) {
		medal.Top, medal.Bottom, medal.Outline = kit.Gold, kit.Ember, kit.Bone
		accent, glyph, name = kit.Mix(kit.Edge, kit.Gold, 0.6), kit.Night, kit.Gold
	}
	f.Well(box, accent)
	disc := box.Column(10, 60).Middle(60, 60)
	f.Plate(disc, medal)
	f.Icon(disc.Inset(14, 14), a.emblem(achievement.Tally), glyph)

	text := box.After(80).Column(0, box.W-90)
	f.Text(text.Row(6, 24), achievement.Name, kit.Heading.Sized(19).In(name))
	f.Paragraph(text.Row(29, 38), achievement.Text, kit.Small)
	foot := text.Row(box.H-24, 18)
	if p.Earned(achievement) {
		f.Label(foot, art.IconCheck, kit.Venom, msg.Text("Earned"), kit.Small.Sized(13).In(kit.Venom).Trailing())
		return
	}
	width := f.Text(foot, msg.New("%d / %d", p.Progress(achievement), achievement.Goal), kit.Small.Sized(13).Trailing())
	f.Bar(foot.Column(0, foot.W-width-10).Row(6, 6), kit.Ratio(p.Progress(achievement), achievement.Goal), kit.Gold)
}

var emblems = map[mode.Tally]art.IconName{
	descent.TallyFloors: art.IconBoss, descent.TallyVictories: art.IconFlame, descent.TallyDepthsWon: art.IconFloor, descent.TallyElites: art.IconElite,
	descent.TallyHouse: art.IconGem, descent.TallyTwoHouses: art.IconGem, descent.TallyGilded: art.IconAnvil, descent.TallyForms: art.IconMeal,
	descent.TallyPacts: art.IconScroll, descent.TallyUnbound: art.IconBlocked, descent.TallyFlawless: art.IconShield, descent.TallyLastLife: art.IconLife,
	mode.Tally(descent.BossBeaten): art.IconCrown, mode.Tally(descent.FormFielded): art.IconRank, mode.Tally(descent.MarkFielded): art.IconBook,
	dungeon.TallyRecruits: art.IconPerson, dungeon.TallyFlawless: art.IconShield, dungeon.TallyLastStand: art.IconSword,
	dungeon.TallyVariety: art.IconCards, dungeon.TallyPack: art.IconCards, dungeon.TallyTerror: art.IconTerror,
	dungeon.TallyPacts: art.IconScroll, dungeon.TallyPactCopies: art.IconScroll, dungeon.TallyEscapes: art.IconArrowUp,
	dungeon.TallyExtracted: art.IconArrowUp, dungeon.TallyLostStake: art.IconSkull, dungeon.TallyDailies: art.IconCalendar,
	profile.TallyLevel: art.IconFlame, profile.TallyDemons: art.IconCards, profile.TallyTypes: art.IconBook, profile.TallyMythics: art.IconGem,
	camp.TallySteps: art.IconSoul, camp.TallyTrained: art.IconSword, camp.TallyAwakened: art.IconCrown, camp.TallySummoning: art.IconCircle,
}

// emblem returns a tally's own glyph, or failing that its mode's.
func (a *achievements) emblem(tally mode.Tally) art.IconName {
	if icon, found := emblems[tally]; found {
		return icon
	}
	id, _, _ := strings.Cut(string(tally), ".")
	if m, found := a.gates.Mode(mode.ID(id)); found {
		return m.Facade().Icon
	}
	return art.IconTrophy
}
