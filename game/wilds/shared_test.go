package wilds

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"emberdeep/game/dice"
	"emberdeep/game/mode"
	"emberdeep/game/wilds/land"
)

func party(t *testing.T) (s stage, ada, bo, cy *Hero) {
	s = newStage(t, true)
	ada, bo, cy = s.born("Ada"), s.born("Bo"), s.born("Cy")
	tough(ada, bo, cy)
	cy.At = land.Pos{X: 1}
	return s, ada, bo, cy
}

func TestArrivalsRestAndChatStayOnTheTile(t *testing.T) {
	s, ada, _, cy := party(t)
	said := only[Spoke](t, s.act(ada, Choice{Do: DoSay, Text: "hi\x1b[2J\r\n\u202ethere\u009b"}))
	equal(t, "chat", []any{said.Text, said.Audience}, []any{"hi[2J there", []Name{"Ada", "Bo"}})
	s.refuses(ada, Choice{Do: DoEmote, Text: strings.Repeat("é", 201)})
	s.refuses(ada, Choice{Do: DoSay, Text: "\x07 "})
	for range 4 {
		s.act(ada, Choice{Do: DoEmote, Text: strings.Repeat("é", 200)})
	}
	s.refuses(ada, Choice{Do: DoSay, Text: "a sixth"})
	s.wait(2 * Second)
	s.act(ada, Choice{Do: DoSay, Text: "a sixth"})

	equal(t, "arrival", only[Arrived](t, s.act(cy, Step(land.West))).Audience, []Name{"Ada", "Bo", "Cy"})
	equal(t, "a second step in 250 ms", errors.Is(s.Check("Cy", Step(land.East)), ErrTooSoon), true)
	s.wait(1)
	only[Departed](t, s.act(cy, Step(land.East)))
	ada.HP--
	equal(t, "rested", only[Healed](t, s.wait(PulseEvery)).Audience, []Name{"Ada", "Bo"})
	for _, verb := range []mode.Verb{DoRest, DoRetire, mode.Abandon, DoRebirth} {
		s.refuses(ada, Choice{Do: verb})
	}
}

func TestSteppingInJoinsAFightWhoseTurnsTimeOut(t *testing.T) {
	s, ada, _, cy := party(t)
	s.fight(ada, monster("gaunt-hare", 1, endless))
	f := s.FightOf(ada)
	whose := f.Whose()
	events := s.act(cy, Step(land.West))
	equal(t, "joins, arrivals and turn", []any{len(all[Joined](events)), len(all[Arrived](events)), f.Whose()}, []any{1, 0, whose})
	for range 6 {
		whose, place := f.Whose(), f.Turn
		for _, h := range s.heroes {
			equal(t, "may attack", s.Check(h.Name, Choice{Do: DoAttack}) == nil, h.Name == whose)
		}
		equal(t, "early events", len(s.wait(119)), 0)
		events := s.wait(1)
		equal(t, "skipped", only[Hesitated](t, events).Hero, whose)
		equal(t, "the monster came next", len(all[Mauled](events)) == 1, f.Order[(place+1)%4].Hero == "")
		if place > 0 && f.Order[place-1].Initiative < f.Order[place].Initiative {
			t.Fatalf("out of order: %+v", f.Order)
		}
	}
}

func TestThoseWhoArePresentSplitTheXP(t *testing.T) {
	s, ada, bo, cy := party(t)
	cy.At = land.Pos{}
	m := monster("lost-pilgrim", 2, 1)
	s.fight(ada, m)
	s.Leave("Cy")
	for f := s.FightOf(ada); f != nil; f = s.FightOf(ada) {
		s.do(s.Hero(f.Whose()), DoAttack)
	}
	equal(t, "XP", []int64{ada.XP, bo.XP, cy.XP}, []int64{m.Stats().XP / 2, m.Stats().XP / 2, 0})
}

func TestAFightWaitsForAHeroWhoIsAway(t *testing.T) {
	s, _, _, cy := party(t)
	s.fight(cy, monster("gaunt-hare", 1, endless))
	s.wait(29 * Second)
	hp := cy.HP
	s.Leave("Cy")
	s.wait(60 * Minute)
	_, err := s.Resume(cy)
	must(t, err)
	left, _ := s.UntilTurnEnds(s.FightOf(cy))
	equal(t, "HP and time", []any{cy.HP, left}, []any{hp, 30 * Second})
	if _, err := s.Resume(cy); err == nil {
		t.Error("one hero is in the world twice")
	}
}

func TestNeedBeforeGreed(t *testing.T) {
	for _, c := range []struct {
		ada, bo mode.Verb
		owner   Name
	}{{DoGreed, DoNeed, "Bo"}, {DoGreed, DoPass, "Ada"}, {"", DoGreed, "Bo"}, {DoPass, DoPass, ""}, {"", DoPass, ""}} {
		s, ada, bo, cy := party(t)
		equal(t, "contested", only[Dropped](t, s.kill(ada, rareHare)).Contested, true)
		s.act(cy, Step(land.West))
		s.refuses(cy, Choice{Do: DoNeed})
		s.do(bo, c.bo)
		s.refuses(bo, Choice{Do: DoNeed})
		equal(t, "early awards", len(all[Awarded](s.wait(119))), 0)
		s.refuses(bo, Choice{Do: DoLoot})
		var events []Event
		if c.ada == "" {
			events = s.wait(1)
		} else {
			events = s.do(ada, c.ada)
		}
		equal(t, "winner", only[Awarded](t, events).Hero, c.owner)
		for _, h := range s.heroes {
			equal(t, "may loot", s.Check(h.Name, Choice{Do: DoLoot}) == nil, c.owner == "" || c.owner == h.Name)
		}
		if c.owner == "" {
			s.do(ada, DoLoot)
			s.do(cy, DoLoot)
			s.do(cy, DoAccept)
			s.refuses(ada, Choice{Do: DoAccept})
		}
	}
}

