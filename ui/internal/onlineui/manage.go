package onlineui

import (
	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// formDialog asks for a few things, and sends them to the server.
type formDialog struct {
	host        *host.Window
	title, text msg.Text
	inputs      []input
	confirm     kit.Button
	send        func(done func(error))
	succeeded   func()

	request request
}

func (d *formDialog) open() {
	d.host.Open(d)
	d.host.Focus(d.inputs[0].id)
	d.host.Redraw()
}

func (d *formDialog) submit() {
	d.request.start(d.host, d.send, func() {
		d.host.Close()
		d.succeeded()
	})
}

// dismiss waits for the answer to what has been sent, since that cannot be taken back.
func (d *formDialog) dismiss() {
	if !d.request.busy {
		d.host.Close()
	}
}

// Draw implements [kit.Screen].
func (d *formDialog) Draw(f *kit.Frame) {
	const width = 600
	textHeight, fields := f.TextHeight(d.text, width-56, kit.Body)+16, inputHeight*float32(len(d.inputs))
	room := f.Modal(d.title, width, 208+textHeight+fields)
	f.OnCancel(d.dismiss)
	f.Paragraph(room.Row(0, textHeight), d.text, kit.Body.In(kit.Ash).Centered())
	drawInputs(f, d.host, room.Below(textHeight), d.submit, d.inputs...)
	d.request.draw(f, room.Row(textHeight+fields-4, 50))
	confirm := d.confirm
	confirm.ID, confirm.OnPress = "confirm", d.submit
	f.Buttons(room.Foot(44), 220, kit.Button{ID: "cancel", Label: msg.Text("Cancel"), OnPress: d.dismiss}, confirm)
}

func (s *account) openPasswordChange() {
	h := s.host.Window
	old, fresh, again := newPassword(h, "old", "Old password"), newPassword(h, "new", "New password"), newPassword(h, "again", "Once more")
	d := &formDialog{
		host: h, title: "A new password", text: "Your other machines will have to log in again.",
		inputs: []input{old, fresh, again}, confirm: kit.Button{Label: msg.Text("Set the password"), Look: kit.Primary},
		send: func(done func(error)) {
			if fresh.Text != again.Text {
				done(errMistyped)
			} else {
				s.online.ChangePassword(old.Text, fresh.Text, done)
			}
		},
		succeeded: func() { h.Announce(art.IconCheck, kit.Venom, msg.Text("Your password is set")) },
	}
	if !s.online.Account().HasPassword {
		d.inputs = d.inputs[1:]
	}
	d.open()
}

func (s *account) openDeletion() {
	h := s.host.Window
	name, password := newInput(h, "name", "Your name", msg.Text("Type it to confirm")), newPassword(h, "password", "Password")
	d := &formDialog{
		host: h, title: "Delete your account?",
		text:   "The server will forget you, your records, your places in the rankings and any hero in its shared world, for good. Your progress on this machine stays.",
		inputs: []input{name, password}, confirm: kit.Button{Label: msg.Text("Delete it for good"), Look: kit.Danger},
		send: func(done func(error)) { s.online.Delete(name.Text, password.Text, done) },
		succeeded: func() {
			s.OpenAccount()
			h.Announce(art.IconCheck, kit.Venom, msg.Text("Your account is deleted"))
		},
	}
	if !s.online.Account().HasPassword {
		d.inputs = d.inputs[:1]
	}
	d.open()
}
