package onlineui

import (
	"errors"
	"fmt"
	"time"

	"emberdeep/app/online"
	"emberdeep/assets/art"
	"emberdeep/game/wilds"
	"emberdeep/ui/internal/kit"
)

var worldBoards = []struct {
	board wilds.Board
	label string
}{{wilds.TopBoard, "Top"}, {wilds.RecentBoard, "Recent"}, {wilds.OwnBoard, "Mine"}}

func worldTable(ranking online.Ranking, board wilds.Board) table {
	t := table{title: "The shared Wilds", history: board != wilds.TopBoard}
	for i, life := range ranking.World.Lives {
		fate := line{art.IconSkull, kit.Ash, "Dead"}
		if life.Alive {
			fate = line{art.IconHeart, kit.Ember, "Alive"}
		} else if life.Ended != 0 {
			fate.text = time.Unix(life.Ended, 0).Format("2 Jan 2006")
		}
		t.rows = append(t.rows, row{rank: i + 1, name: string(life.Name), score: kit.Number(life.Score), details: []line{
			{text: fmt.Sprint("Level ", life.Level, " ", life.Class.Info().Name)}, {art.IconSword, kit.Ash, kit.Count(life.Kills, "kill")}, fate,
		}})
	}
	return t
}

func (s *rankings) drawWorldTabs(f *kit.Frame, box kit.Rect) {
	for i, tab := range worldBoards {
		b := kit.Button{
			ID: kit.Nth("world", tab.board), Box: box.Cell(i, len(worldBoards), 1, 6), Label: tab.label,
			OnPress: func() { s.show(online.BoardName{World: tab.board}) },
		}
		if tab.board == s.name.World {
			b.Look = kit.Chosen
		} else if tab.board == wilds.OwnBoard && !s.online.SignedIn() {
			b.Refusal = errors.New("sign in to see your own deaths")
		}
		f.Button(b)
	}
}

// drawJoining shows the command that joins the shared world.
func (s *rankings) drawJoining(f *kit.Frame, box kit.Rect) {
	command := s.online.Offers().SSHFor(s.username())
	f.Well(box, kit.Clear)
	f.Label(box.Column(16, box.W-130), art.IconCompass, kit.Frost, "Join from a terminal: "+command, kit.Strong.In(kit.Frost).Elided())
	f.Button(kit.Button{ID: "copy-ssh", Box: box.Inset(5, 5).End(100), Icon: art.IconCopy, Label: "Copy", OnPress: func() { s.host.Copy(command) }})
}

// username is who would log in there, or "" if that is not known.
func (s *rankings) username() string {
	if !s.online.SignedIn() {
		return ""
	}
	return s.online.Account().Username
}
