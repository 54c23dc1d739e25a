package campui

import (
	"cmp"
	"time"

	"emberdeep/app/online"
	"emberdeep/app/playing"
	"emberdeep/assets/art"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// dailyDialog offers today's run of each mode that has one: the server's ranked one to a player who is signed in.
type dailyDialog struct {
	host    *host.Host
	dailies online.Dailies // empty until the server has answered
	fault   error
}

func openDaily(h *host.Host) {
	d := &dailyDialog{host: h}
	h.Open(d)
	d.fetch()
}

func (d *dailyDialog) fetch() {
	if d.fault = nil; !d.ranked() {
		return
	}
	d.host.App.Online.FetchDailies(func(dailies online.Dailies, err error) {
		d.dailies, d.fault = dailies, err
		d.host.Redraw()
	})
}

func (d *dailyDialog) ranked() bool { return d.host.App.Online.SignedIn() && d.fault == nil }

// Draw implements [kit.Screen].
func (d *dailyDialog) Draw(f *kit.Frame) {
	h := d.host
	day := cmp.Or(d.dailies.Day, h.App.Today())
	f.Dialog(msg.New("The daily of %s", msg.Verbatim(day)), 700, func(c *kit.Column) {
		c.Paragraph(msg.Text("Everyone meets the same run today, and brings nothing from the camp. A day pays once, at your best result."), kit.Body.In(kit.Ash).Centered())
		d.explain(c)
		first := true
		for _, m := range h.Modes() {
			if info := h.Info(m.ID()); info.HasDaily {
				status, button := d.offer(info)
				button.ID, button.Default, first = kit.Nth("daily", info.ID), first, false
				c.Add(68, func(row kit.Rect) { drawDaily(f, row, m.Facade().Name, status, button) })
			}
		}
		c.Add(40, func(foot kit.Rect) { d.drawFoot(f, foot) })
	})
}

// explain says whether the daily ranks.
func (d *dailyDialog) explain(c *kit.Column) {
	style := kit.Body.In(kit.Gold).Centered()
	switch {
	case d.ranked():
		c.Paragraph(msg.Text("You have one ranked attempt at each, and the server witnesses every choice."), style)
	case d.fault != nil:
		c.Paragraph(kit.Explain(d.fault), style)
		c.Paragraph(msg.Text("A daily played now goes only on this machine's board, and takes nothing from your ranked attempt."), kit.Small.Centered())
	default:
		c.Paragraph(msg.Text("It goes on this machine's board, in the History. Sign in to a server to play its ranked daily."), kit.Small.Centered())
	}
}

// offer returns how a mode's daily stands, and the button that plays it.
func (d *dailyDialog) offer(info mode.Info) (status msg.Words, button kit.Button) {
	if !d.ranked() {
		return d.offerLocal(info)
	}
	button = kit.Button{Label: msg.Text("Play ranked"), Look: kit.Primary, OnPress: func() { d.host.BeginRanked(info.ID) }}
	switch attempt, begun := d.dailies.Attempts[info.ID]; {
	case d.dailies.Day == "":
		return msg.Text("Asking the server…"), button
	case !begun:
		return msg.Text("Not yet played"), button
	case attempt.Run().Result().Over():
		_, button = d.offerLocal(info)
		return msg.New("Your attempt is on the board, with %s", info.Score(attempt.Run().Result().Score)), button
	default:
		button.Label = msg.Text("Resume")
		return msg.New("Under way: %s", attempt.Run().Briefing().Chapter.Title), button
	}
}

func (d *dailyDialog) offerLocal(info mode.Info) (status msg.Words, button kit.Button) {
	h, today := d.host, d.host.App.Today()
	if play, open := h.App.Playing(info.ID); open && play.Header().Kind == mode.Daily && play.Header().Seed == today {
		button = kit.Button{Label: msg.Text("Resume"), Look: kit.Primary, OnPress: func() { h.Resume(play) }}
		return msg.New("Under way: %s", play.Run().Briefing().Chapter.Title), button
	}
	status = msg.Text("Not yet played")
	button = kit.Button{Label: msg.Text("Play"), Look: kit.Primary, OnPress: func() { h.Begin(playing.NewRun{Mode: info.ID, Kind: mode.Daily}) }}
	if best, played := h.App.Profile().Paid(info.ID, today); played {
		status, button.Label = msg.New("Paid %s, for %s", host.StakeText(best.Payout), info.Score(best.Score)), msg.Text("Play again")
	}
	if h.App.Online.SignedIn() {
		button = kit.Button{Label: msg.Text("Play unranked"), OnPress: button.OnPress}
	}
	return status, button
}

func drawDaily(f *kit.Frame, box kit.Rect, name, status msg.Words, button kit.Button) {
	f.Well(box, kit.Clear)
	row := f.RowFromRight(box.Inset(12, 13), 12)
	button.Box.W = 160
	row.Button(button)
	text := box.Column(16, row.Rest().W-4)
	f.Text(text.Row(8, 28), name, kit.Heading)
	f.Text(text.Row(36, 22), status, kit.Small)
}

func (d *dailyDialog) drawFoot(f *kit.Frame, box kit.Rect) {
	row := f.RowFromRight(box.Inset(12, 0), 12)
	row.Button(kit.Button{ID: "close", Box: kit.Rect{W: 160}, Label: msg.Text("Close"), OnPress: d.host.Close})
	if d.fault != nil && d.host.App.Online.SignedIn() {
		row.Button(kit.Button{ID: "retry", Label: msg.Text("Ask the server again"), OnPress: d.fetch})
		return
	}
	now := d.host.App.Now().UTC()
	left := now.Truncate(24 * time.Hour).Add(24 * time.Hour).Sub(now)
	var wording msg.Text = "The next comes in %d h %d min, at midnight UTC."
	if d.ranked() {
		wording = "The board closes in %d h %d min, at midnight UTC."
	}
	f.Label(row.Rest(), art.IconCalendar, kit.Ash, msg.New(wording, int(left.Hours()), int(left.Minutes())%60), kit.Small)
}
