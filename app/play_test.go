package app_test

import (
	"errors"
	"testing"

	"emberdeep/app/playing"
	"emberdeep/app/saves"
	"emberdeep/game/bot"
	"emberdeep/game/camp"
	"emberdeep/game/demon"
	"emberdeep/game/dice"
	"emberdeep/game/dungeon"
	"emberdeep/game/dungeon/dungeonbot"
	"emberdeep/game/mode"
)

func TestEveryChoiceIsThereAfterReopening(t *testing.T) {
	m := newMachine(t)
	twin := dungeon.New(mode.Standard, m.start(playing.NewRun{Suits: dungeonbot.SuitsLesson}).Header().Seed)
	want(t, "the seed suits", dungeonbot.SuitsLesson(twin.Seed), true)
	must(t, bot.Finish(dungeonbot.All()[0].New(""), twin, mode.Loadout{}, func(choice mode.Choice) {
		m.reopen()
		want(t, "the reopened run", snapshotOf(t, m.playing().Run()), snapshotOf(t, twin))
		_, err := m.playing().Choose(choice)
		must(t, err)
	}))

	m.reopen()
	final, err := m.Final(m.Runs()[0].ID)
	must(t, err)
	want(t, "the last state", snapshotOf(t, final), snapshotOf(t, twin))
	want(t, "XP", m.Profile().XP(), twin.Result().Payout.XP)
	want(t, "Souls", m.Profile().Souls(), twin.Result().Payout.Souls)
	m.mustPassCheck()
}

func TestAModeHasOneOpenRun(t *testing.T) {
	m := newMachine(t)
	play := m.start(playing.NewRun{})
	_, err := m.Start(playing.NewRun{Mode: dungeon.ID, Kind: mode.Daily})
	mustMention(t, err, "already open")
	must(t, play.Abandon())
	want(t, "outcome", m.Runs()[0].Outcome, mode.Abandoned)
	want(t, "a fresh seed", m.start(playing.NewRun{}).Header().Seed != play.Header().Seed, true)
	want(t, "the old run is over", errors.Is(play.Abandon(), mode.ErrOver), true)
}

func TestAFailedCommitLeavesTheRunUnchanged(t *testing.T) {
	for failing, choice := range map[string]dungeon.Choice{
		"UPDATE ON open_runs": {Do: dungeon.DoBench},
		"INSERT ON entries":   {Do: dungeon.DoExtract},
	} {
		m := newMachine(t)
		play := m.startAndReach(1, dungeon.Preparing)
		choice.Demon = play.Run().(*dungeon.Run).Roster[0].ID
		before := m.standing()

		m.exec(`CREATE TRIGGER fail BEFORE ` + failing + ` BEGIN SELECT raise(ABORT, 'disk full'); END`)
		events, err := play.Choose(choice)
		mustMention(t, err, "the save could not be written")
		want(t, "events shown", len(events), 0)
		want(t, "in memory", m.standing(), before)

		m.exec(`DROP TRIGGER fail`)
		m.reopen()
		want(t, "on the disk", m.standing(), before)
		m.finish()
		m.mustPassCheck()
	}
}

func TestARecastIsPaidAtOnceAndStaysPaid(t *testing.T) {
	m := newMachine(t)
	m.grow()
	play := m.startAndReach(3, dungeon.Sealing)
	souls := m.Profile().Souls()
	_, err := play.Choose(dungeon.Choice{Do: dungeon.DoRecast})
	must(t, err)
	want(t, "at once", m.Profile().Souls(), souls-10)
	m.reopen()
	want(t, "reopened", m.Profile().Souls(), souls-10)
	must(t, m.playing().Abandon())
	want(t, "abandoned", m.Profile().Souls(), souls-10)
	m.mustPassCheck()
}

func TestASavedDemonReplacesEvenAStrongerOne(t *testing.T) {
	m := newMachine(t)
	m.grow()
	for {
		play := m.startAndReach(2, dungeon.Preparing)
		for _, weaker := range play.Run().(*dungeon.Run).Savable() {
			if dungeon.WorthOf(weaker.Demon, play.Loadout()) != dungeon.Weaker {
				continue
			}
			_, err := play.Choose(dungeon.Choice{Do: dungeon.DoExtract, Demon: weaker.ID, Replace: true})
			must(t, err)
			m.reopen()
			shown, _ := m.Profile().Demon(weaker.Kind)
			want(t, "the slot", shown.Demon, weaker.Demon)
			m.mustPassCheck()
			return
		}
		m.finish()
	}
}

func TestPurchasesAreCommittedAndCanBeTakenIntoARun(t *testing.T) {
	m := newMachine(t)
	m.grow()
	souls := m.Profile().Souls()
	summoned, err := m.Summon(demon.Common)
	must(t, err)
	trained, err := m.Train(summoned.Kind, 3)
	must(t, err)
	want(t, "steps", trained.After.Steps, 3)
	want(t, "price", trained.Souls, 2+2+2)

	m.reopen()
	shown, _ := m.Profile().Demon(summoned.Kind)
	want(t, "the slot", shown, trained.After)
	want(t, "Souls", m.Profile().Souls(), souls-20-6)

	_, err = m.start(playing.NewRun{}).Choose(dungeon.Choice{Do: dungeon.DoCall, Owned: shown.Record})
	must(t, err)
	_, err = m.Train(summoned.Kind, 1)
	must(t, err)
	m.finish()
	m.mustPassCheck()
}

func TestRefusedPurchasesChangeNothing(t *testing.T) {
	m := newMachine(t)
	m.grow()
	before := m.standing()
	_, err := m.Summon(demon.Mythic)
	mustMention(t, err, "beat a demon of this rarity")
	_, err = m.Summon(9)
	mustMention(t, err, "no rarity 9")
	_, err = m.Train(demon.Kind{Type: demon.Babbler, Rarity: demon.Mythic}, 1)
	mustMention(t, err, "has no mythic Babbler")
	_, err = m.Train(demon.Kind{Type: 12}, 1)
	mustMention(t, err, "type 12")

	m.exec(`CREATE TRIGGER fail BEFORE INSERT ON entries BEGIN SELECT raise(ABORT, 'disk full'); END`)
	want(t, "affordable", camp.CheckSummoning(m.Profile(), demon.Common), nil)
	_, err = m.Summon(demon.Common)
	mustMention(t, err, "could not be written")
	want(t, "standing", m.standing(), before)
}

func TestPreferencesLieOverTheirDefaults(t *testing.T) {
	m := newMachine(t)
	type settings struct {
		Seed   dice.Seed `json:",omitempty"`
		Volume int
	}
	const preference saves.Preference[settings] = "settings"
	defaults := settings{Seed: "ASH", Volume: 5}
	want(t, "unset", preference.Load(m.Saves, defaults), defaults)
	must(t, preference.Store(m.Saves, settings{Volume: 9}))
	m.reopen()
	want(t, "stored", preference.Load(m.Saves, defaults), settings{Seed: "ASH", Volume: 9})
}
