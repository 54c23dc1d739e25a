package wilds

import (
	"testing"

	"emberdeep/game/wilds/land"
)

func TestFollowersWalkAlongQuietlyAndOthersSeeWhichWay(t *testing.T) {
	s := latestStage(t, true)
	ada, bob, cy, dee := s.born("Ada"), s.born("Bob"), s.born("Cy"), s.born("Dee")
	s.refuses(bob, Choice{Do: DoFollow, Hero: "Bob"})
	s.refuses(bob, Choice{Do: DoFollow, Hero: "Nobody"})
	s.act(ada, Choice{Do: DoFollow, Hero: "cy"}) // a ring of followers is fine
	s.act(bob, Choice{Do: DoFollow, Hero: "ADA"})
	s.act(cy, Choice{Do: DoFollow, Hero: "Bob"})
	left := all[Departed](s.act(ada, Step(land.East)))
	equal(t, "where they are", []int{ada.At.X, bob.At.X, cy.At.X, dee.At.X}, []int{1, 1, 1, 0})
	equal(t, "her leaving", []any{len(left), left[0].Heading, left[0].Audience}, []any{3, land.Heading{X: 1}, []Name{"Ada", "Dee"}})
	s.refuses(bob, Step(land.East)) // being led is no faster than walking
	s.wait(1)
	s.act(cy, Choice{Do: DoFollow})
	s.act(ada, Step(land.East))
	equal(t, "where they are", []int{ada.At.X, bob.At.X, cy.At.X}, []int{2, 2, 1})
}

func TestAFightDrawsInFollowersAStepAwayAndNobodyElse(t *testing.T) {
	s := latestStage(t, true)
	ada, near, far, stranger := s.born("Ada"), s.born("Near"), s.born("Far"), s.born("Stranger")
	tough(ada, near)
	s.act(near, Choice{Do: DoFollow, Hero: "Ada"})
	s.act(far, Choice{Do: DoFollow, Hero: "Ada"})
	near.At.X, far.At.X, stranger.At.X = 1, 2, 1
	s.fight(ada, monster("straw-man", 1, endless))
	equal(t, "who fights", []bool{s.FightOf(near) != nil, s.FightOf(far) != nil, s.FightOf(stranger) != nil}, []bool{true, false, false})

	s.act(far, Choice{Do: DoFollow, Hero: "Stranger"})
	s.fight(far, monster("straw-man", 1, endless))
	equal(t, "whether a follower can drag its leader in", s.FightOf(stranger) != nil, false)
}

func TestTellShoutAndIgnore(t *testing.T) {
	s := latestStage(t, true)
	ada, bob, cy := s.born("Ada"), s.born("Bob"), s.born("Cy")
	s.act(ada, Choice{Do: DoFollow, Hero: "Cy"})
	bob.At.X = 500
	hearers := func(c Choice) []Name {
		s.wait(chatEvery)
		return only[Spoke](t, s.act(ada, c)).Audience
	}
	tell, shout := Choice{Do: DoTell, Hero: "bob", Text: "psst"}, Choice{Do: DoShout, Text: "ho"}
	equal(t, "a tell", hearers(tell), []Name{"Ada", "Bob"})
	equal(t, "a shout", hearers(shout), []Name{"Ada", "Bob", "Cy"})

	s.act(bob, Choice{Do: DoIgnore, Hero: "ada"})
	s.act(cy, Choice{Do: DoIgnore, Hero: "ADA"})
	for _, c := range []Choice{tell, shout, {Do: DoSay, Text: "hi"}, {Do: DoEmote, Text: "sulks"}} {
		equal(t, "once she is ignored", hearers(c), []Name{"Ada"})
	}
	equal(t, "whom she follows", ada.Follows, "")
	s.refuses(ada, Choice{Do: DoFollow, Hero: "Cy"})
	s.act(cy, Choice{Do: DoIgnore, Hero: "Ada"})
	s.end(bob, Ending{Outcome: Died})
	s.do(bob, DoRebirth)
	equal(t, "who ignores her", []bool{bob.ignores("Ada"), cy.ignores("Ada")}, []bool{true, false})

	s.wait(chatBurst * chatEvery)
	for range chatBurst {
		s.act(ada, shout)
	}
	for _, c := range []Choice{shout, {Do: DoTell, Hero: "Cy", Text: "psst"}, {Do: DoIgnore, Hero: "\x1b[2J"}, {Do: DoIgnore, Hero: "Ada"}} {
		s.refuses(ada, c)
	}
}
