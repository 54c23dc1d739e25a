package uitest

import (
	"strings"
	"time"

	"emberdeep/game/descent"
	"emberdeep/game/descent/lesson"
	"emberdeep/ui/internal/kit"
)

// FollowCoach does what the Descent's lesson shows next: it presses the ringed control, or drags from one ring to the other.
func (d *Driver) FollowCoach() {
	d.t.Helper()
	var ringed []kit.ID
	for _, id := range d.Controls() {
		if target, found := strings.CutPrefix(string(id), "ring:"); found {
			ringed = append(ringed, kit.ID(target))
		}
	}
	for _, id := range []kit.ID{"read", "arrive", "skip", "continue", "yes"} {
		if d.Has(id) {
			ringed = []kit.ID{id}
			break
		}
	}
	switch {
	case len(ringed) == 0:
		d.t.Fatalf("nothing is ringed on a screen that says %q", d.Lines())
	case strings.HasPrefix(string(ringed[0]), "bench:") && lesson.Next(&d.Descent().State).Choice.Do == descent.DoFeed:
		d.Click(ringed[0])
		d.Hover(ringed[1])
		d.Press("E")
	case len(ringed) == 2 && ringed[1] != "extract":
		d.Drag(ringed[0], ringed[1])
	default:
		d.Click(ringed[0])
	}
	d.Wait(500 * time.Millisecond)
}
