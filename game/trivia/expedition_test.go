package trivia_test

import (
	"maps"
	"slices"
	"testing"

	"emberdeep/game/dice"
	"emberdeep/game/trivia"
)

// expedition starts a run whose board is all one kind of space, up to the guardian.
func expedition(t *testing.T, seed dice.Seed, space trivia.Space, classes ...trivia.Class) *table {
	g := sit(t, seed, trivia.Options{Expedition: true}, classes...)
	copy(g.Board, slices.Repeat([]trivia.Space{space}, trivia.Spaces-1))
	return g
}

// walk rolls, and takes the first die if there is a choice.
func (g *table) walk() *table {
	if g.roll().Phase == trivia.Steering {
		g.do(trivia.Choice{Do: trivia.DoMove, Pick: 1})
	}
	return g
}

// roomWith finds a trap room of an element that holds an item, entered from space 10.
func roomWith(t *testing.T, class trivia.Class, element trivia.Element, item trivia.Item) *table {
	t.Helper()
	for _, seed := range seeds(200) {
		g := expedition(t, seed, trivia.TrapSpace, class)
		g.Player().Space = 10
		if g.walk().Room.Element == element && slices.Contains(g.Room.Holds, item) {
			copy(g.Board, slices.Repeat([]trivia.Space{trivia.MonsterSpace}, trivia.Spaces-1))
			return g
		}
	}
	t.Fatalf("no %s room holds the %s", element, item)
	return nil
}

func count[T comparable](all []T, one T) int {
	return len(all) - len(slices.DeleteFunc(slices.Clone(all), func(t T) bool { return t == one }))
}

func TestTheBoardIsLaidFromTheSeed(t *testing.T) {
	lay := func(seed dice.Seed) []trivia.Space {
		return sit(t, seed, trivia.Options{Expedition: true}, trivia.Rogue).Board
	}
	board := lay("A")
	wantAll(t, "monsters, traps and power-ups", []int{count(board, trivia.MonsterSpace), count(board, trivia.TrapSpace), count(board, trivia.BoonSpace)}, 23, 8, 8)
	want(t, "the last", board[39], trivia.GuardianSpace)
	wantAll(t, "the same seed's", lay("A"), board...)
	want(t, "another seed's is the same", slices.Equal(lay("B"), board), false)
}

func TestQuestionsHardenByThirds(t *testing.T) {
	g := expedition(t, "TEST", trivia.MonsterSpace, trivia.Rogue)
	for space, difficulty := range map[int]trivia.Difficulty{1: trivia.Easy, 13: trivia.Easy, 14: trivia.Medium, 26: trivia.Medium, 27: trivia.Hard} {
		twin := g.twin()
		twin.Player().Space = space - g.twin().roll().Dice[0]
		want(t, "difficulty", twin.roll().Question.Difficulty, difficulty)
	}
}

func TestRoomsAreFurnishedByTheirElement(t *testing.T) {
	seen := map[trivia.Item]bool{}
	for _, seed := range seeds(60) {
		g := expedition(t, seed, trivia.TrapSpace, trivia.Rogue).walk()
		laid := slices.Collect(maps.Values(g.offered()))
		rocks := count(laid, trivia.Rock)
		expected := map[trivia.Element][]int{trivia.Fire: {1, 3}, trivia.Frost: {1, 3}, trivia.Shadow: {1, 4}, trivia.Calm: {2, 3}}
		wantAll(t, "rocks and curses", []int{rocks, len(laid) - rocks}, expected[g.Room.Element]...)
		want(t, "questions drawn", g.Draws, 0)
		for _, item := range laid {
			seen[item] = true
		}
	}
	want(t, "items seen", len(seen), 9)
}

