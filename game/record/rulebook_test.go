package record_test

import (
	"testing"

	"emberdeep/assets"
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

func TestNoTwoAchievementsShareAName(t *testing.T) {
	named := map[string]bool{}
	for _, a := range assets.Rulebook().Achievements() {
		if named[a.Name] {
			t.Errorf("two are called %q", a.Name)
		}
		named[a.Name] = true
	}
}
