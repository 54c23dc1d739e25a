package descentui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"emberdeep/assets/sound"
	"emberdeep/assets/sound/music"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/arena"
	"emberdeep/ui/internal/catalogue"
	"emberdeep/ui/internal/kit"
)

func expect(t *testing.T, stage *kit.Stage, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !says(stage, text) {
			t.Fatalf("the screen does not say %q; it says %q", text, stage.Lines())
		}
	}
}

func says(stage *kit.Stage, text string) bool {
	return strings.Contains(strings.Join(stage.Lines(), " "), text)
}

func locate(t *testing.T, stage *kit.Stage, id kit.ID) (fyne.Canvas, fyne.Position) {
	t.Helper()
	at, found := stage.Locate(id)
	if !found {
		t.Fatalf("there is no control %q among %q", id, stage.Controls())
	}
	return fyne.CurrentApp().Driver().CanvasForObject(stage), at
}

func (v *viewer) click(t *testing.T, id kit.ID) {
	t.Helper()
	test.TapCanvas(locate(t, v.Stage, id))
	v.loop.Pass(500 * time.Millisecond)
}

// first returns the first entry that passes a test, and when it lands.
func (v *viewer) first(t *testing.T, passes func(combat.Entry) bool) (combat.Entry, time.Duration) {
	t.Helper()
	i := slices.IndexFunc(v.fight.log.Entries, passes)
	if i < 0 {
		t.Fatal("the battle has no such entry")
	}
	return v.fight.log.Entries[i], v.timeline.lands[i]
}

func ofKind(kind combat.EntryKind) func(combat.Entry) bool {
	return func(entry combat.Entry) bool { return entry.Kind == kind }
}

func (v *viewer) shown(id combat.UnitID, at time.Duration) (placed, bool) {
	cards := v.field(at)
	if i := slices.IndexFunc(cards, func(p placed) bool { return p.id == id }); i >= 0 {
		return cards[i], true
	}
	return placed{}, false
}

func TestABattlePlaysToItsRecapWithItsSounds(t *testing.T) {
	v := watch(t, fightOf(t, 1, "1 gnasher II", "1 gnasher I"))
	v.loop.Pass(v.timeline.end + 3*time.Second)
	expect(t, v.Stage, "Victory", "By demon", "By mark")
	if v.heard[sound.Hit] < 5 || v.heard[sound.Death] != 1 || v.heard[sound.Victory] != 1 || !v.loop.Idle() {
		t.Errorf("it played %v, and is idle: %v", v.heard, v.loop.Idle())
	}
	if v.click(t, "continue"); !v.left {
		t.Error("Continue did not leave")
	}
}

func TestTheMusicBuildsThroughABattleAndFallsAwayAfter(t *testing.T) {
	v := watch(t, fightOf(t, 2, graveTeam, emberTeam))
	var heard []music.Mood
	v.Musician = func(mood music.Mood) { heard = append(heard, mood) }
	for i := range time.Duration(11) {
		v.seek(v.playback.End * i / 10)
	}
	want := []music.Mood{{Theme: music.Ossuary, Heat: music.Fight}, {Theme: music.Ossuary, Heat: music.Peril}, {Theme: music.Ossuary}}
	if heard = slices.Compact(heard); !slices.Equal(heard, want) {
		t.Errorf("heard %v, want %v", heard, want)
	}
}

func TestAMarkIsNamedAsItFiresAndItsStatusShows(t *testing.T) {
	v := watch(t, fightOf(t, 1, "1 gnasher I kindling", "1 briarback III"))
	burn, at := v.first(t, ofKind(combat.GainsStatus))
	if v.seek(at - arena.WindUp); says(v.Stage, "Kindling") {
		t.Fatalf("before it fires, the screen says %q", v.Lines())
	}
	v.seek(at)
	if !slices.Contains(v.Lines(), "Kindling") {
		t.Errorf("its name is not under the card: %q", v.Lines())
	}
	v.click(t, "pause")
	test.MoveMouse(locate(t, v.Stage, kit.Nth("unit", int(burn.Target))))
	v.loop.Pass(time.Second)
	expect(t, v.Stage, fmt.Sprintf("Gnasher's Kindling puts %d burn on enemy Briarback", burn.Amount), fmt.Sprintf("Burn %d: Deals", burn.Amount))
}

func TestHousesAndPactsFlashOnTheirOwnEmblems(t *testing.T) {
	v := watch(t, fightOf(t, 3, graveTeam, emberTeam, "legion"))
	seen := map[ability.SourceKind]bool{}
	for _, fl := range v.flashes {
		side := v.fight.log.Units[fl.owner].Side
		if seen[fl.source.Kind] = true; fl.source.Kind != ability.FromMark && (fl.emblem == nil || string(fl.emblem.id) != fl.source.ID || fl.emblem.side != side) {
			t.Fatalf("%v of side %d flashes on %+v", fl.source, side, fl.emblem)
		}
	}
	if !seen[ability.FromMark] || !seen[ability.FromHouse] || !seen[ability.FromPact] {
		t.Errorf("only %v flashed", seen)
	}
}

