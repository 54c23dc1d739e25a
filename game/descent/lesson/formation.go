package lesson

import (
	"slices"

	"emberdeep/game/descent"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
)

// faults returns what is plainly wrong with a formation: its warnings, and each rear demon that leads its lane.
func faults(s *descent.State) (all []msg.Message) {
	for _, w := range s.Warnings() {
		all = append(all, w.Text)
	}
	var led []int
	for _, d := range descent.InCellOrder(s.Team) {
		lane, body := d.Place.Cell().Lane(), s.Body(d)
		if !slices.Contains(led, lane) && !body.Front {
			all = append(all, msg.New("%s belongs at the rear, and nobody stands ahead of it.", body.Name))
		}
		led = append(led, lane)
	}
	return all
}

// mend returns the one move on or onto the field that leaves the fewest faults, if any leaves fewer.
func mend(s *descent.State) (step Step, found bool) {
	before := faults(s)
	fewest := len(before)
	for _, c := range s.Options(descent.DoPlace, mode.Loadout{}) {
		next, _ := s.Try(c, mode.Loadout{})
		after := faults(next)
		if len(after) >= fewest || slices.ContainsFunc(s.Team, func(d descent.Demon) bool { return d.Fielded() && !demonOf(next, d.ID).Fielded() }) {
			continue
		}
		for _, fault := range before {
			if occurrences(after, fault) < occurrences(before, fault) {
				step, found, fewest = Step{c, fault}, true, len(after)
				break
			}
		}
	}
	return step, found
}

func occurrences(all []msg.Message, one msg.Message) (n int) {
	for _, m := range all {
		if m.String() == one.String() {
			n++
		}
	}
	return n
}
