package daily_test

import (
	"testing"

	"emberdeep/assets"
	"emberdeep/game/descent"
	"emberdeep/game/mode"
	"emberdeep/game/replay"
	"emberdeep/sync/api"
)

func TestADescentIsPlayedToItsEndAndOnlyWhatRevealedNothingIsUndone(t *testing.T) {
	ada, undo := newPlayer(t), descent.Choice{Do: descent.DoUndo}
	d, player := ada.StartDaily(descent.ID), must(assets.FindBot(descent.ID, "builder")).New("TEST")
	for !d.Run.Result().Over() {
		choice, before := player.Choose(d.Run.View(), mode.Loadout{}), d.Dice
		if choice.Verb() == descent.DoDoor {
			if d.Choose(choice, undo); d.Dice != before {
				t.Fatal("a look behind a door revealed dice")
			}
		}
		if d.Choose(choice); choice.Verb() == descent.DoFight {
			wantCode(t, d.Send(undo), api.CodeInvalid)
		}
	}

	result := d.Run.Result()
	if me := ada.Board(api.BoardName{Mode: descent.ID, Day: today}).Me; result.Score == 0 || me == nil || me.Score != result.Score {
		t.Errorf("her row is %+v, for a score of %d", me, result.Score)
	}
	played := must(rulebook.Decode(d.Record))
	must(replay.Load(rulebook, must(replay.Of(*played.Run, result))))
	t.Logf("%s, %d choices, %d bytes of dice, %d of record", result.Outcome, len(d.Choices), len(d.Dice), len(d.Record))
}
