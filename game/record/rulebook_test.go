package record_test

import (
	"testing"

	"emberdeep/assets"
	"emberdeep/game/mode"
)

func TestEveryVersionOfEveryModeIsRegistered(t *testing.T) {
	full := assets.Rulebook()
	for _, latest := range full.Modes() {
		for version := 1; version <= latest.Version; version++ {
			if _, err := full.Version(latest.ID, version); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestNoTwoAchievementsShareAnID(t *testing.T) {
	named := map[mode.AchievementID]bool{}
	for _, a := range assets.Rulebook().Achievements() {
		if a.ID == "" || named[a.ID] {
			t.Errorf("two are called %q", a.ID)
		}
		named[a.ID] = true
	}
}
