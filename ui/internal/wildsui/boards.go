package wildsui

import (
	"slices"
	"time"

	"emberdeep/app/playing"
	"emberdeep/assets/art"
	"emberdeep/assets/narrate"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/profile"
	"emberdeep/game/wilds"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// boardLabels follow [wilds.Boards].
var boardLabels = msg.Texts("Top ten", "Recent", "All my lives")

// boards is the dialog that lists this save's lives.
type boards struct {
	host    *host.Window
	records host.Records
	living  *wilds.Run // or nil
	kind    wilds.Board
	lives   []life
	pager   kit.Pager
}

// life is a row of a board. The hero of a finished one is read when it is first shown.
type life struct {
	place int // on the top board
	entry profile.Entry
	hero  *wilds.Hero
	err   error
}

func openBoards(w *host.Window, records host.Records, kind wilds.Board, living *wilds.Run) {
	b := &boards{host: w, records: records, living: living}
	b.turnTo(kind)
	w.Open(b)
}

// turnTo lists a board's lives. The living hero heads those in order of time, and is on the top board at its place, however low.
func (b *boards) turnTo(kind wilds.Board) {
	top := kind == wilds.TopBoard
	entries := b.records.History(playing.Query{Mode: wilds.ID, Board: top})
	b.kind, b.lives, b.pager = kind, nil, kit.Pager{}
	for _, entry := range entries {
		b.lives = append(b.lives, life{entry: entry})
	}
	if b.living != nil && (!top || b.living.Kind != mode.Practice) {
		hero, place := b.living.Hero(), 0
		for top && place < len(entries) && entries[place].Score >= hero.Score() {
			place++
		}
		b.lives = slices.Insert(b.lives, place, life{hero: hero})
	}
	for i := range b.lives {
		b.lives[i].place = i + 1
	}
	if kind != wilds.OwnBoard {
		length := wilds.BoardSize + either(!top && b.living != nil, 1, 0)
		b.lives = slices.DeleteFunc(b.lives, func(l life) bool { return l.place > length && l.hero == nil })
	}
}

// Draw implements [kit.Screen].
func (b *boards) Draw(f *kit.Frame) {
	const rows = wilds.BoardSize + 1
	room := f.Modal(msg.Text("Those who went out"), 960, 660)
	f.Choices("board", room.Row(0, 36).Middle(520, 36), boardLabels, slices.Index(wilds.Boards(), b.kind), func(i int) { b.turnTo(wilds.Boards()[i]) })
	foot := room.Foot(40)
	from, to := b.pager.Draw(f, "lives", foot.Column(0, kit.PagerWidth), len(b.lives), rows)
	for i := from; i < to; i++ {
		b.drawLife(f, room.Row(48, 448).Cell(i-from, 1, rows, 3), &b.lives[i])
	}
	if len(b.lives) == 0 {
		f.Text(room.Row(220, 30), msg.Text("Nobody has gone out yet."), kit.Lore.Centered())
	}
	f.Button(kit.Button{ID: "close", Box: foot.End(180), Label: msg.Text("Close"), Action: actionBoards, Default: true, OnPress: b.host.Close})
}

func (b *boards) drawLife(f *kit.Frame, row kit.Rect, l *life) {
	if l.hero == nil && l.err == nil {
		var final mode.Run
		if final, l.err = b.records.Final(l.entry.ID); l.err == nil {
			l.hero = final.(*wilds.Run).Hero()
		}
	}
	alive, style := l.entry.ID == "", kit.Body.Sized(15)
	f.Well(row, either(alive, kit.Venom, kit.Clear))
	row = row.Inset(10, 0)
	if b.kind == wilds.TopBoard {
		f.Text(row.Column(0, 34), msg.Number(l.place), style.In(kit.Ash).Trailing())
	}
	if l.err != nil {
		f.Text(row.After(44), kit.Explain(l.err), style.In(kit.Rose).Elided())
		return
	}
	icon, when := art.IconHeart, msg.New("now")
	if !alive {
		icon, when = fateIcon(l.hero), kit.Date(time.Unix(l.entry.Run.Ended, 0))
	}
	if l.entry.Run.Kind == mode.Practice {
		when = msg.New("practice")
	}
	f.Picture(row.Column(44, 32).Middle(32, 32), heroPortrait(l.hero.Class))
	f.Text(row.Column(86, 150), heroTitle(l.hero), style)
	f.Label(row.Column(240, 330), icon, either(alive, kit.Venom, kit.Ash), fateText(l.hero), kit.Small.Elided())
	f.Text(row.Column(574, 90), narrate.Kills(l.hero.Kills), kit.Small.Trailing())
	f.Text(row.Column(670, 106), when, kit.Small.Trailing())
	f.Text(row.End(100), msg.Number(l.hero.Score()), kit.Strong.In(kit.Gold).Trailing())
}

// heroTitle is as in "Level 4 Seer".
func heroTitle(hero *wilds.Hero) msg.Words {
	return msg.New("Level %d %s", hero.Level, either(hero.Class == "", "nobody", hero.Class.Info().Name))
}

func fateIcon(hero *wilds.Hero) art.IconName {
	if hero.Victorious() {
		return art.IconTrophy
	}
	return either(hero.Ending.Outcome == wilds.Retired, art.IconFlame, art.IconSkull)
}

func fateText(hero *wilds.Hero) msg.Words {
	switch {
	case hero.Ending == nil:
		return msg.Text("Alive")
	case hero.Victorious() && hero.Ending.Outcome == wilds.Retired:
		return msg.Text("Victorious")
	case hero.Ending.Outcome == wilds.Died:
		return msg.New("Slain by %s", hero.Ending.Killer.Name())
	}
	return msg.Capital(hero.Ending.Outcome)
}
