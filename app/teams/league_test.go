package teams_test

import (
	"testing"

	"emberdeep/app/teams"
	"emberdeep/assets"
	"emberdeep/game/pit"
	"emberdeep/game/profile"
)

func TestOfflineTheChampionIsThePlayersOwnBestOrElseTheBots(t *testing.T) {
	rules := assets.LatestPit()
	bots := teams.Offline(rules, 1, nil)
	if champion, _ := bots.Champion(); champion.Name != bots.Table[0].Name || champion.Bot == "" {
		t.Errorf("with no team, the champion is %+v", champion)
	}
	middling, last := bots.Table[len(bots.Table)/2].Team, bots.Table[len(bots.Table)-1].Team
	league := teams.Offline(rules, 1, []teams.Own{
		{Team: last, Run: profile.Entry{ID: "last"}, Rules: rules.Version},
		{Team: middling, Run: profile.Entry{ID: "middling"}, Rules: rules.Version},
		{Team: bots.Table[0].Team, Run: profile.Entry{ID: "under other rules"}, Rules: rules.Version + 1},
	})
	if champion, _ := league.Champion(); champion.Run != "middling" || len(league.Opponents("last")) != len(bots.Table)+1 {
		t.Errorf("the champion is %q, among %d", champion.Run, league.Entries)
	}
}

func TestAnEntryIsAmongThePlayersTeamsAsItWasEntered(t *testing.T) {
	rules := assets.LatestPit()
	team := rules.ShippedIn(1)[0].Team
	moved := team.Move(team.Demons[0].Place, 1+team.Demons[0].Place%9)
	for _, own := range [][]teams.Own{nil, {{Team: team, Run: profile.Entry{ID: "run"}}}} {
		league := teams.League{Rules: rules, Own: own}
		league.SetEntry(pit.Standing{Entrant: pit.Entrant{Run: "run", Team: moved}, Rank: 500})
		if found, _ := league.Find("run"); len(league.Own) != 1 || rules.Code(found.Team) != rules.Code(moved) || league.StandingOf("run").Rank != 500 {
			t.Errorf("the player has %+v", league.Own)
		}
	}
}

func TestThePlayersTeamsComeBestFirstWithTheirScores(t *testing.T) {
	rules := assets.LatestPit()
	table := rules.Table(rules.ShippedIn(1))
	own := []teams.Own{
		{Team: table[len(table)-1].Team, Run: profile.Entry{ID: "weak"}, Rules: rules.Version},
		{Team: table[0].Team, Run: profile.Entry{ID: "strong"}, Rules: rules.Version},
	}
	online := teams.League{Rules: rules, Own: teams.Under(rules, own), Field: rules.ShippedIn(1)}
	online.RateOwn()
	for _, league := range []teams.League{online, teams.Offline(rules, 1, own)} {
		best := league.Own[0]
		_, want := new(pit.Referee).Against(rules.Contender(best.Team), rules.Field(league.Opponents(best.Run.ID)))
		if best.Run.ID != "strong" || best.Score != want {
			t.Errorf("the first is %s with %+v, want strong with %+v", best.Run.ID, best.Score, want)
		}
	}
}
