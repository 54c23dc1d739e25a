package web

import (
	"bytes"
	"cmp"
	"fmt"
	"net/http"
	"slices"
	"time"

	"emberdeep/assets/art"
	"emberdeep/game/descent"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/replay"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/boards"
	"emberdeep/syncserver/internal/story"
)

type runView struct {
	boards.Run
	Mode      api.Mode
	Day       string // on which it ended
	Board     link
	FileName  string
	TooLong   bool
	LastTeam  *teamView
	Modifiers []*content.Modifier
	Acts      []actView
	Route     []floorView // a Descent's floors, past the draft
	Stages    []story.Stage
}

// actView is a stretch of floors under one heading.
type actView struct {
	Title  string
	Scene  art.SceneName
	Floors []floorView
}

type floorView struct {
	Number  int // set before a Place that is a name
	Place   string
	Kind    descent.DoorKind
	Room    *emblem
	Fights  []fightView
	Changes []msg.Message
	Sealed  []emblem
	Lives   int // as the run came to it; 0 in a mode that has none
}

type fightView struct {
	Team, Foes teamView
	Won        bool
	Open       bool // its teams are on show from the start
}

// replayName names a run's file for its player and its mode.
func replayName(run boards.Run) string {
	which := fmt.Sprintf("%.8s", run.ID)
	if run.Run.Kind == mode.Daily {
		which = string(run.Run.Seed)
	}
	return fmt.Sprintf("%s-%s-%s%s", run.Username, run.Run.Mode, which, replay.Extension)
}

func (s *Site) serveReplay(w http.ResponseWriter, r *http.Request) error {
	run, err := s.config.Boards.Run(r.Context(), mode.RecordID(r.PathValue("run")))
	if err != nil {
		return err
	}
	file, err := s.config.Boards.Replay(r.Context(), run.ID)
	if err != nil {
		return err
	}
	var text bytes.Buffer
	if err := file.Write(&text); err != nil {
		return err
	}
	saveAs(w, replayName(run))
	w.Header().Set("Content-Type", "application/octet-stream") // so that no browser adds .json to the name
	_, _ = text.WriteTo(w)                                     // a reader who has gone needs no file
	return nil
}

func (s *Site) run(r *http.Request) (page, error) {
	run, err := s.config.Boards.Run(r.Context(), mode.RecordID(r.PathValue("run")))
	if err != nil {
		return page{}, err
	}
	view := runView{Run: run, Mode: s.modeOf(run.Run.Mode), FileName: replayName(run)}
	if run.Run.Ended > 0 {
		view.Day = time.Unix(run.Run.Ended, 0).UTC().Format(longDate)
	}
	board := api.BoardName{Mode: run.Run.Mode, Depth: run.Run.Depth, Variant: run.Variant}
	if run.Run.Kind == mode.Daily {
		board.Day = run.Run.Seed
	}
	if !run.Hidden {
		file, err := s.config.Boards.Replay(r.Context(), run.ID)
		if err != nil {
			return page{}, err
		}
		var told story.Story
		busy := s.telling.Do(r.Context(), func() { told, err = story.Tell(s.config.Boards.Rules.Guarded(r.Context().Err), file) })
		if err := cmp.Or(busy, err); err != nil {
			return page{}, err
		}
		board.Rules, view.TooLong = file.Rules, len(file.Actions) > story.MaxChoices
		view.tell(told)
	}
	view.Board = s.boardLink(board)
	return page{template: "run", Title: run.Username + " in " + view.Mode.Title, Section: "rankings", Content: view}, nil
}

func (v *runView) tell(told story.Story) {
	v.Stages = told.Stages
	for _, floor := range told.Descent {
		state := &floor.Before
		if act := state.ActNumber(); act > len(v.Acts) {
			v.Acts = append(v.Acts, actView{Title: actTitle(state.Set, act), Scene: art.ActScene(act)})
		}
		if floor.ID == 0 {
			v.Modifiers = state.Modifiers()
		}
		view := descentFloor(floor)
		if v.add(view); view.Number > 0 {
			v.Route = append(v.Route, view)
		}
	}
	if len(told.Dungeon) > 0 {
		v.Acts = []actView{{Title: "Floor by Floor", Scene: art.SceneHalls}}
	}
	for _, floor := range told.Dungeon {
		fight := fightView{Team: dungeonTeam(combat.First, floor.Team), Foes: dungeonTeam(combat.Second, floor.Enemies), Won: floor.Won, Open: !floor.Won}
		fight.Team.Pacts = sigilEmblems(floor.Pacts)
		v.add(floorView{Place: fmt.Sprint("Floor ", floor.Floor), Fights: []fightView{fight}, Sealed: sigilEmblems(floor.Sealed)})
	}
}

func (v *runView) add(floor floorView) {
	act := &v.Acts[len(v.Acts)-1]
	act.Floors = append(act.Floors, floor)
	if n := len(floor.Fights); n > 0 {
		v.LastTeam = &floor.Fights[n-1].Team
	}
}

func descentFloor(floor story.DescentFloor) floorView {
	set := floor.Before.Set
	view := floorView{Number: floor.ID, Place: cmp.Or(say(floor.Place), say(floor.Title)), Kind: floor.Door.Kind, Lives: floor.Before.Lives, Changes: floor.Changes()}
	if room := floor.Door.Room; room != "" {
		view.Room = &emblem{Name: view.Place, Picture: picture("room", room), Path: "/codex/rooms#" + string(room)}
	}
	sealed := slices.DeleteFunc(slices.Clone(floor.After.Pacts), func(id content.ID) bool { return slices.Contains(floor.Before.Pacts, id) })
	view.Sealed = pactEmblems(set, sealed...)
	for i, fight := range floor.Fights {
		team, foes := fight.State.Lineups()
		view.Fights = append(view.Fights, fightView{
			Team: descentTeam(set, combat.First, team, fight.State.Pacts), Foes: descentTeam(set, combat.Second, foes, nil),
			Won: fight.Won, Open: i == len(floor.Fights)-1 && (floor.Door.Kind == descent.BossDoor || floor.After.Lives == 0),
		})
	}
	return view
}
