package command_test

import (
	"slices"
	"strings"
	"testing"

	"emberdeep/assets/narrate"
	"emberdeep/game/msg"
	"emberdeep/game/wilds"
	"emberdeep/game/wilds/command"
)

func TestParse(t *testing.T) {
	acting := func(c wilds.Choice) command.Command { return command.Command{Choice: c} }
	for line, want := range map[string]command.Command{
		"  ":               {},
		"well  met":        acting(wilds.Choice{Do: wilds.DoSay, Text: "well met"}),
		"//shrug":          acting(wilds.Choice{Do: wilds.DoSay, Text: "/shrug"}),
		"/me Peers about":  acting(wilds.Choice{Do: wilds.DoEmote, Text: "Peers about"}),
		" /ATTACK\r\n":     acting(wilds.Choice{Do: wilds.DoAttack}),
		"/fl":              acting(wilds.Choice{Do: wilds.DoFlee}),
		"/loot 2":          acting(wilds.Choice{Do: wilds.DoLoot, Corpse: 2}),
		"/reforge\tWeapon": acting(wilds.Choice{Do: wilds.DoReforge, Slot: wilds.Weapon}),
		"/sanity":          {View: command.Mind},
		"/inspect Bo":      {View: command.Inspect, Subject: "Bo"},
		"/leaderboard":     {View: command.Leaderboard, Board: wilds.TopBoard},
		"/leaderboard me":  {View: command.Leaderboard, Board: wilds.OwnBoard},
		"/help /fle":       {View: command.Help, Subject: "flee"},
		"/quit":            {View: command.Quit},
	} {
		if got, err := command.Parse(line); got != want || err != nil {
			t.Errorf("%q: got %+v (%v)", line, got, err)
		}
	}
	for line, cause := range map[string]string{
		"/": "/help", "/dance": "no command /dance", "/auto": "/autoattack, /autodefend", "/ret": "in full", "/me": "/me <message>",
		"/reforge hat": "weapon, head", "/loot -1": "/loot [corpse]", "/flee now": "as /flee", "/leaderboard all": "top|recent|me",
		strings.Repeat("a", command.MaxLine+1): "at most",
	} {
		if _, err := command.Parse(line); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.20q: got %v, want %q", line, err, cause)
		}
	}
}

func pair(t *testing.T) (*wilds.World, *wilds.Hero) {
	w, err := wilds.RestoreWorld("PAIR", wilds.Settings{Shared: true}, 0, nil)
	for _, name := range []wilds.Name{"Ada", "Bo"} {
		if err == nil {
			err = w.Join(name)
		}
		for _, c := range []wilds.Choice{{Do: wilds.DoClass, Class: wilds.Seer}, {Do: wilds.DoPoints, Points: wilds.Scores{WIS: 4}}} {
			if err == nil {
				_, err = w.Act(name, c)
			}
		}
	}
	if err != nil {
		t.Fatal(err)
	}
	return w, w.Hero("Ada")
}

func TestComplete(t *testing.T) {
	w, h := pair(t)
	for typed, want := range map[string][]string{
		"/LO": {"/look", "/loot"}, "/re": {"/reforge "}, "/lead r": {"/leaderboard recent"}, "/inspect ": {"/inspect Bo"}, "lo": nil, "//": nil,
	} {
		var got []string
		for _, s := range command.Complete(w, h, typed) {
			got = append(got, s.Line)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %q, want %q", typed, got, want)
		}
	}
}

func TestAnswer(t *testing.T) {
	w, h := pair(t)
	for line, want := range map[string]string{
		"/look": "Campfire. Nothing", "/inspect bo": "Gear score 0", "/inspect Cy": "Nobody called Cy", "/inspect": "nothing here",
		"/character": "WIS 14 (+2)", "/equipment": "No weapon", "/mind": "120/120 (100%): Normal", "/who": "Bo, level 1 Seer (here)",
		"/help": "/greed", "/help flee": "free blow",
	} {
		c, err := command.Parse(line)
		var got string
		for _, l := range narrate.Answer(w, h, c) {
			got += l.In(msg.English{}) + "\n"
		}
		if err != nil || !strings.Contains(got, want) {
			t.Errorf("%s: got %q (%v), want %q", line, got, err, want)
		}
	}
}

// Whatever is typed, nothing panics and nothing unprintable comes back.
func FuzzCommands(f *testing.F) {
	for _, line := range []string{"/me \x1b[31mbleeds", "//", "/inspect \x00%s", "/loot 99999999999", "/help he", "/\xff", "\u202e/quit"} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		w, h := pair(t)
		var shown []string
		for _, s := range command.Complete(w, h, typed) {
			shown = append(shown, s.Line)
		}
		c, err := command.Parse(typed)
		if c.Acts() && c.View != "" {
			t.Fatalf("%+v both acts and shows", c)
		}
		if c.Acts() {
			_, err = w.Act(h.Name, c.Choice)
		}
		if err != nil {
			shown = append(shown, err.Error())
		}
		for _, l := range narrate.Answer(w, h, c) {
			shown = append(shown, l.In(msg.English{}))
		}
		for _, text := range append(shown, c.Choice.Text) {
			if wilds.Printable(text) != strings.Join(strings.Fields(text), " ") || strings.ContainsAny(text, "\r\n\t") {
				t.Fatalf("%q shows %q", typed, text)
			}
		}
	})
}
