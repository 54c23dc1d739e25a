package narrate_test

import (
	"slices"
	"strings"
	"testing"

	"emberdeep/assets/narrate"
	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
	"emberdeep/game/wilds/wildsbot"
)

func start(t *testing.T, seed dice.Seed) *wilds.Run {
	run, err := wilds.Versions()[1].Start(mode.Setup{Kind: mode.Standard, Seed: seed})
	if err != nil {
		t.Fatal(err)
	}
	return run.(*wilds.Run)
}

// With -v, this prints a life to read.
func TestAWholeLifeIsTold(t *testing.T) {
	run := start(t, "TALE")
	w, h, player := run.World(), run.Hero(), wildsbot.All()[2].New("TALE")
	silent := []string{"class_chosen", "moved", "mended", "faded", "asked", "declined", "intended"}
	var told []narrate.Line
	for h.Stage != wilds.Dead {
		events, err := run.Apply(player.Choose(run.View(), mode.Loadout{}), mode.Loadout{})
		if err != nil {
			t.Fatal(err)
		}
		for _, e := range events {
			lines := narrate.Event(w, h, e.(wilds.Event))
			if len(lines) == 0 && !slices.Contains(silent, e.EventName()) {
				t.Fatalf("%+v has no words", e)
			}
			told = append(told, lines...)
		}
	}
	story := narrate.Story(h)
	if len(story) != len(h.Story)+2 || len(story) < 5 {
		t.Errorf("the story is %v", story)
	}
	for _, l := range slices.Concat(told, story, narrate.Look(w, h), narrate.Inspect(w, h), narrate.Equipment(h), narrate.Mind(h)) {
		if text := l.In(msg.English{}); text == "" || strings.Contains(text, "%s") || strings.Contains(text, "%!") {
			t.Fatalf("a broken line: %q", text)
		} else if testing.Verbose() {
			t.Log(text)
		}
	}
}

func TestProseFraysButNumbersDoNot(t *testing.T) {
	run := start(t, "FRAY")
	reader := *run.Hero()
	last := -1
	for _, reader.Sanity = range []int{100, 40, 20, 0} {
		frayed := 0
		for tick := range wilds.Ticks(200) {
			e := wilds.Attacked{
				Scene:   wilds.Scene{Hero: reader.Name, Tick: tick, Audience: []wilds.Name{reader.Name}},
				Monster: wilds.Monster{Species: "straw-man", Level: 1},
				Blow:    wilds.Blow{Attack: wilds.D20{Die: 14, Bonus: 3, Target: 12}, Verdict: wilds.Hit, Damage: 7},
			}
			l := narrate.Event(run.World(), &reader, e)[0]
			if !strings.HasSuffix(l.In(msg.English{}), ". 7 damage. (14+3 vs 12)") {
				t.Fatalf("got %q", l)
			}
			if l[0].Tone == narrate.Uncanny {
				frayed++
			}
		}
		if frayed <= last || reader.Sanity == 100 && frayed > 0 {
			t.Errorf("%d lines frayed at sanity %d, after %d", frayed, reader.Sanity, last)
		}
		last = frayed
	}
}

func TestOthersAreToldInTheThirdPerson(t *testing.T) {
	run := start(t, "OTHERS")
	scene := wilds.Scene{Hero: "Bo", Audience: []wilds.Name{wilds.Wanderer}}
	for want, e := range map[string]wilds.Event{
		"Bo is feeling rested.":   wilds.Healed{Scene: scene},
		"Bo leaves, going north.": wilds.Departed{Scene: scene, Heading: land.Heading{Y: -1}},
		"Bo leaves the Wilds.":    wilds.Departed{Scene: scene},
		"Bo shouts: ho":           wilds.Spoke{Scene: scene, Text: "ho", Shout: true},
		"Bo tells Cy: psst":       wilds.Spoke{Scene: scene, Text: "psst", To: "Cy"},
		"Bo arrives.":             wilds.Arrived{Scene: scene},
		"Bo: 100% @ you":          wilds.Spoke{Scene: scene, Text: "100% @ you"},
		"* Bo waves":              wilds.Spoke{Scene: scene, Text: "waves", Emote: true},
		"":                        wilds.Spoke{Scene: wilds.Scene{Hero: "Bo"}, Text: "elsewhere"},
	} {
		got := ""
		for _, l := range narrate.Event(run.World(), run.Hero(), e) {
			got += l.In(msg.English{})
		}
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAComparisonMarksUpgradesAndDowngrades(t *testing.T) {
	h := *start(t, "COMPARE").Hero()
	h.Gear = wilds.Gear{{Template: "felt-hood", Tier: 1, Bonuses: wilds.Bonuses{AC: 1, Attack: 1}}}
	var got []string
	for _, c := range narrate.Compare(&h, wilds.Item{Template: "felt-hood", Tier: 1, Bonuses: wilds.Bonuses{AC: 1, Damage: 1}}) {
		got = append(got, msg.New("%s: %s to %s %s", c.Name, c.Old, c.New, c.Tone).String())
	}
	want := []string{"AC: 11 to 11 ", "Attack: +3 to +2 bad", "Damage: 1d8 to 1d8+1 good", "Defense: 0 to 0 ", "Gear score: 7 to 7 "}
	if !slices.Equal(got, want) {
		t.Errorf("got %+v", got)
	}
}

// backwards is a language that names the one who is hit first.
type backwards struct{ msg.English }

func (backwards) Text(text msg.Text) string {
	return strings.Replace(string(text), "%s misses the %s.", "The %[2]s eludes %[1]s.", 1)
}

func TestNamesKeepTheirTonesWhenATranslationReordersThem(t *testing.T) {
	run := start(t, "ORDER")
	missed := wilds.Attacked{
		Scene:   wilds.Scene{Hero: "Bo", Audience: []wilds.Name{wilds.Wanderer}},
		Monster: wilds.Monster{Species: "straw-man"}, Blow: wilds.Blow{Verdict: wilds.Miss},
	}
	got := narrate.Event(run.World(), run.Hero(), missed)[0].Spans(backwards{})
	want := []narrate.Span{
		{Text: "The ", Tone: narrate.Faint}, {Text: "Straw Man", Tone: narrate.Foe}, {Text: " eludes ", Tone: narrate.Faint},
		{Text: "Bo", Tone: narrate.Person}, {Text: ".", Tone: narrate.Faint},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestLosingTheInitiativeGivesEachSideItsOwnNumber(t *testing.T) {
	run := start(t, "SLOW")
	e := wilds.Joined{Scene: wilds.Scene{Hero: wilds.Wanderer, Audience: []wilds.Name{wilds.Wanderer}}, Initiative: 3, Against: 17}
	if got := narrate.Event(run.World(), run.Hero(), e)[0].In(msg.English{}); got != "It is the quicker. (initiative 17 to your 3)" {
		t.Errorf("got %q", got)
	}
}

func TestABoardShowsAsPlayingOnlyThoseInTheWorld(t *testing.T) {
	lives := []wilds.LifeSummary{{Name: wilds.Wanderer, Alive: true}, {Name: "Away", Alive: true}, {Name: "Dead"}}
	lines := narrate.Board(start(t, "BOARD").World(), wilds.TopBoard, lives)
	for i, want := range []string{"● Wanderer", "○ Away", "✗ Dead"} {
		if got := lines[1+i].In(msg.English{}); !strings.Contains(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
