package dungeonui

import (
	"slices"
	"testing"

	"emberdeep/game/battle"
	"emberdeep/game/demon"
	"emberdeep/game/dungeon"
	"emberdeep/game/postmortem"
)

func fighter(t demon.Type, r demon.Rarity, slot battle.Slot, hp, attack int64) dungeon.Fighter {
	stats := demon.Stats{HP: hp, Attack: attack, Speed: 10}
	return dungeon.Fighter{Demon: demon.Demon{Kind: demon.Kind{Type: t, Rarity: r}, Stats: stats}, Slot: slot}
}

// lostWith is a defeat on floor 3 by a Gnasher that takes 100 damage and deals 10 a turn.
func lostWith(roster ...dungeon.Fighter) *dungeon.Run {
	run := &dungeon.Run{Floor: 3, Outcome: dungeon.Defeated, Foes: []dungeon.Fighter{fighter(demon.Gnasher, demon.Common, 0, 100, 10)}}
	for i, f := range roster {
		run.Roster = append(run.Roster, dungeon.Member{ID: dungeon.MemberID(i + 1), Fighter: f})
	}
	return run
}

func TestChangesAreWordedForThePlayer(t *testing.T) {
	const common, rare, benched = demon.Common, demon.Rare, dungeon.Benched
	for _, c := range []struct {
		want []string
		lost *dungeon.Run
	}{
		{[]string{"Move Gnasher to the front"}, lostWith(
			fighter(demon.Gnasher, common, 6, 10, 10), fighter(demon.Knucklehorn, common, 0, 90, 1),
		)},
		{[]string{"Field the rare Needle-Eye instead of Blightmaw"}, lostWith(
			fighter(demon.Blightmaw, common, 0, 10, 1), fighter(demon.NeedleEye, rare, benched, 10, 100),
		)},
		{[]string{"Add the common Gnasher (51 HP) to the front, in place 2"}, lostWith(
			fighter(demon.Gnasher, common, 0, 50, 7), fighter(demon.Gnasher, common, benched, 51, 7),
		)},
		{[]string{"Swap the common Gnasher with the rare Gnasher"}, lostWith(
			fighter(demon.Gnasher, common, 0, 10, 20), fighter(demon.Gnasher, rare, 1, 50, 1),
		)},
	} {
		var got []string
		for _, change := range postmortem.Search(t.Context(), c.lost).Changes {
			got = append(got, describeChange(change, c.lost.Roster).String())
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("got %q, want %q", got, c.want)
		}
	}
}
