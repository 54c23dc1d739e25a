package postmortem

import (
	"fmt"

	"emberdeep/game/battle"
	"emberdeep/game/dungeon"
	"emberdeep/game/internal/lineup"
)

var (
	rows   = [...]string{"front", "middle", "rear"}
	places = [...]string{"first", "second", "third"}
)

func rowOf(slot battle.Slot) string { return rows[int(slot)/len(places)] }

func placeOf(slot battle.Slot) string {
	return fmt.Sprintf("the %s, in %s place", rowOf(slot), places[int(slot)%len(places)])
}

// describe words a move from a grid for the player.
func describe(pool lineup.Pool, grid lineup.Grid, move lineup.Move) string {
	from := grid.SlotOf(move.Pick)
	mover := name(pool, move.Pick, from == dungeon.Benched)
	if move.To == dungeon.Benched {
		return "Leave out " + mover
	}
	switch other := grid[move.To]; {
	case other != lineup.Nobody && from == dungeon.Benched:
		return fmt.Sprintf("Field %s instead of %s", mover, name(pool, other, false))
	case other != lineup.Nobody:
		return fmt.Sprintf("Swap %s with %s", mover, name(pool, other, false))
	case from == dungeon.Benched:
		return fmt.Sprintf("Add %s to %s", mover, placeOf(move.To))
	case rowOf(from) == rowOf(move.To):
		return fmt.Sprintf("Move %s along %s", mover, placeOf(move.To))
	}
	return fmt.Sprintf("Move %s to the %s", mover, rowOf(move.To))
}

// name calls a demon by its type, adding its rarity and then its HP while
// another on the roster would answer to it. A newcomer always has its rarity.
func name(pool lineup.Pool, pick lineup.Pick, newcomer bool) string {
	named := pool.At(pick)
	var ofType, ofKind int
	for _, c := range pool {
		if c.Type == named.Type {
			ofType++
		}
		if c.Kind == named.Kind {
			ofKind++
		}
	}
	switch {
	case ofKind > 1:
		return fmt.Sprintf("the %s (%d HP)", named.Kind, named.HP)
	case ofType > 1 || newcomer:
		return "the " + named.Kind.String()
	}
	return named.Type.String()
}
