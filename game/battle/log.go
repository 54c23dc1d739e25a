package battle

// Log is a whole battle, for a screen to play back.
type Log struct {
	Result Result `json:"result"`
	// Team and Enemies are as they entered: max HP and speed after pacts, attack before.
	Team    []Unit  `json:"team"`
	Enemies []Unit  `json:"enemies"`
	Events  []Event `json:"events"`
}

// FighterState is a demon's state at one moment. That of a dead demon is all zero.
type FighterState struct {
	HP, Shield int64
	Stacks     int
	Meter      int64 // 0 to 99
	Blocked    bool
}

// At returns everyone's state at the end of a tick. Tick 0 is the start, and
// a tick outside the battle gives the nearer end.
func (l Log) At(tick int) (team, enemies []FighterState) {
	tick = max(0, min(tick, l.Result.Ticks))
	states := [2][]FighterState{Player: entering(l.Team), Enemy: entering(l.Enemies)}
	var emptyAt [2][Slots]int // the last tick that left each meter at 0
	var lastAct Event
	for _, event := range l.Events {
		if event.Tick > tick {
			break
		}
		target := event.Target
		state := &states[target.Side][target.Index]
		state.HP, state.Shield, state.Stacks = event.HP, event.Shield, event.Stacks
		switch event.Kind {
		case Act:
			lastAct = event
			emptyAt[target.Side][target.Index] = event.Tick
		case Unblocked:
			state.Blocked = false
			emptyAt[target.Side][target.Index] = l.lastTurn(target, event.Tick, lastAct)
		case Death:
			state.Blocked = false
		default:
		}
	}

	cutShort := wipedOut(states[Player]) || wipedOut(states[Enemy])
	for side := range states {
		for index := range states[side] {
			ref, state := Ref{Side: Side(side), Index: index}, &states[side][index]
			if state.HP == 0 || state.Blocked {
				continue
			}
			filledTo := tick
			if cutShort {
				filledTo = l.lastTurn(ref, tick, lastAct)
			}
			state.Meter = int64(filledTo-emptyAt[side][index]) * l.unit(ref).Speed
		}
	}
	return states[Player], states[Enemy]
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

func entering(units []Unit) []FighterState {
	states := make([]FighterState, len(units))
	for i, u := range units {
		states[i] = FighterState{HP: u.HP, Blocked: Blocked(units, i)}
	}
	return states
}

func wipedOut(side []FighterState) bool {
	for _, state := range side {
		if state.HP > 0 {
			return false
		}
	}
	return true
}
