package host

import (
	"cmp"
	"image/color"
	"time"

	"emberdeep/app/playing"
	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/assets/sound/music"
	"emberdeep/game/camp"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/profile"
	"emberdeep/ui/internal/kit"
)

// Ending is how a mode dresses the screen of a finished run.
type Ending struct {
	Scene art.SceneName
	Title msg.Words
	Ink   color.NRGBA
	// Panel, if set, replaces the usual one. It should lie between the heights 72 and 632.
	Panel kit.Rect
}

// gains are what the last choice added to the profile, which is less than its
// payout for a seed that has paid before.
type gains struct {
	xpBefore, xp, souls int64
	counting            kit.Timer
	counted             bool
}

// earnings are a profile's XP and Souls at one moment.
type earnings struct{ xp, souls int64 }

func (h *Host) earnings() earnings { return earnings{h.App.Profile().XP(), h.App.Profile().Souls()} }

func (s *Session) countGains(before earnings) {
	now := s.host.earnings()
	s.gains = gains{xpBefore: before.xp, xp: now.xp - before.xp, souls: now.souls - before.souls}
}

// DrawEnding draws a finished run's titled panel, its awards and the ways on, and returns the room inside.
func (s *Session) DrawEnding(f *kit.Frame, e Ending) kit.Rect {
	panel := cmp.Or(e.Panel, kit.R(130, 100, kit.Width-260, 504))
	if e.Scene == art.SceneDawn || e.Scene == art.SceneVictory {
		f.Music(music.Victory, music.Calm)
	}
	f.Backdrop(e.Scene)
	f.Prepare(art.SceneCamp)
	f.Panel(panel)
	f.Text(panel.Row(26, 56), e.Title, kit.Display.In(e.Ink).Centered())
	f.Rule(panel.Row(86, 12).Inset(300, 0))
	if s.Live() {
		if s.awards == nil {
			entry, _ := s.play.Finished()
			if s.awards = s.host.awardsOf(entry); s.awards.any() {
				f.Play(sound.Fanfare)
			}
		}
		s.awards.draw(f, panel)
		s.drawExits(f)
	}
	return panel.Below(92).Inset(36, 24)
}

// PayoutHeight is the height that DrawPayout needs.
const PayoutHeight = 124

// DrawPayout draws what a finished run brought home, with the level bar filling.
func (s *Session) DrawPayout(f *kit.Frame, box kit.Rect) {
	e := &s.gains
	paid := s.Run().Result().Payout
	if s.Live() {
		paid.XP, paid.Souls = e.xp, e.souls
	}
	figure := kit.Title.Centered()
	f.Label(box.Row(0, 40).Cell(0, 2, 1, 0), art.IconXP, kit.Gold, msg.New("+%d XP", paid.XP), figure.In(kit.Gold))
	f.Label(box.Row(0, 40).Cell(1, 2, 1, 0), art.IconSoul, kit.Frost, msg.Count(paid.Souls, "+%d Soul", "+%d Souls"), figure.In(kit.Frost))
	if !s.Live() {
		return
	}

	progress := kit.EaseOut(e.counting.Progress(f, 1200*time.Millisecond))
	DrawLevel(f, box.Row(50, 40), e.xpBefore+int64(float32(e.xp)*progress))
	before, after := profile.LevelAt(e.xpBefore), profile.LevelAt(e.xpBefore+e.xp)
	note, style := s.payoutNote(before, after), kit.Small.Centered()
	if after > before {
		style = kit.Strong.In(kit.Gold).Centered()
	}
	f.Text(box.Row(98, 24), note, style)

	if progress == 1 && !e.counted && after > before {
		e.counted = true
		f.Play(sound.Fanfare)
	}
}

func (s *Session) payoutNote(levelBefore, levelAfter int) msg.Words {
	switch unlock, found := camp.NextUnlock(levelBefore); {
	case found && unlock.Level <= levelAfter:
		return msg.New("Level %d! %s is open at camp.", levelAfter, unlock.Name)
	case levelAfter > levelBefore:
		return msg.New("Level %d!", levelAfter)
	case s.play.Header().Kind == mode.Practice:
		return msg.Text("Practice pays nothing.")
	case s.gains.xp < s.Run().Result().Payout.XP:
		return msg.Text("A daily pays once, at its best result.")
	}
	return nil
}

// drawExits draws the ways on from a finished run, in a bar at the foot of the stage.
func (s *Session) drawExits(f *kit.Frame) {
	h, header := s.host, s.play.Header()
	row := kit.R(0, 644, kit.Width, 52)
	f.OnBack(h.Camp)
	again := msg.Text("Play again")
	if s.ranked != nil {
		again = "Play unranked"
	}
	f.Buttons(row, 240,
		kit.Button{ID: "camp", Label: msg.Text("Back to camp"), Look: kit.Primary, Default: true, OnPress: h.Camp},
		kit.Button{ID: "again", Label: again, OnPress: s.again})

	side := row.Inset(40, 7)
	if s.ranked != nil {
		f.Label(side.Column(0, 300), art.IconCrown, kit.Gold, msg.Text("It is on the day's board."), kit.Small.In(kit.Gold))
	} else {
		f.Button(kit.Button{
			ID: "seed", Box: side.Column(0, 250), Icon: art.IconCopy, Label: msg.Verbatim(header.Seed), Look: kit.Quiet,
			Tip:     kit.Note(msg.Text("Seed"), msg.Text("Copy it to practise this run again, or to give it to a friend.")),
			OnPress: func() { h.Copy(string(header.Seed)) },
		})
	}
	f.Button(kit.Button{ID: "watch", Box: side.End(280), Icon: art.IconPlay, Label: msg.Text("Watch the replay"), Look: kit.Quiet, OnPress: func() {
		entry, _ := s.play.Finished()
		if file, err := h.App.Export(entry.ID); !h.Refuse(err) {
			h.Watch(file, func() { h.Present(s.screen) })
		}
	}})
}

// again starts another run like the one that has ended.
func (s *Session) again() {
	header := s.play.Header()
	request := playing.NewRun{Mode: header.Mode, Kind: header.Kind, Depth: header.Depth}
	if m, found := s.host.Mode(header.Mode); found && (header.Kind == mode.Standard || len(header.Options) > 0) {
		m.StartRun(s.host)
		return
	}
	if header.Kind == mode.Practice {
		request.Seed = string(header.Seed)
	}
	s.host.Begin(request)
}
