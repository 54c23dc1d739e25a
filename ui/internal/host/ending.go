package host

import (
	"fmt"
	"image/color"
	"time"

	"emberdeep/app"
	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/game/camp"
	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/ui/internal/kit"
)

// ending is what the last choice added to the profile, which is less than its
// payout for a seed that has paid before.
type ending struct {
	xpBefore, xp, souls int64
	counting            kit.Timer
	celebrated          bool
}

// DrawEnding draws the titled panel of a finished run, and returns its two columns.
func DrawEnding(f *kit.Frame, scene art.SceneName, title string, ink color.NRGBA) (left, right kit.Rect) {
	f.Backdrop(scene)
	f.Prepare(art.SceneCamp)
	panel := kit.R(130, 120, kit.Width-260, 500)
	f.Panel(panel)
	f.Text(panel.Row(22, 56), title, kit.Display.In(ink).Centered())
	f.Rule(panel.Row(84, 12).Inset(300, 0))
	body := panel.Inset(36, 0).Row(112, 364)
	return body.Cell(0, 2, 1, 48), body.Cell(1, 2, 1, 48)
}

// PayoutHeight is the height that DrawPayout needs.
const PayoutHeight = 124

// DrawPayout draws what a finished run brought home, with the level bar filling.
func (t *Table) DrawPayout(f *kit.Frame, box kit.Rect) {
	e := &t.ending
	paid := t.Run().Result().Payout
	if t.Live() {
		paid.XP, paid.Souls = e.xp, e.souls
	}
	figure := kit.Title.Centered()
	f.Label(box.Row(0, 40).Cell(0, 2, 1, 0), art.IconXP, kit.Gold, fmt.Sprintf("+%s XP", kit.Number(paid.XP)), figure.In(kit.Gold))
	f.Label(box.Row(0, 40).Cell(1, 2, 1, 0), art.IconSoul, kit.Frost, "+"+kit.Count(paid.Souls, "Soul"), figure.In(kit.Frost))
	if !t.Live() {
		return
	}

	progress := kit.EaseOut(e.counting.Progress(f, 1200*time.Millisecond))
	DrawLevel(f, box.Row(50, 40), e.xpBefore+int64(float32(e.xp)*progress))
	before, after := profile.LevelAt(e.xpBefore), profile.LevelAt(e.xpBefore+e.xp)
	note, style := t.payoutNote(before, after), kit.Small.Centered()
	if after > before {
		style = kit.Strong.In(kit.Gold).Centered()
	}
	f.Text(box.Row(98, 24), note, style)

	if progress == 1 && !e.celebrated {
		e.celebrated = true
		if after > before {
			f.Play(sound.Fanfare)
		}
		t.host.Celebrate()
	}
}

func (t *Table) payoutNote(levelBefore, levelAfter int) string {
	switch unlock, found := camp.NextUnlock(levelBefore); {
	case found && unlock.Level <= levelAfter:
		return fmt.Sprintf("Level %d! %s is open at camp.", levelAfter, unlock.Name)
	case levelAfter > levelBefore:
		return fmt.Sprintf("Level %d!", levelAfter)
	case t.play.Header().Kind == mode.Practice:
		return "Practice pays nothing."
	case t.ending.xp < t.Run().Result().Payout.XP:
		return "A daily pays once, at its best result."
	}
	return ""
}

// DrawLevel draws a level with the bar to the next, in a box 40 high.
func DrawLevel(f *kit.Frame, box kit.Rect, xp int64) {
	level := profile.LevelAt(xp)
	from, to := profile.XPFor(level), profile.XPFor(level+1)
	f.Text(box.Row(0, 24), fmt.Sprint("Level ", level), kit.Heading)
	f.Text(box.Row(2, 24), fmt.Sprintf("%s / %s XP", kit.Number(xp), kit.Number(to)), kit.Small.Trailing())
	f.Bar(box.Row(28, 9), kit.Ratio(xp-from, to-from), kit.Gold)
}

// DrawExits draws the ways on from a finished run, in a bar at the foot of the stage.
func (t *Table) DrawExits(f *kit.Frame) {
	if !t.Live() {
		return
	}
	h, header := t.host, t.play.Header()
	row := kit.R(0, 644, kit.Width, 52)
	f.OnBack(h.Camp)
	f.Button(kit.Button{ID: "camp", Box: row.Spread(0, 2, 240, 20), Label: "Back to camp", Look: kit.Primary, Default: true, OnPress: h.Camp})
	f.Button(kit.Button{ID: "again", Box: row.Spread(1, 2, 240, 20), Label: "Play again", OnPress: t.again})

	side := row.Inset(40, 7)
	f.Button(kit.Button{
		ID: "seed", Box: side.Column(0, 250), Icon: art.IconCopy, Label: string(header.Seed), Look: kit.Quiet,
		Tip:     kit.Note("Seed", "Copy it to practise this run again, or to give it to a friend."),
		OnPress: func() { h.Copy(string(header.Seed)) },
	})
	f.Button(kit.Button{ID: "watch", Box: side.End(200), Icon: art.IconPlay, Label: "Watch the replay", Look: kit.Quiet, OnPress: func() {
		entry, _ := t.play.Finished()
		screen := h.Screen()
		if file, err := h.App.Export(entry.ID); !h.Refuse(err) {
			h.Watch(file, func() { h.Present(screen) })
		}
	}})
}

// again starts another run like the one that has ended.
func (t *Table) again() {
	header := t.play.Header()
	request := app.NewRun{Mode: header.Mode, Kind: header.Kind}
	if gate, found := t.host.Gate(header.Mode); found && (header.Kind == mode.Standard || len(header.Options) > 0) {
		gate.SetOut(t.host)
		return
	}
	if header.Kind == mode.Practice {
		request.Seed = string(header.Seed)
	}
	t.host.Begin(request)
}
