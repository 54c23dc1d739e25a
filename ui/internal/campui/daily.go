package campui

import (
	"fmt"
	"slices"
	"time"

	"emberdeep/app/playing"
	"emberdeep/assets/art"
	"emberdeep/game/mode"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// dailyDialog offers today's run of each mode that has one.
type dailyDialog struct{ host *host.Host }

// Draw implements [kit.Screen].
func (d dailyDialog) Draw(f *kit.Frame) {
	const rowHeight = 76
	h, today := d.host, d.host.App.Today()
	modes := slices.DeleteFunc(h.App.Rules().Modes(), func(m mode.Info) bool { return !m.HasDaily })
	room := f.Modal("The daily of "+string(today), 620, 270+float32(len(modes))*rowHeight)
	f.Paragraph(room.Row(0, 70), "Everyone plays the same seed today, with no collection and no recasts. It pays once, at your best result. On a server, your first attempt is the one that ranks.", kit.Body.In(kit.Ash).Centered())

	for i, info := range modes {
		row := room.Row(84+float32(i)*rowHeight, rowHeight-8)
		f.Well(row, kit.Clear)
		status, label := "Not yet played", "Play"
		begin := func() { h.Begin(playing.NewRun{Mode: info.ID, Kind: mode.Daily}) }
		if play, open := h.App.Playing(info.ID); open && play.Header().Kind == mode.Daily && play.Header().Seed == today {
			status, label, begin = "Under way: "+play.Run().Briefing().Chapter.Title.String(), "Resume", func() { h.Resume(play) }
		} else if best, played := h.App.Profile().Paid(info.ID, today); played {
			status, label = fmt.Sprintf("Paid %s, for %s", host.StakeText(best.Payout), host.ScoreText(info, best.Score)), "Play again"
		}
		f.Text(row.Row(8, 28).Inset(16, 0), string(info.Title), kit.Heading)
		f.Text(row.Row(36, 22).Column(16, row.W-190), status, kit.Small)
		f.Button(kit.Button{ID: kit.Nth("daily", info.ID), Box: row.Inset(12, 13).End(150), Label: label, Look: kit.Primary, Default: i == 0, OnPress: begin})
	}

	now := h.App.Now().UTC()
	left := now.Truncate(24 * time.Hour).Add(24 * time.Hour).Sub(now)
	foot := room.Foot(40)
	f.Label(foot.Column(0, 380), art.IconCalendar, kit.Ash, fmt.Sprintf("The next comes in %d h %d min, at midnight UTC.", int(left.Hours()), int(left.Minutes())%60), kit.Small)
	f.Button(kit.Button{ID: "close", Box: foot.End(150).Shift(-12, 0), Label: "Close", OnPress: h.Close})
}
