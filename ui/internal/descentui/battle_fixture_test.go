package descentui

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2/test"

	"emberdeep/assets/descent"
	"emberdeep/assets/sound"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/dice"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/kit"
)

var builtIn = library{set: descent.V1()}

// demonOf reads "CELL BODY RANK MARK...". A star after a mark gilds it.
func demonOf(t testing.TB, text string) combat.Demon {
	t.Helper()
	words := strings.Fields(text)
	cell, _ := strconv.Atoi(words[0])
	d := combat.Demon{Cell: combat.Cell(cell), Body: builtIn.set.Body(content.ID(words[1])), Rank: len(words[2])}
	if d.Body == nil {
		t.Fatalf("there is no body %q", words[1])
	}
	d.Stats = combat.StatsAt(d.Body, d.Rank, 100)
	for i, word := range words[3:] {
		id, gilded := strings.CutSuffix(word, "*")
		if d.Marks[i] = (combat.Worn{Mark: builtIn.set.Mark(content.ID(id)), Gilded: gilded}); d.Marks[i].Mark == nil {
			t.Fatalf("there is no mark %q", id)
		}
	}
	return d
}

// fightOf records a battle between two lists of demons, each separated by commas.
func fightOf(t testing.TB, act int, ours, theirs string, pacts ...content.ID) fight {
	t.Helper()
	fought := fight{act: act, title: msg.New("Floor %d", 6*act), enemies: msg.Text("The Furnace Crew")}
	teams := [2]combat.Team{{Act: act}, {Act: act}}
	for side, list := range []string{ours, theirs} {
		for text := range strings.SplitSeq(list, ",") {
			teams[side].Demons = append(teams[side].Demons, demonOf(t, text))
		}
	}
	for _, id := range pacts {
		pact := builtIn.set.Pact(id)
		fought.pacts, teams[0].Terms = append(fought.pacts, pact), append(teams[0].Terms, &pact.Gift, &pact.Price)
	}
	fought.log = combat.Record(builtIn.set, &teams[0], &teams[1], dice.New("TEST", "battle"))
	return fought
}

const (
	graveTeam = "1 mausoleum III shed-skin corpse-blast gravecaller, 0 gorger III gravedigger inheritance* thirst, 2 knucklehorn II ribcage guardian," +
		"4 dirgewail III inheritance corpse-candle venom, 6 leechfang III second-burial ambush momentum, 8 abbess III grave-mould reliquary gloom"
	emberTeam = "0 twinmaw III kindling backdraft spurs, 1 ramhorn III firebrand smoke-veil blur, 2 ironbriar III cinder-hide pyre weeping-sores," +
		"3 evil-eye III bellows opportunist gravecaller, 7 pyre-choir III smoulder kindling wildfire, 5 needle-eye II shed-skin numbing-spore"
)

// viewer watches a battle on a stage of its own.
type viewer struct {
	*kit.Stage
	*battle
	loop  *kit.ManualLoop
	heard map[sound.Cue]int
	left  bool
}

func stageOf(t testing.TB) (*kit.Stage, *kit.ManualLoop) {
	window, loop := test.NewApp().NewWindow(""), &kit.ManualLoop{}
	t.Cleanup(func() {
		loop.Finish()
		window.Close()
	})
	return kit.Mount(window, loop), loop
}

func watch(t testing.TB, fought fight) *viewer {
	v := &viewer{heard: map[sound.Cue]int{}}
	v.Stage, v.loop = stageOf(t)
	v.Speaker = func(cue sound.Cue) { v.heard[cue]++ }
	pace := arena.Pace{Speed: func() float32 { return 1 }, DrawSpeeds: func(*kit.Frame, kit.Rect) {}}
	v.battle = newBattle(builtIn, fought, pace, func() { v.left = true })
	v.Present(v.battle)
	return v
}

func (v *viewer) seek(to time.Duration) {
	v.playback.Seek(to)
	v.Redraw()
}
