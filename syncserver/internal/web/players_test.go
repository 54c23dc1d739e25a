package web_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"emberdeep/assets"
	descentfiles "emberdeep/assets/descent"
	"emberdeep/game/descent"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/content"
	"emberdeep/game/dungeon"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/replay"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/playtest"
	"emberdeep/syncserver/servertest"
)

// ranksIn returns the rank of each row of a page, by name.
func ranksIn(page reply) map[string]string {
	ranks := map[string]string{}
	for _, row := range regexp.MustCompile(`id="row-([^"]+)" class="rank-(\d+)"`).FindAllStringSubmatch(page.source, -1) {
		ranks[row[1]] = row[2]
	}
	return ranks
}

func TestPlayersPastTheHundredthCanBeFound(t *testing.T) {
	s := servertest.Start(t, servertest.Options{})
	v := newVisitor(t, s)
	apitest.Register(t, s.URL, "Idle")
	for i := range 103 { // 101 tie for first, and two for last
		name := fmt.Sprint("Delver", i)
		m := playtest.NewMachine(t, name)
		run := m.Abandon(m.Header(dungeon.ID, ""))
		if i < 101 {
			run = m.Delve(1)
		}
		apitest.Register(t, s.URL, name).Accept(run)
	}
	for _, list := range []string{"/rankings", "/boards/dungeon"} {
		first := ranksIn(v.get(list).want(200, `href="`+list+`?page=2"`))
		second := ranksIn(v.get(list+"?page=2").want(200, "Previous").lacks("Next →", "Idle"))
		if len(first) != 100 || len(second) != 3 {
			t.Fatalf("%s has %d rows, and then %v", list, len(first), second)
		}
		for name, rank := range second {
			if want := map[bool]string{true: "102", false: "1"}[name == "Delver101" || name == "Delver102"]; rank != want || first[name] != "" {
				t.Errorf("%s: %s is %s on page 2, want %s, and %q on page 1", list, name, rank, want, first[name])
			}
		}
	}
	v.get("/players?q=+VER102").want(200, `href="/players/Delver102"`).lacks("Delver101")
	v.get("/players?q=delver").want(200, "/players?page=2&q=delver")
	v.get("/players?q=idle").want(200, "Nobody who has played")
	v.get("/players/delver99").want(200, "/boards/dungeon#row-Delver99")
	v.get("/players/delver100").want(200, "/boards/dungeon?page=2#row-Delver100")
}

func TestADailysRunSaysWhyItIsHiddenUntilItsDayIsOver(t *testing.T) {
	clock := servertest.NewClock(time.Date(2027, 3, 14, 12, 0, 0, 0, time.UTC))
	s := servertest.Start(t, servertest.Options{Now: clock.Now})
	ada, v := apitest.Register(t, s.URL, "Ada"), newVisitor(t, s)
	ada.StartDaily(descent.ID).Choose(descent.Choice{Do: mode.Abandon})
	path := "/runs/" + string(ada.Board(api.BoardName{Mode: descent.ID, Day: api.Today}).Me.Run)

	v.get(path).want(200, "after midnight UTC").lacks("The draft", "/replay")
	if refusal := v.get(path+"/replay").want(403, "once that day is over"); refusal.header.Get("Content-Disposition") != "" {
		t.Error("the refusal would be saved, and not shown")
	}
	clock.Advance(12 * time.Hour)
	v.get(path).want(200, "The draft").want(200, "Ada-descent-2027-03-14.emberreplay")
	file := v.get(path + "/replay")
	if got := file.header.Get("Content-Disposition"); got != "attachment; filename=Ada-descent-2027-03-14.emberreplay" {
		t.Errorf("the replay comes as %q", got)
	}
	must(replay.Load(assets.Rulebook(), must(replay.Read(strings.NewReader(file.source)))))
}

func TestPicksCountEachRunOnceAndLeaveWithTheirAccount(t *testing.T) {
	s := servertest.Start(t, servertest.Options{AllowBots: true})
	ada, m, v := apitest.Register(t, s.URL, "Ada"), playtest.NewMachine(t, "Ada"), newVisitor(t, s)
	var runs []playtest.Upload
	for range 4 {
		runs = append(runs, m.Try(m.Header(descent.ID, ""), 0))
	}
	byBot := m.Header(descent.ID, "")
	byBot.Bot = "builder"
	ada.Accept(runs...)
	ada.Accept(runs[0], m.Try(byBot, 0), m.Abandon(m.Header(descent.ID, "")), m.Delve(1))

	page := v.get("/picks").want(200, "<strong>4</strong> Descents by people")
	for _, mark := range descentfiles.V1().Marks {
		var taken, won int
		for _, run := range runs {
			if run.Tallies[descent.MarkFielded.Of(mark.ID)] > 0 {
				if taken++; run.Outcome == mode.Victory {
					won++
				}
			}
		}
		want := fmt.Sprintf("%d %d%% –", taken, 25*taken)
		if taken > 0 {
			want = fmt.Sprintf("%d %d%% %.0f%%", taken, 25*taken, 100*float64(won)/float64(taken))
		}
		_, row, _ := strings.Cut(page.source, "#"+string(mark.ID)+`"`)
		_, row, _ = strings.Cut(row, "</th>")
		row, _, _ = strings.Cut(row, "</tr>")
		if got := strings.Join(strings.Fields(regexp.MustCompile(`<[^>]*>`).ReplaceAllString(row, " ")), " "); got != want {
			t.Errorf("%s shows %q, want %q", mark.ID, got, want)
		}
	}
	v.get("/picks?by=bots").want(200, "<strong>1</strong> Descent by bots")
	ada.Expect("", api.RouteDelete, api.Deletion{Username: "Ada", Password: apitest.Password})
	v.get("/picks").want(200, "No Descent has reached")
}

func TestTheCodexHasEveryRule(t *testing.T) {
	v, set := newVisitor(t, servertest.Start(t, servertest.Options{})), descentfiles.V1()
	want := func(page reply, label content.Label, rules []msg.Message) {
		page.want(200, `id="`+string(label.ID)+`"`).want(200, string(label.Name))
		for _, rule := range rules {
			page.want(200, rule.String())
		}
	}
	marks, pacts, depths := v.get("/codex/marks"), v.get("/codex/pacts"), v.get("/codex/depths")
	for _, mark := range set.Marks {
		want(marks, mark.Label, ability.DescribeAll(mark.Abilities, ability.Wearer{}))
	}
	for _, pact := range set.Pacts {
		want(pacts, pact.Label, append(pact.Gift.Describe(0), pact.Price.Describe(0)...))
	}
	for _, rule := range slices.Concat(set.Omens, set.Depths) {
		want(depths, rule.Label, rule.Describe(0))
	}
}