func TestElements(t *testing.T) {
	t.Run("fire burns only with a curse, and can kill", func(t *testing.T) {
		g := roomWith(t, trivia.Rogue, trivia.Fire, trivia.Cloak)
		want(t, "HP after the Rock", g.twin().take(trivia.Rock).Player().HP, 100)
		want(t, "HP after a curse", g.twin().take(trivia.Cloak).Player().HP, 95)
		g.Player().HP = 5
		want(t, "outcome", g.take(trivia.Cloak).Outcome, trivia.Died)
	})
	t.Run("frost halves one roll, rounding up", func(t *testing.T) {
		g := roomWith(t, trivia.Rogue, trivia.Frost, trivia.Rock).take(trivia.Rock).next()
		for g.Rolls = range 30 {
			rolled := g.twin().roll().events[0].(trivia.Rolled)
			want(t, "steps", rolled.Steps[0], []int{1: 1, 1, 2, 2, 3, 3}[rolled.Faces[0]])
		}
		want(t, "still chilled", g.roll().Player().Chilled, false)
	})
	t.Run("the Chronomancer escapes the frost", func(t *testing.T) {
		want(t, "chilled", roomWith(t, trivia.Wizard, trivia.Frost, trivia.Rock).power().Player().Chilled, false)
	})
}

func TestTheNewCurses(t *testing.T) {
	cursed := func(t *testing.T, item trivia.Item) *table {
		return roomWith(t, trivia.Paladin, trivia.Shadow, item).take(item).next()
	}
	t.Run("the Boots hold two rolls to 3", func(t *testing.T) {
		g := cursed(t, trivia.Boots)
		for g.Rolls = range 30 {
			rolled := g.twin().roll().events[0].(trivia.Rolled)
			want(t, "steps", rolled.Steps[0], min(rolled.Faces[0], 3))
		}
		want(t, "after one", g.roll().right().next().Player().Cursed(trivia.Boots), true)
		want(t, "after two", g.roll().Player().Cursed(trivia.Boots), false)
	})
	t.Run("the Mirror doubles damage for three rounds", func(t *testing.T) {
		g := cursed(t, trivia.Mirror)
		for _, damage := range []int64{20, 20, 20, 10} {
			want(t, "damage", g.roll().twin().wrong().Question.Verdict.Damage, damage)
			g.right().next()
		}
	})
	t.Run("the Trapdoor drops four spaces, and no further than the entrance", func(t *testing.T) {
		g := roomWith(t, trivia.Paladin, trivia.Shadow, trivia.Trapdoor)
		want(t, "space", g.twin().take(trivia.Trapdoor).Player().Space, g.Player().Space-4)
		g.Player().Space = 2
		want(t, "space", g.take(trivia.Trapdoor).Player().Space, 0)
	})
	t.Run("the Leech Jar takes a use, if there is one", func(t *testing.T) {
		g := roomWith(t, trivia.Paladin, trivia.Shadow, trivia.LeechJar)
		want(t, "uses", g.twin().take(trivia.LeechJar).Player().Uses, g.Player().Uses-1)
		g.Player().Uses = 0
		want(t, "uses", g.take(trivia.LeechJar).Player().Uses, 0)
	})
	t.Run("the Mask makes two questions hard", func(t *testing.T) {
		g := cursed(t, trivia.Mask)
		for _, difficulty := range []trivia.Difficulty{trivia.Hard, trivia.Hard, trivia.Easy} {
			g.Player().Space = 0
			want(t, "difficulty", g.roll().Question.Difficulty, difficulty)
			g.right().next()
		}
	})
}

func TestPassives(t *testing.T) {
	meet := func(class trivia.Class) *table { return expedition(t, "TEST", trivia.MonsterSpace, class).walk() }
	paladin := meet(trivia.Paladin)
	want(t, "a whole Paladin's HP", paladin.twin().right().Player().HP, 100)
	paladin.Player().HP = 50
	want(t, "a hurt Paladin's HP", paladin.right().Player().HP, 53)
	want(t, "the Rogue's HP", meet(trivia.Rogue).wrong().Player().HP, 93)
	want(t, "the Wizard's rounds", roomWith(t, trivia.Wizard, trivia.Calm, trivia.Tonic).take(trivia.Tonic).Player().Curses[0].Left, 2)

	for _, seed := range seeds(20) {
		g := expedition(t, seed, trivia.MonsterSpace, trivia.Archer).roll()
		if want(t, "the Archer has a choice", g.Phase == trivia.Steering, g.Dice[0] != g.Dice[1]); g.Phase == trivia.Steering {
			want(t, "the Archer's space", g.do(trivia.Choice{Do: trivia.DoMove, Pick: 2}).Player().Space, g.Dice[1])
		}
	}
}

