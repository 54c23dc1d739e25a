package descentui_test

import (
	"fmt"
	"strings"
	"testing"

	"emberdeep/app"
	"emberdeep/app/teams"
	"emberdeep/assets"
	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/pit"
	"emberdeep/ui/internal/kit"
	"emberdeep/ui/internal/uitest"
)

// inThePit returns a player who has won the Descent, in the last league.
func inThePit(t *testing.T) *uitest.Driver {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	d.WinDescent()
	d.Await("enter", "pit")
	return d
}

func lastTeam(d *uitest.Driver) pit.Team {
	own, err := teams.Read(d.App.Game, d.App.Saves, pit.Leagues)()
	d.Must(err)
	return own[0].Team
}

func expectShare(d *uitest.Driver, team pit.Team) {
	rules := assets.LatestPit()
	_, score := new(pit.Referee).Against(rules.Contender(team), rules.Field(rules.ShippedIn(team.Act)))
	d.Expect(fmt.Sprintf("Wins %d of %d bouts", score.Wins, score.Bouts))
}

func TestAFormationIsTriedAgainstTheFieldAndKeptOnlyWhenAsked(t *testing.T) {
	d := inThePit(t)
	team := lastTeam(d)
	expectShare(d, team)
	from := team.Demons[0].Place
	to := 1 + (from+5)%9
	moved := team.Move(from, to)
	d.Drag(kit.Nth("slot", from-1), kit.Nth("slot", to-1))
	if expectShare(d, moved); lastTeam(d).Demons[0].Place != from {
		t.Error("a trial was kept")
	}

	d.Await("enter-team")
	d.Restart()
	d.Await("enter", "pit")
	if expectShare(d, moved); lastTeam(d).Demons[0].Place != to {
		t.Error("the formation was not kept")
	}
}

func TestBothBoutsOfAMatchAreWatchedToTheEndThatIsListed(t *testing.T) {
	d := inThePit(t)
	rules := assets.LatestPit()
	matches, _ := new(pit.Referee).Against(rules.Contender(lastTeam(d)), rules.Field(rules.ShippedIn(pit.Leagues)))
	best := pit.BestFirst(matches)[0]
	d.Click("order:1", "match:0")
	d.Expect(rules.ShippedIn(pit.Leagues)[best].Name)
	for side, won := range matches[best].Won {
		d.Click(kit.Nth("bout", side), "skip")
		d.Expect(map[bool]string{true: "Won in", false: "Lost in"}[won])
		d.Click("continue")
	}
}

func TestAFriendsCodeIsFoughtInItsOwnLeagueAndNeverPredicted(t *testing.T) {
	d := inThePit(t)
	rules := assets.LatestPit()
	code := string(rules.Code(rules.ShippedIn(1)[0].Team))
	d.Click("friend")
	d.Fill("code", code[1:])
	d.Await("meet")
	d.Expect("has a mistake in it")
	d.Fill("code", " "+strings.ToLower(code))
	d.Await("meet")
	unfought := func(want int) {
		t.Helper()
		if got := strings.Count(d.Text(), "Not yet fought"); got != want {
			t.Errorf("%d bouts are unfought, want %d", got, want)
		}
	}
	unfought(2)
	d.Click("bout:0", "skip", "continue")
	unfought(1)
	d.Click("back")
	own, err := teams.Read(d.App.Game, d.App.Saves, 1)()
	d.Must(err)
	d.Expect(fmt.Sprintf("%d teams.", len(rules.ShippedIn(1))+len(own)), string(rules.State(own[0].Team).Body(own[0].Team.Demons[0]).Name))
}

func TestAVictoryOffersOneMoreFightThatChangesNothing(t *testing.T) {
	d := uitest.Open(t, app.Config{Dir: t.TempDir()})
	d.WinDescent()
	d.Click("enter", "begin")
	d.DescendTo(content.FloorCount, descent.Victorious)
	d.Click("go-home")
	xp := d.App.Profile().XP()
	d.Await("honour")
	d.Expect("your own best team")
	d.Click("bout:0", "skip", "continue", "back")
	if d.Expect("The Ember is home"); d.App.Profile().XP() != xp {
		t.Error("the fight was paid")
	}
}