func TestTiesAreThrownAgainByThoseWhoTied(t *testing.T) {
	d, ties := dice.New("TIES", "test"), 0
	for range 1000 {
		rivals := []Name{"Ada", "Bo", "Cy"}
		winner, rounds := contest(d, rivals)
		ties += len(rounds) - 1
		for _, round := range rounds {
			var threw, best []Name
			for top := 100; best == nil; top-- {
				threw = nil
				for _, throw := range round {
					if threw = append(threw, throw.Hero); throw.Die == top {
						best = append(best, throw.Hero)
					}
				}
			}
			equal(t, "who threw", threw, rivals)
			rivals = best
		}
		equal(t, "winner", []Name{winner}, rivals)
	}
	if ties == 0 {
		t.Error("no tie was met")
	}
}

func TestDeathWipesEverything(t *testing.T) {
	s, _, _, cy := party(t)
	s.kill(cy, rareHare)
	cy.HP, cy.Scrap, cy.Banes = 1, 9, []Trait{{ID: "pity", Degree: 2}}
	s.fight(cy, monster("unfinished-god", 40, endless))
	s.wait(4 * Minute)
	equal(t, "killer", cy.Ending.Killer.Species, "unfinished-god")
	s.refuses(cy, Step(land.West))
	s.do(cy, DoRebirth)
	equal(t, "the hero", *cy, newHero("Cy", 2))
}

// A crowd acts at random. A server's copy, kept up only from TakeChanges, must always match.
func TestACrowdIsSavedByItsChangesAlone(t *testing.T) {
	s, d := newStage(t, true), dice.New("CROWD", "test")
	heroes, sites, away := map[Name]string{}, map[land.Pos]string{}, map[Name]bool{}
	var names []Name
	for n := range 5 {
		names = append(names, s.born(Name(fmt.Sprint("hero", n))).Name)
	}
	choices := []Choice{{Do: DoClass, Class: Seer}, {Do: DoPoints, Points: Scores{STR: 4}}, {Do: DoReforge, Slot: Weapon}}
	for _, verb := range []mode.Verb{
		DoAttack, DoAttack, DoAttack, DoDefend, DoFlee, DoAutoAttack, DoLoot, DoScrap, DoNeed, DoPass, DoAccept, DoDecline, DoRebirth,
	} {
		choices = append(choices, Choice{Do: verb})
	}
	for _, dir := range land.Directions() {
		choices = append(choices, Step(dir))
	}
	seen := map[string]bool{}
	for range 8000 {
		var events []Event
		name := dice.OneOf(d, names)
		switch h := s.Hero(name); {
		case away[name]:
			var back Hero
			must(t, json.Unmarshal([]byte(heroes[name]), &back))
			var err error
			events, err = s.Resume(&back)
			must(t, err)
			away[name] = false
		case chance(d, 3):
			_, events = s.Leave(name)
			away[name] = true
		case chance(d, 15):
			events = s.wait(Ticks(die(d, 40)))
		case h.Stage == Alive && s.FightOf(h) == nil && chance(d, 4):
			s.move(h, land.Pos{X: 24}, nil) // keeps the crowd together
			s.arrive(h, nil)
			events = s.takeEvents()
		case len(h.Prompts) > 0 && h.Prompts[0].Kind == ReplaceBane:
			events = s.act(h, Choice{Do: DoReplace, Trait: h.Banes[0].ID})
		default:
			events, _ = s.Act(name, dice.OneOf(d, choices))
		}
		for _, e := range events {
			seen[e.EventName()] = true
		}

		changes := s.TakeChanges()
		for _, h := range changes.Heroes {
			heroes[h.Name] = asJSON(t, h)
		}
		for _, site := range changes.Sites {
			sites[site.At] = asJSON(t, site)
		}
		for _, p := range changes.Forgotten {
			delete(sites, p)
		}
		equal(t, "sites", len(sites), len(s.sites))
		if len(events) == 0 {
			continue
		}
		for p, site := range s.sites {
			equal(t, "saved site", sites[p], asJSON(t, site))
		}
		for _, h := range s.heroes {
			equal(t, "saved hero", heroes[h.Name], asJSON(t, h))
			_, met := s.MonsterAt(h.At)
			if f := s.FightOf(h); (met && h.Stage == Alive) != (f != nil) || f != nil && s.Hero(f.Whose()) == nil {
				t.Fatalf("%s is at odds with %s", asJSON(t, h), asJSON(t, s.sites[h.At]))
			}
		}
	}
	for _, name := range []string{"awarded", "ended", "reborn", "fled", "hesitated", "equipped"} {
		equal(t, "met "+name, seen[name], true)
	}
}