func TestExpeditionPowers(t *testing.T) {
	meet := func(class trivia.Class) *table { return expedition(t, "TEST", trivia.MonsterSpace, class) }
	t.Run("Sleight swaps the question once, and the Tonic follows", func(t *testing.T) {
		g := meet(trivia.Rogue)
		g.Player().Curses = []trivia.Curse{{Item: trivia.Tonic, Left: 3}}
		first := g.walk().Question.Text
		want(t, "the same question", g.power().Question.Text == first, false)
		want(t, "choices", len(g.Question.Open()), 3)
		want(t, "again", g.canCast(), false)
	})
	t.Run("Foresight forgives one wrong try", func(t *testing.T) {
		g := meet(trivia.Wizard).walk().power().wrong()
		want(t, "choices", len(g.Question.Open()), 3)
		want(t, "score if right", g.twin().right().Player().Score, 100)
		want(t, "HP if wrong again", g.wrong().Player().HP, 90)
	})
	t.Run("Consecrate makes the curse last one round", func(t *testing.T) {
		g := roomWith(t, trivia.Paladin, trivia.Calm, trivia.Goblet).power().take(trivia.Goblet)
		want(t, "HP", g.next().roll().right().next().Player().HP, 100-5+3)
	})
	t.Run("Pinning Shot destroys one cursed item", func(t *testing.T) {
		for _, seed := range seeds(20) {
			g := expedition(t, seed, trivia.TrapSpace, trivia.Archer).walk().power()
			left := slices.Collect(maps.Values(g.offered()))
			want(t, "items", len(left), len(g.Room.Holds)-1)
			want(t, "rocks", count(left, trivia.Rock), count(g.Room.Holds, trivia.Rock))
		}
	})
	t.Run("the two phases share the uses", func(t *testing.T) {
		g := meet(trivia.Paladin).walk()
		uses := g.Player().Uses
		want(t, "uses", g.power().wrong().next().power().Player().Uses, uses-2)
	})
}

func TestPowerUps(t *testing.T) {
	seen := map[trivia.Boon]bool{}
	for _, seed := range seeds(30) {
		g := expedition(t, seed, trivia.BoonSpace, trivia.Rogue, trivia.Wizard)
		p := g.Player()
		p.HP, p.Uses, p.Curses = 50, 0, []trivia.Curse{{Item: trivia.Cloak, Left: 3}}
		boon := g.roll().Boon
		seen[boon] = true
		want(t, "healed", p.HP == 70, boon == trivia.Healing)
		want(t, "a use", p.Uses == 1, boon == trivia.ExtraUse)
		want(t, "cleansed", len(p.Curses) == 0, boon == trivia.Cleansing)
		want(t, "rolls again", g.next().Turn == 0, boon == trivia.ExtraRoll)
	}
	want(t, "kinds", len(seen), 4)
}

func TestTheGuardianWantsTwoOfThree(t *testing.T) {
	g := expedition(t, "TEST", trivia.MonsterSpace, trivia.Wizard, trivia.Rogue)
	g.Player().Space = 39
	want(t, "difficulty", g.roll().Question.Difficulty, trivia.Hard)
	want(t, "whose turn after one of three", g.wrong().next().right().next().wrong().next().Turn, 1)
	want(t, "rooms", g.Rooms, 0)
	g.Player().Score = 9000
	want(t, "the next try", g.roll().right().next().Phase, trivia.Facing)
	want(t, "outcome", g.next().right().next().wrong().next().right().next().Outcome, trivia.Escaped)
	want(t, "winner", g.Turn, 0)
	want(t, "score", g.Result().Score, 3*200+5*70+500)
}

func TestTheDeadStayOnTheBoardAndLoseTheirTurns(t *testing.T) {
	g := expedition(t, "TEST", trivia.MonsterSpace, trivia.Paladin, trivia.Wizard, trivia.Rogue)
	g.Players[0].HP = 10
	g.Players[1].HP, g.Players[1].Curses = 5, []trivia.Curse{{Item: trivia.Goblet, Left: 1}}
	space := g.roll().Player().Space
	want(t, "whose turn, after two deaths", g.wrong().next().Turn, 2)
	want(t, "rooms", g.Rooms, 0)
	want(t, "whose turn in the next round", g.roll().right().next().Turn, 2)
	want(t, "the marker", g.Players[0].Space, space)
	g.Player().HP = 1
	want(t, "outcome", g.roll().wrong().Outcome, trivia.Died)
}
