package onlineui

import (
	"cmp"
	"strconv"

	"emberdeep/app/online"
	"emberdeep/assets/art"
	"emberdeep/game/demon"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// askWhoseSave offers another account its own save.
func (s *account) askWhoseSave(other *online.OtherOwnerError, proceed func(online.SaveChoice), decline func()) {
	h := s.host
	own, offer := msg.Text("Start a fresh save"), msg.Text("%s can start a fresh save.")
	if other.HasSave {
		own, offer = "Open their save", "%s has a save of their own here."
	}
	text := msg.Join(" ",
		msg.New("This save belongs with %s at %s.", msg.Verbatim(other.Owner.Username), hostOf(other.Owner.Server)),
		msg.New(offer, msg.Verbatim(other.Newcomer.Username)),
		msg.New("This one is kept: you can come back to it from the account screen."))
	closing := func(then func()) func() {
		return func() {
			h.Close()
			then()
		}
	}
	buttons := []kit.Button{
		{ID: "cancel", Label: msg.Text("Cancel"), Default: true, OnPress: closing(decline)},
		{ID: "switch-save", Label: own, Look: kit.Primary, OnPress: closing(func() { proceed(online.SwitchSave) })},
	}
	if other.MayBring() {
		text = msg.Join(" ", text, msg.New("If both names are yours, bring this save along instead."))
		buttons = append(buttons, kit.Button{ID: "bring-save", Label: msg.Text("Bring this save"), OnPress: closing(func() { proceed(online.BringSave) })})
	}
	h.Open(kit.ScreenFunc(func(f *kit.Frame) {
		room := f.Modal(msg.Text("Another player's save"), 680, 320)
		f.OnCancel(closing(decline))
		f.Caption(room.Row(0, 140), text, kit.Body.Centered().Elided())
		f.Buttons(room.Foot(44), 196, buttons...)
	}))
}

// settleIn makes the window at home in whichever save is now open.
func (s *account) settleIn() {
	s.host.MarkAchievementsSeen()
	s.host.Change(func(*host.Settings) {}) // the settings stay as they are, and so are stored here too
	if s.shown() {
		s.OpenAccount()
	} else if s.save != s.host.App.Saves.Number() {
		s.host.Camp() // what was on show belonged to the old save
	}
}

func (s *account) openSaves() {
	var pager kit.Pager
	s.host.Open(kit.ScreenFunc(func(f *kit.Frame) {
		const perPage, rowHeight = 5, 72
		room := f.Modal(msg.Text("Saves on this machine"), 680, 176+rowHeight*float32(min(len(s.saves), perPage)))
		from, to := pager.Draw(f, "page", room.Foot(44).End(kit.PagerWidth).Inset(0, 4), len(s.saves), perPage)
		for i, save := range s.saves[from:to] {
			s.drawSave(f, room.Row(float32(i)*rowHeight, rowHeight-8), save)
		}
		f.CloseButton(room)
	}))
}

func (s *account) drawSave(f *kit.Frame, row kit.Rect, save online.SaveInfo) {
	accent, name, where := kit.Clear, msg.Words(msg.Verbatim(save.Username)), msg.New("at %s", hostOf(save.Server))
	if save.Current {
		accent = kit.Gold
	}
	if save.Username == "" {
		name, where = msg.New("Save %d", save.Number), msg.New("with no account")
	}
	f.Well(row, accent)
	row = row.Inset(8, 8)
	drawCrest(f, row.Column(0, row.H), cmp.Or(save.Username, strconv.Itoa(save.Number)), demon.Common)
	f.Text(row.Column(62, 380).Row(0, 26), name, kit.Strong.Elided())
	f.Text(row.Column(62, 380).Foot(22), where, kit.Small.Elided())
	if save.Current {
		f.Text(row.End(150), msg.Text("Open now"), kit.Strong.In(kit.Gold).Centered())
		return
	}
	f.Button(kit.Button{ID: kit.Nth("save", save.Number), Box: row.End(150).Inset(0, 4), Icon: art.IconPlay, Label: msg.Text("Play this one"), OnPress: func() {
		if !s.host.Refuse(s.host.App.UseSave(save.Number)) {
			s.settleIn()
		}
	}})
}
