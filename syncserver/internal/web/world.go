package web

import (
	"net/http"
	"time"

	"emberdeep/game/wilds"
	"emberdeep/sync/api"
)

// worldBoard is a board of the shared world, as its page shows it.
type worldBoard struct {
	Ranked bool // its rows are places, and not a history
	Lives  []life
}

type life struct {
	wilds.LifeSummary
	Place      int
	Hero, Died string
}

func worldBoardOf(board api.WorldBoard) *worldBoard {
	shown := &worldBoard{Ranked: board.Board == wilds.TopBoard}
	for i, standing := range board.Lives {
		shown.Lives = append(shown.Lives, life{
			LifeSummary: standing, Place: i + 1, Hero: string(standing.Class.Info().Name), Died: time.Unix(standing.Ended, 0).UTC().Format("2 Jan 2006, 15:04 UTC"),
		})
	}
	return shown
}

func worldPath(board wilds.Board) string { return "/world/" + string(board) }

func (s *Site) world(r *http.Request) (page, error) {
	if s.config.Server.SSH == "" {
		return page{}, errNoPage
	}
	board, err := s.config.Boards.World(r.Context(), wilds.Board(r.PathValue("board")), r.URL.Query().Get("name"), 0)
	if err != nil {
		return page{}, err
	}
	note := map[wilds.Board]string{
		wilds.TopBoard:    "The best life of each player, whether or not it is over.",
		wilds.RecentBoard: "The latest deaths.",
		wilds.OwnBoard:    "The deaths of " + board.Username + ", the latest first.",
	}[board.Board]
	return page{template: "rankings", Title: "The Shared Wilds", Section: "rankings", Content: rankings{
		Groups: s.links(worldPath(board.Board)), World: worldBoardOf(board), Note: note, Command: s.config.Server.SSH,
	}}, nil
}
