package descentui

import (
	"slices"

	"emberdeep/app/playing"
	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// gate is the screen on which a run is chosen: at a depth, the daily, or practice.
type gate struct {
	host *host.Host
	// daily is the start of this machine's daily, for its omens and the game's content.
	daily *descent.State
	depth int
	seed  *kit.Field
	mode  *Mode
}

// newGate returns the gate at the deepest open depth. If the rules fail, it says why and returns nil.
func newGate(h *host.Host, m *Mode) *gate {
	rules, err := h.App.Rules().Latest(descent.ID)
	if h.Refuse(err) {
		return nil
	}
	daily, err := rules.Start(mode.Setup{Kind: mode.Daily, Seed: h.App.Today()})
	if h.Refuse(err) {
		return nil
	}
	g := &gate{host: h, mode: m, daily: &daily.(*descent.Run).State, seed: h.NewField(msg.Text("A seed, or nothing for any"))}
	g.depth, g.seed.OnSubmitted = g.openDepth(), func(string) { g.onPractise() }
	return g
}

func (g *gate) openDepth() int {
	return min(g.host.App.Profile().OpenDepth(descent.ID), descent.MaxDepth)
}

// Draw implements [kit.Screen].
func (g *gate) Draw(f *kit.Frame) {
	g.drawWayToPit(f, g.host.Page(f, art.ActScene(1), msg.Text("The Descent")))
	g.drawRun(f, kit.R(420, 70, 440, 634))
	g.drawDepths(f, kit.R(24, 70, 372, 634))
	g.drawDaily(f, kit.R(884, 70, 372, 338))
	g.drawPractice(f, kit.R(884, 424, 372, 280))
}

func drawGatePanel(f *kit.Frame, box kit.Rect, icon art.IconName, title msg.Text) kit.Rect {
	f.Panel(box)
	f.Label(box.Row(14, 30), icon, kit.Gold, title, kit.Heading.Sized(23).Centered())
	return box.Below(38).Inset(16, 16)
}

// depthName returns the name of the rule that a depth adds.
func (g *gate) depthName(depth int) msg.Words {
	if depth == 0 {
		return msg.Text("The Open Way")
	}
	return g.daily.Set.Depths[depth-1].Name
}

func (g *gate) drawDepths(f *kit.Frame, box kit.Rect) {
	room, best := drawGatePanel(f, box, art.IconFloor, "Depths"), map[int]int64{}
	for _, entry := range g.host.App.History(playing.Query{Mode: descent.ID, Kind: mode.Standard}) {
		best[entry.Run.Depth] = max(best[entry.Run.Depth], entry.Score)
	}
	for depth := range descent.MaxDepth + 1 {
		control := kit.Control{ID: kit.Nth("depth", depth), Box: room.Cell(depth, 1, descent.MaxDepth+1, 5), OnPress: func() {
			g.depth = depth
			g.host.Play(sound.Click)
		}}
		accent, ink := kit.Clear, kit.Bone
		if depth > 0 {
			control.Tip = func() kit.Tip { return modifierTip(g.daily.Set.Depths[depth-1], 0) }
		}
		if depth == g.depth {
			accent = kit.Ember
		}
		f.Item(control, accent)
		parts := control.Box.Inset(8, 3).Columns(8, kit.Fit(30), kit.Rest, kit.Fit(68))
		switch {
		case depth > g.openDepth():
			ink = hintInk
			f.Icon(parts[2].End(18), art.IconLock, kit.Smoke)
		case depth < g.openDepth():
			f.Label(parts[2], art.IconCrown, kit.Gold, msg.Number(best[depth]), kit.Small.In(kit.Gold).Trailing())
		case best[depth] > 0:
			f.Text(parts[2], msg.Number(best[depth]), kit.Small.Trailing())
		}
		f.Text(parts[0], msg.Number(depth), kit.Heading.Sized(24).In(ink).Centered())
		f.Caption(parts[1], g.depthName(depth), kit.Heading.Sized(20).In(ink))
	}
}

// drawRun draws the chosen depth, with what it asks and pays, and the way in.
func (g *gate) drawRun(f *kit.Frame, box kit.Rect) {
	h := g.host
	arch := box.Row(-6, 300).Middle(225, 300)
	f.Picture(arch, art.ActDoor(1+g.depth*content.Acts/(descent.MaxDepth+1)))
	f.Sprite(arch.Below(70).Center().Square(230), art.Effect(art.EffectGlow, kit.Ember), 1, 0.8)
	f.Text(arch.Row(120, 26), msg.Text("Depth"), kit.Heading.In(kit.Gold).Centered())
	f.Text(arch.Row(146, 90), msg.Number(g.depth), kit.Display.Sized(92).Centered())

	panel := box.Below(288)
	f.Panel(panel)
	inside := panel.Inset(20, 16)
	f.Text(inside.Row(0, 34), g.depthName(g.depth), kit.Title.Centered())
	lines := []kit.TipLine{line("", kit.Bone, pitch)}
	if g.depth > 0 {
		lines = []kit.TipLine{line(art.IconTerror, kit.Rose, sentences(&g.daily.Set.Depths[g.depth-1].Terms, 0))}
	}
	if g.depth > 1 {
		lines = append(lines, line(art.IconFloor, kit.Rose, msg.Text("The rules of the depths above hold too.")))
	}
	won, rarity := descent.State{Depth: g.depth, Cleared: content.FloorCount}, descent.PrizeRarity(content.Acts, g.depth)
	lines = append(lines, line(art.IconCrown, art.RarityColor(rarity), msg.New("A victory pays %s, and a demon for your collection: %s.", host.StakeText(won.Stake()), rarity)))

	begin := kit.Button{ID: "begin", Box: inside.Foot(60), Label: msg.Text("Descend"), Look: kit.Primary, Default: true, Action: actionOnward, OnPress: func() {
		h.Begin(playing.NewRun{Mode: descent.ID, Depth: g.depth})
	}}
	if g.depth > g.openDepth() {
		begin.Refusal = msg.New("win depth %d to open this one. You can practise it now", g.depth-1)
		lines = append(lines, line(art.IconLock, kit.Smoke, kit.Explain(begin.Refusal)))
	}
	drawLines(f, inside.Row(46, inside.H-114), lines)
	g.drawWaysIn(f, begin)
}

func (g *gate) drawDaily(f *kit.Frame, box kit.Rect) {
	h, room := g.host, drawGatePanel(f, box, art.IconCalendar, "Today's daily")
	lines := append([]kit.TipLine{line("", kit.Ash, msg.Text("The same run for everyone, at depth 0, under two omens:"))}, modifierLines(g.daily.Modifiers(), 0)...)
	if best, played := h.App.Profile().Paid(descent.ID, h.App.Today()); played {
		lines = append(lines, line(art.IconCrown, kit.Gold, msg.Count(best.Score, "Your best today is %d point.", "Your best today is %d points.")))
	}
	buttons := []kit.Button{{ID: "daily", Label: msg.Text("Play the daily"), OnPress: func() { h.Begin(playing.NewRun{Mode: descent.ID, Kind: mode.Daily}) }}}
	if h.App.Online.SignedIn() {
		lines[0].Text, buttons[0].Label = msg.Text("The ranked daily shows its omens once begun. The unranked one has:"), msg.Text("Play unranked")
		buttons = append(buttons, kit.Button{ID: "ranked", Label: msg.Text("Play ranked"), OnPress: func() { h.BeginRanked(descent.ID) }})
	}
	omens, brief := g.daily.Modifiers(), slices.Clone(lines)
	for i, omen := range omens {
		brief[i+1].Text = omen.Name
	}
	brief = append(brief, line("", hintInk, msg.Text("Point here to read them.")))
	drawLines(f, room.Row(0, room.H-52), lines, brief)
	f.Hint("omens", room.Row(0, room.H-52), func() kit.Tip { return kit.Tip{Title: msg.Text("Today's omens"), Lines: modifierLines(omens, 0)} })
	f.ButtonBar(room.Foot(44), 8, buttons...)
}
