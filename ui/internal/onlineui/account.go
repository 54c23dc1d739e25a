package onlineui

import (
	"encoding/json"
	"io"
	"slices"

	"emberdeep/app/online"
	"emberdeep/assets/art"
	"emberdeep/game/demon"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// account is the way to a server: its address, then signing in, then the account itself.
type account struct {
	Screens
	request request
	save    int // the number of the save that the screen was opened on
	saves   []online.SaveInfo
	reasons kit.Pager

	choosing    bool // the server's address is being typed
	registering bool

	address, name, password, again input
}

// OpenAccount shows the account.
func (s Screens) OpenAccount() {
	h := s.host
	a := &account{
		Screens: s, save: h.App.Saves.Number(), choosing: s.online.Server() == "",
		address:  newInput(h.Window, "address", "Address", msg.Verbatim("https://example.org")),
		name:     newInput(h.Window, "name", "Name", nil),
		password: newPassword(h.Window, "password", "Password"),
		again:    newPassword(h.Window, "again", "Once more"),
	}
	a.address.SetText(s.online.Server())
	a.name.SetText(s.online.Owner().Username)
	var err error
	a.saves, err = h.App.Link.Saves()
	h.Present(a)
	h.Refuse(err)
	a.focusForm()
	s.online.Sync()
}

func (s *account) focusForm() {
	switch {
	case s.online.SignedIn(), !s.shown():
	case s.choosing:
		s.host.Focus(s.address.id)
	case s.name.Text == "":
		s.host.Focus(s.name.id)
	default:
		s.host.Focus(s.password.id)
	}
	s.host.Redraw()
}

// Draw implements [kit.Screen].
func (s *account) Draw(f *kit.Frame) {
	top := s.host.Page(f, art.SceneAltar, msg.Text("Account"))
	if len(s.saves) > 1 {
		f.RowFromRight(top.Inset(0, 9), 0).Button(kit.Button{ID: "saves", Icon: art.IconScroll, Label: msg.Text("Saves on this machine"), OnPress: s.openSaves})
	}
	left, right := kit.R(40, 72, 588, 624), kit.R(652, 72, 588, 624)
	f.Panel(left)
	switch room := left.Inset(28, 24); {
	case s.online.SignedIn():
		s.drawOwner(f, room)
		s.drawSync(f, right)
		return
	case s.choosing:
		s.drawAddress(f, room)
	default:
		s.drawLogin(f, room)
	}
	drawPitch(f, right)
}

func (s *account) drawOwner(f *kit.Frame, room kit.Rect) {
	h, me, offers := s.host, s.online.Account(), s.online.Offers()
	drawCrest(f, room.Row(0, 132).Column(0, 132), me.Username, demon.Legendary)
	beside := room.After(156)
	f.Text(beside.Row(4, 38), msg.Verbatim(me.Username), kit.Strong.Sized(28).Elided())
	f.Text(beside.Row(44, 24), msg.New("at %s", hostOf(s.online.Server())), kit.Small.Elided())
	host.DrawLevel(f, beside.Row(88, 40), h.App.Profile().XP())
	f.Rule(room.Row(150, 12).Inset(90, 0))

	password := msg.Text("Change password")
	if !me.HasPassword {
		password = "Set a password"
	}
	buttons := []kit.Button{
		{ID: "change-password", Icon: art.IconLock, Label: password, OnPress: s.openPasswordChange},
		{ID: "export", Icon: art.IconScroll, Label: msg.Text("Export my data"), Tip: kit.Note(nil, msg.Text("Everything that the server holds about you, as a JSON file.")), OnPress: s.export},
	}
	for _, provider := range offers.Providers {
		b := kit.Button{ID: kit.Nth("link", provider), Icon: art.IconPerson, Label: msg.New("Link %s", nameOf(provider)), OnPress: func() { s.signInWith(provider) }}
		if slices.Contains(me.Providers, provider) {
			b.Icon, b.Label, b.Refusal = art.IconCheck, msg.New("%s is linked", nameOf(provider)), msg.New("you can already sign in with %s", nameOf(provider))
		}
		buttons = append(buttons, b)
	}
	for i, b := range buttons {
		b.Box = room.Row(180, 100).Cell(i, 2, 2, 12)
		f.Button(b)
	}

	buttonRows := float32((len(buttons) + 1) / 2)
	s.drawElsewhere(f, room.Row(188+56*buttonRows, 140), offers.SSHFor(me.Username))
	s.request.draw(f, room.Row(452, 66))
	f.Button(kit.Button{ID: "log-out", Box: room.Foot(44).Cell(0, 2, 1, 12), Icon: art.IconBack, Label: msg.Text("Log out"), OnPress: func() {
		s.request.start(h.Window, s.online.LogOut, s.focusForm)
	}})
	f.Button(kit.Button{ID: "delete", Box: room.Foot(44).Cell(1, 2, 1, 12), Icon: art.IconSkull, Label: msg.Text("Delete my account"), Look: kit.Danger, OnPress: s.openDeletion})
}

// drawElsewhere draws the way in to the shared world, if the server has one, or else from another machine.
func (s *account) drawElsewhere(f *kit.Frame, well kit.Rect, ssh string) {
	title, text, copied := msg.Text("The shared world"), msg.Text("Meet other players in the Wilds, from any terminal:"), ssh
	if ssh == "" {
		title, text, copied = "On another machine", "Log in at this address, and your camp will be there:", s.online.Server()
	}
	f.Well(well, kit.Clear)
	well = well.Inset(18, 12)
	f.Label(well.Row(0, 30), art.IconFlame, kit.Ember, title, kit.Heading)
	f.Text(well.Row(34, 24), text, kit.Small)
	f.Text(well.Foot(40).Column(0, well.W-116), msg.Verbatim(copied), kit.Strong.In(kit.Frost).Elided())
	f.Button(kit.Button{ID: "copy", Box: well.Foot(40).End(104), Icon: art.IconCopy, Label: msg.Text("Copy"), OnPress: func() { s.host.Copy(copied) }})
}

func (s *account) export() {
	var export json.RawMessage
	s.request.start(s.host.Window, func(done func(error)) {
		s.online.Export(func(fetched json.RawMessage, err error) {
			export = fetched
			done(err)
		})
	}, func() {
		if s.shown() {
			s.host.SavePrivateFile("emberdeep-"+s.online.Account().Username+".json", func(w io.Writer) error {
				_, err := w.Write(export)
				return err
			})
		}
	})
}

// shown reports whether the player is still here, as they may not be when an answer comes.
func (s *account) shown() bool { return s.host.Screen() == s }
