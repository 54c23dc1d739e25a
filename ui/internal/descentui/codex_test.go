package descentui_test

import (
	"fmt"
	"strings"
	"testing"

	"emberdeep/app"
	assets "emberdeep/assets/descent"
	"emberdeep/game/descent"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/content"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/profile"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

// readCodex returns all that the Descent's codex says, with each entry chosen in turn.
func readCodex(t *testing.T, d *uitest.Driver) string {
	var all strings.Builder
	d.Click("codex")
	for page := 1; d.Has(kit.Nth("codex-page", page)); page++ {
		d.Click(kit.Nth("codex-page", page))
		all.WriteString(d.Text())
		for _, id := range d.Controls() {
			if strings.HasPrefix(string(id), "entry:") {
				d.Click(id)
				expectNoFaults(t, d)
				all.WriteString(d.Text())
			}
		}
	}
	return all.String()
}

func TestTheCodexHasEveryRuleInFullAndThePlayersRecord(t *testing.T) {
	d, set := uitest.Open(t, app.Config{Dir: t.TempDir()}), assets.V1()
	mark, form, boss := set.Marks[0].ID, set.Types[0].Forms[0].ID, set.Bosses[0].ID
	d.App.Profile().Add(profile.Entry{ID: "runs", Result: mode.Result{Tallies: mode.Tallies{
		descent.MarkFielded.Of(mark): 7, descent.MarkWon.Of(mark): 2, descent.FormFielded.Of(form): 5, descent.BossMet.Of(boss): 4, descent.BossBeaten.Of(boss): 3,
	}}})
	wanted := []msg.Words{
		msg.Text("in 7 runs. It was there at 2 victories."), msg.Text("in 5 runs. It was there at 0 victories."), msg.Text("in 4 runs, and beaten it in 3."),
		msg.Text(fmt.Sprint("Marks that have won a Descent: 1 of ", len(set.Marks))),
	}
	want := func(name msg.Words, sentences ...msg.Message) {
		wanted = append(wanted, name)
		for _, sentence := range sentences {
			wanted = append(wanted, sentence)
		}
	}
	for _, kind := range set.Types {
		for _, body := range append([]*content.Body{&kind.Body}, kind.Forms...) {
			want(body.Name, msg.New(body.Lore))
		}
	}
	for _, mark := range set.Marks {
		want(mark.Name, ability.DescribeAll(mark.Abilities, ability.Wearer{})...)
	}
	for _, house := range set.Houses {
		for _, bonus := range house.Bonuses {
			want(house.Name, bonus.Describe(0)...)
		}
	}
	for status := range ability.StatusCount {
		want(status.Name(), status.Describe())
	}
	for _, pact := range set.Pacts {
		want(pact.Name, append(pact.Gift.Describe(0), pact.Price.Describe(0)...)...)
	}
	for _, room := range set.Rooms {
		want(room.Name, msg.New(room.Lore))
	}
	for _, boss := range set.Bosses {
		want(boss.Name, msg.New(boss.Advice))
	}
	for _, band := range set.Warbands {
		want(band.Name, msg.New(band.Lore))
	}
	for _, list := range [][]*content.Modifier{set.Depths, set.Omens} {
		for _, rule := range list {
			want(rule.Name, rule.Describe(0)...)
		}
	}

	said := readCodex(t, d)
	for _, words := range wanted {
		if text := words.In(msg.English{}); !strings.Contains(said, text) {
			t.Errorf("the codex does not say %q", text)
		}
	}
}
