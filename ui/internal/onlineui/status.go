package onlineui

import (
	"image/color"

	"emberdeep/app/online"
	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// headline returns the one thing that matters most.
func (s Screens) headline() line {
	switch status := s.online.Status(); {
	case !s.online.SignedIn():
		return line{art.IconLock, kit.Ash, msg.Text("Signed out")}
	case status.Busy:
		return line{art.IconArrowUp, kit.Frost, msg.Text("Syncing…")}
	case status.Offline() && status.Unsent > 0:
		return line{art.IconPause, kit.Gold, msg.New("Offline: %d to send", status.Unsent)}
	case status.Offline():
		return line{art.IconPause, kit.Ash, msg.Text("Offline")}
	case status.Fault != nil:
		return line{art.IconWarning, kit.Rose, msg.Text("Not synced")}
	case status.Unread > 0:
		return line{art.IconWarning, kit.Gold, msg.Text("Update the game")}
	case status.Refused > 0:
		return line{art.IconWarning, kit.Rose, msg.Count(status.Refused, "%d record refused", "%d records refused")}
	case status.Later > 0:
		return line{art.IconPause, kit.Gold, msg.Count(status.Later, "%d record waiting", "%d records waiting")}
	case status.Unranked > 0:
		return line{art.IconPause, kit.Gold, msg.Count(status.Unranked, "%d run unranked", "%d runs unranked")}
	}
	return line{art.IconCheck, kit.Venom, msg.Text("Synced")}
}

// reasons says why anything has not synced.
func reasons(status online.SyncStatus) (lines []line) {
	if status.Fault != nil {
		lines = append(lines, line{art.IconWarning, kit.Rose, kit.Explain(status.Fault)})
	}
	if status.Unread > 0 {
		lines = append(lines, line{art.IconLock, kit.Gold, msg.Count(status.Unread,
			"%d record from a newer version of Emberdeep will count once you update.",
			"%d records from a newer version of Emberdeep will count once you update.")})
	}
	if status.Unranked > 0 {
		lines = append(lines, line{art.IconSoul, kit.Gold, msg.Count(status.Unranked,
			"%d run will rank once your debt of Souls is repaid.", "%d runs will rank once your debt of Souls is repaid.")})
	}
	for _, hold := range status.Holds {
		why := msg.Verbatim(hold.Message) // the server's own words
		l := line{art.IconPause, kit.Gold, msg.New("%d waiting: %s.", hold.Records, why)}
		if hold.Refused {
			l = line{art.IconBlocked, kit.Rose, msg.New("%d refused: %s.", hold.Records, why)}
		}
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
		tip.Add("", kit.Ash, msg.Text("Whatever the server says, your progress on this machine stands."))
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
		name  msg.Text
		ink   color.NRGBA
	}{{status.Synced, "synced", kit.Venom}, {status.Unsent, "to send", kit.Frost}, {status.Later, "waiting", kit.Gold}, {status.Refused, "refused", kit.Rose}} {
		box := room.Row(60, 84).Cell(i, 4, 1, 10)
		accent, ink := tile.ink, tile.ink
		if tile.count == 0 {
			accent, ink = kit.Clear, kit.Smoke
		}
		f.Well(box, accent)
		f.Text(box.Row(10, 40).Inset(6, 0), msg.Number(tile.count), kit.Title.In(ink).Centered())
		f.Text(box.Row(52, 22), tile.name, kit.Small.Centered())
	}
	f.Text(room.Row(152, 24), msg.Text("A record is a finished run, a summoning or a step of training."), kit.Lore.Centered())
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
	f.Text(room.Row(492, 24), msg.Text("Whatever the server says, your progress on this machine stands."), kit.Small.Centered())
	f.Button(kit.Button{ID: "sync", Box: room.Foot(44).Middle(170, 44), Icon: art.IconArrowUp, Label: msg.Text("Sync now"), Look: kit.Primary, Default: true, OnPress: s.online.RetryRefused})
}
