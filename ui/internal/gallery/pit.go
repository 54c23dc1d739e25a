package main

import (
	"time"

	"emberdeep/assets"
	"emberdeep/game/descent"
	"emberdeep/game/descent/content"
	"emberdeep/game/pit"
	"emberdeep/ui/internal/uitest"
)

// pitTour is the Pit on one machine, first with no team and then after a victory.
func pitTour(d *uitest.Driver, shot func(string)) {
	d.Await("enter", "pit")
	shot("newcomer")
	d.Click("rank:0")
	shot("stranger")
	d.Click("back", "back", "back")

	d.WinDescent()
	d.Wait(5 * time.Second)
	d.Await("enter", "pit")
	shot("league")
	d.Click("match:0")
	shot("match")
	d.Click("bout:1")
	d.Wait(3 * time.Second)
	shot("bout")
	d.Click("skip")
	d.Wait(time.Second)
	shot("recap")
	d.Click("continue", "back", "friend", "meet")
	shot("code")
	rules := assets.LatestPit()
	d.Fill("code", string(rules.Code(rules.ShippedIn(pit.Leagues - 1)[0].Team)))
	d.Await("meet")
	shot("friend")

	d.Click("back", "back", "begin")
	d.DescendTo(content.FloorCount, descent.Victorious)
	d.Click("go-home")
	d.Wait(5 * time.Second)
	shot("victory")
	d.Await("honour")
	shot("honour")
}
