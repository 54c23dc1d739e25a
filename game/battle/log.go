package battle

// Log is a whole battle, for a screen to play back.
type Log struct {
	Result Result `json:"result"`
	// Team and Enemies are as they entered: max HP and speed after pacts, attack before.
	Team    []Unit  `json:"team"`
	Enemies []Unit  `json:"enemies"`
	Events  []Event `json:"events"`
}

// Standing is a demon's state at one moment. That of a dead demon is all zero.
type Standing struct {
	HP, Shield int64
	Stacks     int
	Meter      int64 // 0 to 99
	Blocked    bool
}

// At returns everyone's state at the end of a tick. Tick 0 is the start, and
// a tick outside the battle gives the nearer end.
func (l Log) At(tick int) (team, enemies []Standing) {
	tick = max(0, min(tick, l.Result.Ticks))
	standings := [2][]Standing{Player: entering(l.Team), Enemy: entering(l.Enemies)}
	var emptyAt [2][Slots]int // the last tick that left each meter at 0
	var lastAct Event
	for _, event := range l.Events {
		if event.Tick > tick {
			break
		}
		target := event.Target
		standing := &standings[target.Side][target.Index]
		standing.HP, standing.Shield, standing.Stacks = event.HP, event.Shield, event.Stacks
		switch event.Kind {
		case Act:
			lastAct = event
			emptyAt[target.Side][target.Index] = event.Tick
		case Unblocked:
			standing.Blocked = false
			emptyAt[target.Side][target.Index] = l.lastTurn(target, event.Tick, lastAct)
		case Death:
			standing.Blocked = false
		default:
		}
	}

	cutShort := wipedOut(standings[Player]) || wipedOut(standings[Enemy])
	for side := range standings {
		for index := range standings[side] {
			ref, standing := Ref{Side: Side(side), Index: index}, &standings[side][index]
			if standing.HP == 0 || standing.Blocked {
				continue
			}
			filledTo := tick
			if cutShort {
				filledTo = l.lastTurn(ref, tick, lastAct)
			}
			standing.Meter = int64(filledTo-emptyAt[side][index]) * l.unit(ref).Speed
		}
	}
	return standings[Player], standings[Enemy]
}

// lastTurn returns the latest tick in which a demon's turn has come, at a
// moment of the given tick when lastAct is the latest Act.
func (l Log) lastTurn(ref Ref, tick int, lastAct Event) int {
	actor := lastAct.Actor
	if lastAct.Tick == tick && initiative(ref, l.unit(ref).Speed) >= initiative(actor, l.unit(actor).Speed) {
		return tick
	}
	return tick - 1
}

func (l Log) unit(ref Ref) Unit {
	if ref.Side == Player {
		return l.Team[ref.Index]
	}
	return l.Enemies[ref.Index]
}

func entering(units []Unit) []Standing {
	standings := make([]Standing, len(units))
	for i, u := range units {
		standings[i] = Standing{HP: u.HP, Blocked: Blocked(units, i)}
	}
	return standings
}

func wipedOut(side []Standing) bool {
	for _, standing := range side {
		if standing.HP > 0 {
			return false
		}
	}
	return true
}
