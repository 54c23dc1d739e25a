package pit

import (
	"hash/fnv"

	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/dice"
)

// BoutsPerMatch is how often a pair fights: once from each side, since the first side wins ties.
const BoutsPerMatch = 2

// Contender is a team that is ready to fight. Nothing changes it, so goroutines may share it.
type Contender struct {
	Team Team
	Code Code

	set    *content.Set
	lineup combat.Team
	luck   int64 // its part in the dice of its bouts
}

// Contender readies a team.
func (r *Rules) Contender(t Team) *Contender {
	code, hash := r.Code(t), fnv.New64a()
	_, _ = hash.Write([]byte(code)) // a hash takes everything
	return &Contender{Team: t, Code: code, set: r.Set, lineup: r.State(t).Lineup(), luck: int64(hash.Sum64())}
}

// ContenderOf readies the team of a code.
func (r *Rules) ContenderOf(code Code) (*Contender, error) {
	team, err := r.ParseCode(code)
	if err != nil {
		return nil, err
	}
	return r.Contender(team), nil
}

func boutDice(first, second *Contender) *dice.Stream {
	return dice.New("", "pit bout", first.luck, second.luck)
}

// Watch returns all that happens in one bout of a match, as one of its teams sees it: whichever
// side that team fights from, the log has it as [combat.First].
func Watch(ours, theirs *Contender, from combat.Side) *combat.Log {
	if from == combat.First {
		return combat.Record(ours.set, &ours.lineup, &theirs.lineup, boutDice(ours, theirs))
	}
	return combat.Record(ours.set, &theirs.lineup, &ours.lineup, boutDice(theirs, ours)).Turned()
}

// Match is how a team fared against another.
type Match struct {
	// Won has each bout, by the side from which the team fought it.
	Won [BoutsPerMatch]bool
	// Margin is the thousandths of its health that the team had left, less the other's, over both bouts.
	Margin int
}

// Score returns the match as its team counts it.
func (m Match) Score() Score {
	score := Score{Bouts: BoutsPerMatch}
	for _, won := range m.Won {
		if won {
			score.Wins++
		}
	}
	return score
}

// Referee fights matches. The zero Referee is ready. It is not safe for use by two goroutines at once.
type Referee struct{ engine combat.Engine }

// Match fights both bouts of a pair.
func (r *Referee) Match(ours, theirs *Contender) Match {
	first := r.engine.Fight(ours.set, &ours.lineup, &theirs.lineup, boutDice(ours, theirs))
	second := r.engine.Fight(ours.set, &theirs.lineup, &ours.lineup, boutDice(theirs, ours))
	return Match{
		Won:    [BoutsPerMatch]bool{first.Won, !second.Won},
		Margin: first.Left[combat.First] - first.Left[combat.Second] + second.Left[combat.Second] - second.Left[combat.First],
	}
}
