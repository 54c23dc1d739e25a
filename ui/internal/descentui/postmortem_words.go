package descentui

import (
	"slices"

	"emberdeep/assets/art"
	"emberdeep/game/descent"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/hindsight"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// step is one thing to do on the way to a win.
type step struct {
	text  msg.Words
	about []descent.DemonID
}

// causesOf says how near a lost battle was, and what decided it.
func causesOf(log *combat.Log) msg.Words {
	summed := log.Recap()
	said := []msg.Message{msg.New("The enemies had %d%% of their health left.", max(1, (log.Left[combat.Second]+5)/10))}
	var all int
	for _, part := range summed.Sources[combat.Second] {
		all += part.Damage
	}
	if all > 0 {
		worst := summed.Sources[combat.Second][0]
		said = append(said, msg.New("%s hurt you most, with %d%% of their damage.", sourceName(worst.Source), (100*worst.Damage+all/2)/all))
	}
	first := -1
	for id, unit := range log.Units {
		if died := summed.Units[id].DiedAt; unit.Side == combat.First && unit.Summoner == combat.Nobody && died >= 0 && (first < 0 || died < summed.Units[first].DiedAt) {
			first = id
		}
	}
	if first >= 0 {
		said = append(said, msg.New("Your %s fell first, at %s s.", log.Units[first].Body.Name, seconds(summed.Units[first].DiedAt)))
	}
	return msg.Join(" ", said...)
}

// advice is what there is to say of an alternative that wins nothing.
func (p *postmortem) advice() []kit.TipLine {
	door := p.lost.Chosen()
	lines := []kit.TipLine{line("", kit.Ash, planOf(p.lost, door))}
	if door.Kind == descent.BossDoor {
		lines = append(lines, line(art.IconEye, kit.Gold, p.lost.Set.Boss(p.lost.Act.Boss).Advice))
	} else if p.nearest() < 0 {
		lines = append(lines, line(art.IconEye, kit.Gold, msg.Text("The team had fallen behind. Feed a few demons their own type, and gather the marks of one house.")))
	}
	return append(lines, line(art.IconDice, kit.Ash, msg.Count(p.battles,
		"%d battle was tried, with the same dice. A rarer way may have been missed.", "%d battles were tried, with the same dice. A rarer way may have been missed.")))
}

// alternatives puts a finding about a run's last fight into words: the formation, each other door, and then the spoils.
func (l library) alternatives(run *descent.Run, finding hindsight.Finding) []alternative {
	lost := run.BeforeFight
	formation := alternative{icon: art.IconCards, title: msg.Text("Another formation"), verdict: msg.Text("None that was tried wins"), sameFight: true}
	if way := finding.Formation; way != nil {
		formation.win, formation.steps = way.State, movesBetween(lost, way.State)
		formation.verdict = msg.Count(len(formation.steps), "Wins, with %d change", "Wins, with %d changes")
	}
	all := []alternative{formation}

	for _, other := range finding.Doors {
		name := lost.Name(lost.Doors[other.Number-1])
		door := alternative{icon: art.IconDoor, title: name, verdict: msg.New("Door %d: no formation that was tried wins", other.Number)}
		if way := other.Way; way != nil {
			moves := movesBetween(lost, way.State)
			door.win, door.steps = way.State, append([]step{{text: msg.New("Choose door %d: %s.", other.Number, name)}}, moves...)
			if door.verdict = msg.New("Door %d: wins as you stood", other.Number); len(moves) > 0 {
				door.verdict = msg.Count(len(moves), "Door %[2]d: wins, with %[1]d change", "Door %[2]d: wins, with %[1]d changes", other.Number)
			}
		}
		all = append(all, door)
	}

	if offered := run.BeforeSpoils; finding.Formation == nil && offered != nil && offered.Floor == lost.Floor-1 {
		spoils := alternative{icon: art.IconMeal, title: msg.Text("Other spoils"), verdict: msg.New("On floor %d: none that were tried win", offered.Floor)}
		if way := finding.Spoils; way != nil {
			spoils.win, spoils.verdict = way.State, msg.New("On floor %d: they win this fight", offered.Floor)
			spoils.steps = append(l.takingSteps(offered, way.Takings), movesBetween(lost, way.State)...)
		}
		all = append(all, spoils)
	}
	return all
}

// takingSteps words the choices of spoils that are made, in order, from a state.
func (l library) takingSteps(state *descent.State, takings []descent.Choice) (steps []step) {
	for _, c := range takings {
		var text msg.Words
		subject := nameAmong(state, state.Team, c.Demon)
		if c.Do == descent.DoRecruit {
			subject = nameAmong(state, state.Spoils, c.Demon)
		}
		switch food := nameAmong(state, state.Spoils, c.From); {
		case c.Do == descent.DoForm:
			text = msg.New("Give %s the form of %s.", subject, l.set.Body(c.Form).Name)
		case c.Do == descent.DoRecruit && c.Mark != "":
			text = msg.New("Recruit %s, keeping %s.", subject, l.set.Mark(c.Mark).Name)
		case c.Do == descent.DoRecruit:
			text = msg.New("Recruit %s.", subject)
		case c.Drop != "":
			text = msg.New("Feed %s to %s, taking %s in place of %s.", food, subject, l.set.Mark(c.Mark).Name, l.set.Mark(c.Drop).Name)
		case c.Mark != "":
			text = msg.New("Feed %s to %s, taking %s.", food, subject, l.set.Mark(c.Mark).Name)
		default:
			text = msg.New("Feed %s to %s.", food, subject)
		}
		if len(steps) == 0 {
			text = msg.New("Back on floor %d: %s", state.Floor, text)
		}
		steps = append(steps, step{text, []descent.DemonID{c.Demon}})
		state, _ = state.Try(c, mode.Loadout{}) // the search has made it once
	}
	return steps
}

// placeNames are by cell.
var placeNames = [combat.CellCount]msg.Text{
	"the front of the top lane", "the front of the middle lane", "the front of the bottom lane",
	"the middle of the top lane", "the centre", "the middle of the bottom lane",
	"the rear of the top lane", "the rear of the middle lane", "the rear of the bottom lane",
}

// movesBetween words how one formation differs from another, with each demon in one step at most.
func movesBetween(from, to *descent.State) (steps []step) {
	name := func(d descent.Demon) msg.Words { return nameAmong(to, to.Team, d.ID) }
	told := map[descent.DemonID]bool{}
	tell := func(text msg.Words, about ...descent.Demon) {
		for _, d := range about {
			told[d.ID] = true
		}
		steps = append(steps, step{text, idsOf(about)})
	}
	for _, d := range descent.InCellOrder(to.Team) {
		was, _ := from.Member(d.ID)
		displaced, _ := from.At(d.Place)
		displaced, stays := to.Member(displaced.ID)
		switch swaps := stays && displaced.Place == was.Place; {
		case told[d.ID] || was.Place == d.Place:
		case swaps && was.Fielded():
			tell(msg.New("Swap %s with %s.", name(d), name(displaced)), d, displaced)
		case swaps:
			tell(msg.New("Field %s instead of %s.", name(d), name(displaced)), d, displaced)
		case was.Fielded():
			tell(msg.New("Move %s to %s.", name(d), placeNames[d.Place.Cell()]), d)
		default:
			tell(msg.New("Field %s at %s.", name(d), placeNames[d.Place.Cell()]), d)
		}
	}
	for _, d := range to.Team {
		if was, _ := from.Member(d.ID); was.Fielded() && !d.Fielded() && !told[d.ID] {
			tell(msg.New("Bench %s.", name(d)), d)
		}
	}
	return steps
}

// nameAmong names one of some demons, with its marks if another has the same name. It returns nil if it is not among them.
func nameAmong(state *descent.State, demons []descent.Demon, id descent.DemonID) msg.Words {
	i := slices.Index(idsOf(demons), id)
	if i < 0 {
		return nil
	}
	body := state.Body(demons[i])
	if !slices.ContainsFunc(demons, func(d descent.Demon) bool { return d.ID != id && state.Body(d) == body }) {
		return body.Name
	}
	if len(demons[i].Marks) == 0 {
		return msg.New("the unmarked %s", body.Name)
	}
	return msg.New("the %s with %s", body.Name, state.Set.Mark(demons[i].Marks[0].ID).Name)
}
