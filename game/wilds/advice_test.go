package wilds

import "testing"

func TestPointsMoveOnlyWhileThereAreAnyToMove(t *testing.T) {
	equal(t, "one added", Scores{DEX: 3}.Adjusted(CON, +1), Scores{DEX: 3, CON: 1})
	equal(t, "none left", Scores{DEX: 4}.Adjusted(CON, +1), Scores{DEX: 4})
	equal(t, "one taken back", Scores{DEX: 4}.Adjusted(DEX, -1), Scores{DEX: 3})
	equal(t, "none to take back", Scores{DEX: 4}.Adjusted(CON, -1), Scores{DEX: 4})
}
