package onlineui

import (
	"fmt"
	"image/color"

	"emberdeep/app/online"
	"emberdeep/assets/art"
	"emberdeep/ui/internal/kit"
)

// headline returns the one thing that matters most.
func (s Screens) headline() line {
	switch status := s.online.Status(); {
	case !s.online.SignedIn():
		return line{art.IconLock, kit.Ash, "Signed out"}
	case status.Busy:
		return line{art.IconArrowUp, kit.Frost, "Syncing…"}
	case status.Offline() && status.Unsent > 0:
		return line{art.IconPause, kit.Gold, "Offline: " + kit.Number(status.Unsent) + " to send"}
	case status.Offline():
		return line{art.IconPause, kit.Ash, "Offline"}
	case status.Fault != nil:
		return line{art.IconWarning, kit.Rose, "Not synced"}
	case status.Unread > 0:
		return line{art.IconWarning, kit.Gold, "Update the game"}
	case status.Refused > 0:
		return line{art.IconWarning, kit.Rose, kit.Count(status.Refused, "record") + " refused"}
	case status.Later > 0:
		return line{art.IconPause, kit.Gold, kit.Count(status.Later, "record") + " waiting"}
	case status.Unranked > 0:
		return line{art.IconPause, kit.Gold, kit.Count(status.Unranked, "run") + " unranked"}
	}
	return line{art.IconCheck, kit.Venom, "Synced"}
}

// reasons says why anything has not synced.
func reasons(status online.SyncStatus) (lines []line) {
	if status.Fault != nil {
		lines = append(lines, line{art.IconWarning, kit.Rose, kit.Sentence(status.Fault)})
	}
	if status.Unread > 0 {
		lines = append(lines, line{art.IconLock, kit.Gold, kit.Count(status.Unread, "record") + " from a newer version of Emberdeep will count once you update."})
	}
	if status.Unranked > 0 {
		lines = append(lines, line{art.IconSoul, kit.Gold, kit.Count(status.Unranked, "run") + " will rank once your debt of Souls is repaid."})
	}
	for _, hold := range status.Holds {
		l := line{art.IconPause, kit.Gold, "waiting"}
		if hold.Refused {
			l = line{art.IconBlocked, kit.Rose, "refused"}
		}
		l.text = fmt.Sprintf("%s %s: %s.", kit.Number(hold.Records), l.text, hold.Message)
		lines = append(lines, l)
	}
	return lines
}

// DrawStatus draws the camp's line, once the save has an account.
func (s Screens) DrawStatus(f *kit.Frame, box kit.Rect) {
	if s.online.Owner() == (online.Owner{}) {
		return
	}
	head := s.headline()
	width := f.Label(box, head.icon, head.ink, head.text, kit.Small.Trailing())
	f.Control(kit.Control{ID: "sync-status", Box: box.End(width), OnPress: s.OpenAccount, Tip: func() kit.Tip {
		const most = 4
		tip, why := kit.Tip{Title: head.text}, reasons(s.online.Status())
		for _, l := range why[:min(len(why), most)] {
			tip.Add(l.icon, l.ink, l.text)
		}
		tip.Add("", kit.Ash, "Whatever the server says, your progress on this machine stands.")
		return tip
	}})
}

// drawSync draws the account's panel on syncing.
func (s *account) drawSync(f *kit.Frame, panel kit.Rect) {
	f.Panel(panel)
	room, status, head := panel.Inset(28, 24), s.online.Status(), s.headline()
	f.Label(room.Row(0, 44), head.icon, head.ink, head.text, kit.Title.Centered())

	for i, tile := range []struct {
		count int
		name  string
		ink   color.NRGBA
	}{{status.Synced, "synced", kit.Venom}, {status.Unsent, "to send", kit.Frost}, {status.Later, "waiting", kit.Gold}, {status.Refused, "refused", kit.Rose}} {
		box := room.Row(60, 84).Cell(i, 4, 1, 10)
		accent, ink := tile.ink, tile.ink
		if tile.count == 0 {
			accent, ink = kit.Clear, kit.Smoke
		}
		f.Well(box, accent)
		f.Text(box.Row(10, 40).Inset(6, 0), kit.Number(tile.count), kit.Title.In(ink).Centered())
		f.Text(box.Row(52, 22), tile.name, kit.Small.Centered())
	}
	f.Text(room.Row(152, 24), "A record is a finished run, a summoning or a step of training.", kit.Lore.Centered())
	f.Rule(room.Row(186, 12).Inset(90, 0))

	const perPage, rowHeight = 4, 68
	why, list := reasons(status), room.Row(212, perPage*rowHeight)
	if len(why) == 0 {
		f.Picture(list.Middle(260, 260), art.Effect(art.EffectGlow, kit.Fade(head.ink, 0.5)))
		f.Picture(list.Middle(220, 220), art.Effect(art.EffectRunes, head.ink))
		f.Icon(list.Middle(56, 56), head.icon, kit.Bone)
	}
	from, to := s.reasons.Draw(f, "reasons", room.Foot(44).End(kit.PagerWidth).Inset(0, 4), len(why), perPage)
	for i, l := range why[from:to] {
		row := list.Row(float32(i)*rowHeight, rowHeight-8)
		f.Well(row, kit.Clear)
		f.Icon(row.Column(14, 20), l.icon, l.ink)
		f.Caption(row.After(36).Inset(10, 4), l.text, kit.Body.Sized(15).Elided())
	}
	f.Text(room.Row(492, 24), "Whatever the server says, your progress on this machine stands.", kit.Small.Centered())
	f.Button(kit.Button{ID: "sync", Box: room.Foot(44).Middle(170, 44), Icon: art.IconArrowUp, Label: "Sync now", Look: kit.Primary, Default: true, OnPress: s.online.RetryRefused})
}