func TestSummonsAppearAndDemonsMoveAndRise(t *testing.T) {
	v := watch(t, fightOf(t, 3, "1 ramhorn III shed-skin, 0 avalanche III, 7 chorus III", "1 gnasher I shed-skin, 4 knucklehorn I, 7 hollow-king III"))
	joins, at := v.first(t, ofKind(combat.Joins))
	_, before := v.shown(joins.Target, at-1)
	if _, after := v.shown(joins.Target, at); before || !after {
		t.Errorf("a summon is on show before it joins: %v, and after: %v", before, after)
	}
	moves, at := v.first(t, ofKind(combat.Moves))
	if p, _ := v.shown(moves.Target, at); p.Cell != moves.After.Cell || p.from == p.Cell || p.moved != 0 {
		t.Errorf("a demon that moves to %d is shown going from %d to %d", moves.After.Cell, p.from, p.Cell)
	}
	rises, at := v.first(t, ofKind(combat.Revives))
	if p, _ := v.shown(rises.Target, at); p.fallen || p.Health != rises.Amount {
		t.Errorf("a demon that rises with %d health is shown as %+v", rises.Amount, p.standing)
	}
}

func TestEveryMomentOfABusyBattleIsTrueToTheLog(t *testing.T) {
	v := watch(t, fightOf(t, 3, graveTeam, emberTeam, "legion"))
	for i, entry := range v.fight.log.Entries {
		if entry.Target == combat.Nobody || i+1 < len(v.timeline.lands) && v.timeline.lands[i+1] == v.timeline.lands[i] {
			continue
		}
		if g, _ := v.timeline.figureAt(entry.Target, v.timeline.lands[i]); g.Vitals != entry.After || g.tick != entry.Tick {
			t.Fatalf("entry %d shows %+v on tick %d, want %+v on tick %d", i, g.Vitals, g.tick, entry.After, entry.Tick)
		}
	}
}

func TestAMeterFillsTowardsEachTurnAndRestsUnderAStun(t *testing.T) {
	v := watch(t, fightOf(t, 1, "1 ramhorn III", "1 gnasher III"))
	meter := func(id combat.UnitID, at time.Duration) float32 {
		g, _ := v.timeline.figureAt(id, at)
		return g.meter
	}
	turn, at := v.first(t, ofKind(combat.TakesTurn))
	if before, after := meter(turn.Target, at-time.Millisecond), meter(turn.Target, at); before < 0.99 || after != 0 {
		t.Errorf("round a turn the meter goes from %v to %v", before, after)
	}
	stun, at := v.first(t, func(e combat.Entry) bool { return e.Kind == combat.GainsStatus && e.Status == ability.Stun })
	if before, during := meter(stun.Target, at), meter(stun.Target, at+3*tickTime); before == 0 || during != before {
		t.Errorf("under a stun the meter goes from %v to %v", before, during)
	}
}

func TestABossEntersBeforeTheFightAndTheFloorGivesWarning(t *testing.T) {
	v := watch(t, fightOf(t, 2, "1 briarback III, 7 abbess III", "1 bone-bishop II, 0 totem II, 5 abbess III"))
	v.seek(entranceTime / 2)
	if expect(t, v.Stage, "The Bone Bishop", string(v.cards[v.boss].Body.Lore)); says(v.Stage, "Briarback") {
		t.Errorf("the field shows during the entrance: %q", v.Lines())
	}
	v.seek(v.timeline.timeOf(v.fight.log.FloorAt - 3*ability.TicksPerSecond))
	expect(t, v.Stage, "Briarback", "The floor burns in 3 s")
}

func TestTheLogTellsTwinsApartAndGivesACrowdOneLine(t *testing.T) {
	v := watch(t, fightOf(t, 1, "0 gnasher I, 2 gnasher I, 7 cinderwail I", "0 babbler I, 1 marrow-nun I, 2 blightmaw I"))
	v.click(t, "skip")
	v.click(t, "recap:2")
	expect(t, v.Stage, "Gnasher A hits enemy Babbler", "Gnasher B hits enemy Blightmaw", "Cinderwail hits 3 enemies")
}

func TestBothTablesOfTheRecapAccountForAllDamage(t *testing.T) {
	for _, enemies := range []string{emberTeam, "1 bone-bishop III, 0 totem III, 2 totem III"} {
		v := watch(t, fightOf(t, 3, graveTeam, enemies, "legion"))
		var want [2]int64
		for side, sources := range v.fight.log.Recap().Sources {
			for _, source := range sources {
				want[side] += int64(source.Damage)
			}
		}
		for _, table := range v.recap.Tables {
			var dealt [2]int64
			for side, rows := range table.Rows {
				for _, row := range rows {
					dealt[side] += row.Amounts[0]
				}
			}
			if dealt != want || want[combat.Second] == 0 {
				t.Errorf("%s adds up to %v, want %v", table.Title, dealt, want)
			}
		}
	}
}

func TestTheRecapSaysWhichMarkNeverFired(t *testing.T) {
	v := watch(t, fightOf(t, 1, "1 gnasher III shed-skin", "1 gloomfang I"))
	v.click(t, "skip")
	v.click(t, "recap:1")
	expect(t, v.Stage, "Never fired Shed Skin")
}

func TestABusyBattleFitsInALongerLanguage(t *testing.T) {
	for _, language := range []msg.Language{catalogue.English(), catalogue.Pseudo()} {
		v := watch(t, fightOf(t, 3, graveTeam, emberTeam+", 4 mirror-queen III gloom", "legion", "martyr"))
		v.SetLanguage(language)
		check := func(where string) {
			t.Helper()
			for _, fault := range v.Faults() {
				t.Errorf("%s: %s", where, fault)
			}
		}
		for at := entranceTime / 2; at < v.timeline.end; at += v.timeline.end / 12 {
			v.seek(at)
			check(at.String())
		}
		v.click(t, "skip")
		for tab := range 3 {
			v.click(t, kit.Nth("recap", tab))
			check(fmt.Sprint("tab ", tab))
		}
	}
}
