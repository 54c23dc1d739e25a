package battle

// Tally is one demon's share of a battle, in HP and shield really removed or
// given: overkill and wasted healing do not count.
type Tally struct {
	Dealt  int64 `json:"dealt"`
	Taken  int64 `json:"taken"`
	Healed int64 `json:"healed"` // given, not received
	Poison int64 `json:"poison"` // the part of Dealt done by poison
}

// Recap returns everyone's tally. A corpse's splash counts as dealt by its
// killer, so what one side dealt is what the other took.
func (l Log) Recap() (team, enemies []Tally) {
	tallies := [2][]Tally{Player: make([]Tally, len(l.Team)), Enemy: make([]Tally, len(l.Enemies))}
	var lost [2][Slots]int64 // HP below the maximum
	var killers [2][Slots]Ref
	for i, event := range l.Events {
		actor, target := event.Actor, event.Target
		hp := event.HP
		if i+1 < len(l.Events) && l.Events[i+1].Kind == Spared {
			hp = l.Events[i+1].HP
		}
		lostBefore := lost[target.Side][target.Index]
		lost[target.Side][target.Index] = l.unit(target).HP - hp

		switch event.Kind {
		case Hit, Thorns, Poison, Splash:
			if event.Kind == Splash {
				actor = killers[actor.Side][actor.Index]
			}
			removed := lost[target.Side][target.Index] - lostBefore + event.Absorbed
			tallies[target.Side][target.Index].Taken += removed
			tallies[actor.Side][actor.Index].Dealt += removed
			if event.Kind == Poison {
				tallies[actor.Side][actor.Index].Poison += removed
			}
		case Heal:
			tallies[actor.Side][actor.Index].Healed += event.Amount
		case Death:
			killers[target.Side][target.Index] = actor
		default:
		}
	}
	return tallies[Player], tallies[Enemy]
}
