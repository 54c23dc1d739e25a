package onlineui

import (
	"context"
	"errors"

	"emberdeep/app/online"
	"emberdeep/assets/art"
	"emberdeep/game/demon"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

var pitch = []host.Topic{
	{Icon: art.IconFlame, Title: msg.Text("One camp on every machine"), Text: msg.Text("Your runs, demons and Souls follow you. Play offline for as long as you like.")},
	{Icon: art.IconCrown, Title: msg.Text("Rankings that are earned"), Text: msg.Text("The server replays every run before it counts, and you can watch the best of them.")},
	{Icon: art.IconLock, Title: msg.Text("Only if you ask"), Text: msg.Text("The whole game works without an account. You can export or delete yours at any time.")},
}

func drawPitch(f *kit.Frame, panel kit.Rect) {
	f.Panel(panel)
	room := panel.Inset(28, 24)
	stage := room.Row(10, 220)
	f.Picture(stage.Middle(420, 260), art.Effect(art.EffectGlow, kit.Ember))
	types := demon.Types()
	card.Thumb(f, stage.Middle(130, 150).Shift(-168, 14), demon.Kind{Type: types[1], Rarity: demon.Rare})
	card.Thumb(f, stage.Middle(130, 150).Shift(168, 14), demon.Kind{Type: types[len(types)-2], Rarity: demon.Epic})
	card.Thumb(f, stage.Middle(170, 196), demon.Kind{Type: types[0], Rarity: demon.Legendary})
	for i, topic := range pitch {
		row := room.Below(260).Cell(i, 1, len(pitch), 10)
		f.Well(row, kit.Clear)
		f.Icon(row.Column(20, 34), topic.Icon, kit.Ember)
		f.Text(row.After(74).Row(10, 28), topic.Title, kit.Heading)
		f.Paragraph(row.After(64).Inset(10, 6).Below(36), topic.Text, kit.Body.Sized(15).In(kit.Ash))
	}
}

func (s *account) drawAddress(f *kit.Frame, room kit.Rect) {
	f.Picture(room.Row(0, 180).Middle(180, 180), art.Effect(art.EffectRunes, kit.Ember))
	f.Icon(room.Row(0, 180).Middle(50, 50), art.IconFlame, kit.Gold)
	f.Text(room.Row(192, 44), msg.Text("Choose a server"), kit.Title.Centered())
	f.Paragraph(room.Row(244, 72), msg.Text("Anyone can run an Emberdeep server. Type the address of yours, or of a friend's. The game syncs with no other."), kit.Body.In(kit.Ash).Centered())
	drawInputs(f, s.host.Window, room.Below(324), s.connect, s.address)
	s.request.draw(f, room.Row(378, 66))
	f.Button(kit.Button{ID: "connect", Box: room.Row(456, 52).Middle(260, 52), Label: msg.Text("Connect"), Look: kit.Primary, Default: true, OnPress: s.connect})
	if s.online.Server() != "" {
		f.Button(kit.Button{ID: "keep-server", Box: room.Foot(40).Middle(260, 40), Label: msg.Text("Keep the server I had"), Look: kit.Quiet, OnPress: s.leaveAddress})
	}
}

func (s *account) connect() {
	s.request.start(s.host.Window, func(done func(error)) { s.online.Connect(s.address.Text, done) }, s.leaveAddress)
}

func (s *account) leaveAddress() {
	s.choosing, s.request.fault = false, nil
	s.focusForm()
}

func (s *account) drawLogin(f *kit.Frame, room kit.Rect) {
	offers, server := s.online.Offers(), room.Row(0, 48)
	f.Well(server, kit.Clear)
	f.Label(server.Column(14, server.W-140), art.IconFlame, kit.Ember, hostOf(s.online.Server()), kit.Strong.Elided())
	f.Button(kit.Button{ID: "change-server", Box: server.Inset(6, 6).End(110), Label: msg.Text("Change"), OnPress: func() {
		s.choosing, s.request.fault = true, nil
		s.focusForm()
	}})
	f.Toggle("register", room.Row(68, 42), msg.Text("Log in"), msg.Text("Register"), s.registering, func(on bool) {
		s.registering, s.request.fault = on, nil
		s.focusForm()
	})

	inputs, verb, note := []input{s.name, s.password}, msg.Text("Log in"), msg.New("What you have played here joins your account.")
	if s.registering {
		inputs, verb = append(inputs, s.again), "Register"
	} else {
		if owner := s.online.Owner(); owner.Username != "" {
			note = msg.New("This save belongs with %s.", msg.Verbatim(owner.Username))
		}
		f.Text(room.Row(132+2*inputHeight, kit.FieldHeight), note, kit.Lore.Centered().Elided())
	}
	submit := func() { s.logIn(online.AskFirst) }
	drawInputs(f, s.host.Window, room.Below(132), submit, inputs...)
	shown := s.request
	if !shown.busy && shown.fault == nil {
		shown.fault = s.online.Status().Fault // why the last session ended
	}
	shown.draw(f, room.Row(288, 72))
	f.Button(kit.Button{ID: "submit", Box: room.Row(368, 52).Middle(260, 52), Label: verb, Look: kit.Primary, Default: true, OnPress: submit})
	if !s.registering {
		f.Button(kit.Button{ID: "forgot", Box: room.Row(426, 32).Middle(260, 32), Label: msg.Text("Forgotten your password?"), Look: kit.Quiet, OnPress: s.openReset})
	}

	if len(offers.Providers) > 0 {
		f.Rule(room.Row(466, 12).Inset(90, 0))
	}
	for i, provider := range offers.Providers {
		f.Button(kit.Button{
			ID: kit.Nth("provider", provider), Box: room.Foot(44).Shift(0, -16).Spread(i, len(offers.Providers), 260, 12),
			Icon: art.IconPerson, Label: msg.New("Sign in with %s", nameOf(provider)), OnPress: func() { s.signInWith(provider) },
		})
	}
}

func (s *account) logIn(choice online.SaveChoice) {
	login := online.Login{Username: s.name.Text, Password: s.password.Text, Register: s.registering, Save: choice}
	s.request.start(s.host.Window, func(done func(error)) {
		if login.Register && s.again.Text != login.Password {
			done(errMistyped)
			return
		}
		s.online.LogIn(login, func(err error) {
			if other, is := errors.AsType[*online.OtherOwnerError](err); is {
				s.askWhoseSave(other, s.logIn, func() {})
				err = context.Canceled
			} else if s.online.AwaitsApproval(login, err) {
				s.awaitApproval(err)
				err = context.Canceled
			} else if err != nil && !login.Register {
				s.password.SetText("") // so that a held Enter tries it once
			}
			done(err)
		})
	}, s.welcome)
}

// awaitApproval follows a registration that has worked, but cannot be used yet.
func (s *account) awaitApproval(notice error) {
	s.registering = false
	s.password.SetText("")
	s.again.SetText("")
	s.host.Inform(kit.Notice{Title: msg.Text("You are registered"), Text: msg.Join(" ", kit.Explain(notice), msg.New("You can play meanwhile, and nothing will be lost.")), Icon: art.IconCheck, Ink: kit.Venom})
}

// welcome follows a sign-in, which may have changed the save.
func (s *account) welcome() {
	s.settleIn()
	s.host.Announce(art.IconCheck, kit.Venom, msg.New("Signed in as %s", msg.Verbatim(s.online.Account().Username)))
}
