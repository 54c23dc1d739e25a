package onlineui

import (
	"context"
	"errors"
	"net/url"

	"emberdeep/app/online"
	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// browserDialog stands while the player is with Google or Discord.
type browserDialog struct {
	host     *host.Host
	provider online.Provider
	signIn   *online.BrowserSignIn
	page     *url.URL // nil until the server has named it
}

func (s *account) signInWith(provider online.Provider) {
	h := s.host
	d := &browserDialog{host: h, provider: provider}
	s.request.start(h.Window, func(done func(error)) {
		h.Open(d)
		d.signIn = s.online.SignInWith(provider, d.browse, func(err error) {
			if s.shown() && !errors.Is(err, context.Canceled) {
				h.Close()
			}
			if other, is := errors.AsType[*online.OtherOwnerError](err); is {
				s.askWhoseSave(other, func(choice online.SaveChoice) {
					s.request.start(h.Window, func(done func(error)) { done(d.signIn.Proceed(choice)) }, s.welcome)
				}, d.signIn.Cancel)
				err = context.Canceled
			}
			done(err)
		})
	}, s.welcome)
}

func (d *browserDialog) browse(page *url.URL) {
	d.page = page
	if d.host.Browse(page) != nil {
		d.host.Refuse(msg.Text("no browser could be opened: copy the link into one"))
	}
	d.host.Redraw()
}

func (d *browserDialog) cancel() {
	d.signIn.Cancel()
	d.host.Close()
}

// Draw implements [kit.Screen].
func (d *browserDialog) Draw(f *kit.Frame) {
	room := f.Modal(msg.New("Sign in with %s", nameOf(d.provider)), 560, 290)
	f.OnCancel(d.cancel)
	text := msg.New("Finish with %s in your browser, and the game will carry on by itself. If you have closed the tab, cancel and try again.", nameOf(d.provider))
	f.Paragraph(room.Row(8, 96), text, kit.Body.Centered())
	f.Button(kit.Button{ID: "cancel", Box: room.Foot(44).Spread(0, 2, 220, 16), Label: msg.Text("Cancel"), Default: true, OnPress: d.cancel})
	if d.page != nil {
		f.Button(kit.Button{ID: "copy-link", Box: room.Foot(44).Spread(1, 2, 220, 16), Icon: art.IconCopy, Label: msg.Text("Copy the link"), OnPress: func() {
			d.host.SetClipboard(d.page.String())
			d.host.Announce(art.IconCopy, kit.Frost, msg.Text("Copied the link"))
		}})
	}
}

func nameOf(provider online.Provider) msg.Message { return msg.Capital(msg.Verbatim(provider)) }

// openReset leads to the server's page for a forgotten password.
func (s *account) openReset() {
	link := s.online.Server() + "/reset"
	if page, err := url.Parse(link); err != nil || s.host.Browse(page) != nil {
		s.host.Copy(link)
	}
}
