package onlineui

import (
	"time"

	"emberdeep/app/online"
	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/ui/internal/kit"
)

var worldBoards = []struct {
	board wilds.Board
	label msg.Text
}{{wilds.TopBoard, "Top"}, {wilds.RecentBoard, "Recent"}, {wilds.OwnBoard, "Mine"}}

func worldTable(ranking online.Ranking, board wilds.Board) table {
	t := table{title: msg.Text("The shared Wilds"), history: board != wilds.TopBoard}
	for i, life := range ranking.World.Lives {
		fate := line{art.IconSkull, kit.Ash, msg.Text("Dead")}
		if life.Alive {
			fate = line{art.IconHeart, kit.Ember, msg.Text("Alive")}
		} else if life.Ended != 0 {
			fate.text = kit.Date(time.Unix(life.Ended, 0))
		}
		t.rows = append(t.rows, row{rank: i + 1, name: string(life.Name), score: msg.Number(life.Score), details: []line{
			{text: msg.New("Level %d %s", life.Level, life.Class.Info().Name)}, {art.IconSword, kit.Ash, msg.Count(life.Kills, "%d kill", "%d kills")}, fate,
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
			b.Refusal = msg.Text("sign in to see your own deaths")
		}
		f.Button(b)
	}
}

// drawJoining shows the command that joins the shared world.
func (s *rankings) drawJoining(f *kit.Frame, box kit.Rect) {
	command := s.online.Offers().SSHFor(s.username())
	f.Well(box, kit.Clear)
	f.Label(box.Column(16, box.W-130), art.IconCompass, kit.Frost, msg.New("Join from a terminal: %s", msg.Verbatim(command)), kit.Strong.In(kit.Frost).Elided())
	f.Button(kit.Button{ID: "copy-ssh", Box: box.Inset(5, 5).End(100), Icon: art.IconCopy, Label: msg.Text("Copy"), OnPress: func() { s.host.Copy(command) }})
}

// username is who would log in there, or "" if that is not known.
func (s *rankings) username() string {
	if !s.online.SignedIn() {
		return ""
	}
	return s.online.Account().Username
}
