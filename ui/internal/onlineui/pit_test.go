package onlineui_test

import (
	"fmt"
	"testing"

	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/pit"
	"emberdeep/sync/client"
)

func TestATeamEntersAServersPitWhoseChampionAwaitsTheNextVictor(t *testing.T) {
	d, l, address := signedIn(t)
	l.down.Store(true) // so the run has yet to reach the server when the Pit is opened
	d.WinDescent()
	d.Loop.Finish()
	l.down.Store(false)
	d.Await("enter", "pit")
	d.Expect("The season to", "Enter this team")
	d.Await("enter-team")
	d.Expect("Entered at rank", "Your entry")

	server, err := client.New(address, client.Options{})
	d.Must(err)
	defer server.Close()
	table, err := server.PitTable(t.Context(), pit.Leagues, "")
	d.Must(err)
	for _, e := range table.Teams {
		if !e.Shipped {
			d.Expect(fmt.Sprintf("Wins %d of %d bouts", e.Wins, e.Bouts), fmt.Sprintf("Entered at rank %d,", e.Rank))
		}
	}

	l.down.Store(true)
	d.Await("league:0")
	d.Expect("On this machine")
	l.down.Store(false)

	d.Click("back", "begin")
	d.DescendTo(content.FloorCount, descent.Victorious)
	d.Await("go-home", "honour")
	d.Expect(table.Teams[0].Username, "leads the server's last league")
}
