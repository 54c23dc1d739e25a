// Package onlineui is the account, the rankings, and the camp's line about syncing.
package onlineui

import (
	"context"
	"errors"
	"hash/crc32"
	"image/color"
	"strings"

	"emberdeep/app/online"
	"emberdeep/assets/art"
	"emberdeep/game/demon"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/card"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// Screens is the ways in to this package's screens.
type Screens struct {
	host   *host.Host
	online *online.Client
}

// Attach joins the window to the game's dealings with its server.
func Attach(h *host.Host) Screens {
	// The bare loop does not redraw, so a retry that changes nothing costs no frame.
	online := h.App.GoOnline(h.Loop)
	// These come in the middle of a choice, so the frame is left until after it.
	online.OnStatus = func() { h.Post(func() {}) }
	online.OnProgress = func() {
		if _, playing := h.Screen().(host.RunScreen); !playing {
			h.MarkAchievementsSeen()
		}
		online.OnStatus()
	}
	return Screens{host: h, online: online}
}

// request is a screen's one request at a time.
type request struct {
	busy  bool
	fault error
}

// start sends a request unless one is out, and calls succeeded if it does. Any fault is kept to be drawn.
func (e *request) start(h *host.Window, send func(done func(error)), succeeded func()) {
	if e.busy {
		return
	}
	e.busy, e.fault = true, nil
	send(func(err error) {
		if e.busy = false; err == nil {
			succeeded()
		} else if !errors.Is(err, context.Canceled) {
			e.fault = err
		}
		h.Redraw()
	})
}

func (e *request) draw(f *kit.Frame, box kit.Rect) {
	if e.busy {
		f.Caption(box, msg.Text("Asking the server…"), kit.Lore.Centered())
	} else if e.fault != nil {
		f.Caption(box, kit.Explain(e.fault), kit.Small.In(kit.Rose).Centered().Elided())
	}
}

// drawCrest draws the demon that stands for a name, the same on every machine.
func drawCrest(f *kit.Frame, box kit.Rect, name string, rarity demon.Rarity) {
	types := demon.Types()
	pick := crc32.ChecksumIEEE([]byte(strings.ToLower(name))) % uint32(len(types))
	card.Thumb(f, box, demon.Kind{Type: types[pick], Rarity: rarity})
}

// hostOf shortens a server's address.
func hostOf(server string) msg.Verbatim { return msg.Verbatim(strings.TrimPrefix(server, "https://")) }

// line is a few words with an icon.
type line struct {
	icon art.IconName
	ink  color.NRGBA
	text msg.Words
}
