package trivia

import (
	"slices"

	"emberdeep/game/dice"
	"emberdeep/game/msg"
)

// Space is what waits on one step of the board.
type Space string

// The kinds of space.
const (
	MonsterSpace  Space = "monster"
	RoadSpace     Space = "road" // nothing happens
	TrapSpace     Space = "trap"
	BoonSpace     Space = "boon"
	GuardianSpace Space = "guardian"
)

const (
	// Spaces is the usual length of the board. The guardian holds the last.
	Spaces = 40
	// TrialQuestions is the most that the guardian asks in one turn.
	TrialQuestions = 3
	// TrialNeeds is how many of them must be right.
	TrialNeeds = 2

	dieSides = 6
	boonHeal = 20
	// A lone player's torch burns for a round for every torchPace spaces, and torchSpare more for the guardian.
	torchPace, torchSpare = 4, 2
)

// layBoard deals a fifth each of traps and power-ups. Where every turn has its question, the rest is open road.
func (e edition) layBoard(seed dice.Seed, spaces int) []Space {
	plain := MonsterSpace
	if e.earnedMoves {
		plain = RoadSpace
	}
	board := slices.Repeat([]Space{TrapSpace, BoonSpace}, spaces/5)
	for len(board) < spaces-1 {
		board = append(board, plain)
	}
	dice.Shuffle(dice.New(seed, "trivia board"), board)
	return append(board, GuardianSpace)
}

// Spaces returns the length of the board.
func (r *Run) Spaces() int { return len(r.Board) }

// Landing returns the space to which a number of steps would take the current player.
func (r *Run) Landing(steps int) int { return min(r.Player().Space+steps, r.Spaces()) }

// EarnsMoves reports whether a roll must be earned with a right answer.
func (r *Run) EarnsMoves() bool { return r.edition.earnedMoves }

// Torch returns the rounds that a lone Expedition has in which to get out, if this run is one.
func (r *Run) Torch() (rounds int, burns bool) {
	return r.Spaces()/torchPace + torchSpare, r.Options.Expedition && len(r.Players) == 1 && r.edition.earnedMoves
}

func (r *Run) roll() {
	r.Rolls++
	p, d := r.Player(), r.stream("roll", r.Rolls)
	faces := []int{int(d.Between(1, dieSides))}
	if sides := r.passive().SecondDie; sides > 0 {
		faces = append(faces, int(d.Between(1, sides)))
	}
	r.Dice = nil
	for _, steps := range faces {
		if p.Cursed(Boots) {
			steps = min(steps, bootsLimit)
		}
		if p.Chilled {
			steps = (steps + 1) / 2
		}
		r.Dice = append(r.Dice, steps)
	}
	p.Chilled = false
	p.wear(InRolls)
	r.emit(Rolled{Player: r.Turn, Faces: faces, Steps: r.Dice})

	if r.Landing(slices.Min(r.Dice)) == r.Landing(slices.Max(r.Dice)) {
		r.move(r.Dice[0])
	} else {
		r.Phase = Steering
	}
}

// move plays a die.
func (r *Run) move(steps int) {
	if r.edition.earnedMoves {
		r.offerSpaces(steps)
		return
	}
	r.walk(r.Turn, steps)
	r.land()
}

// walk moves a player along the board, or with negative steps back.
func (r *Run) walk(seat, steps int) {
	p := &r.Players[seat]
	if to := min(p.Space+steps, r.Spaces()); to != p.Space {
		r.emit(Moved{Player: seat, From: p.Space, To: to})
		p.Space = to
	}
}

// land plays the space on which the current player has arrived.
func (r *Run) land() {
	switch space := r.Board[r.Player().Space-1]; {
	case space == MonsterSpace:
		r.ask()
	case space == TrapSpace:
		r.enterRoom()
	case space == BoonSpace:
		r.grant()
	case space == GuardianSpace && !r.edition.earnedMoves:
		r.faceGuardian()
	default: // at the guardian's door, this gives the others a last turn
		r.endTurn()
	}
}

// Trial is one attempt on the guardian. It ends as soon as it is decided.
type Trial struct {
	Right  int `json:"right"`
	Missed int `json:"missed"` // wrong or skipped
}

// Passed reports whether the guardian is satisfied.
func (t Trial) Passed() bool { return t.Right >= TrialNeeds }

// Failed reports whether it no longer can be.
func (t Trial) Failed() bool { return t.Missed > TrialQuestions-TrialNeeds }

func (t *Trial) count(v Verdict) {
	if v.Right() {
		t.Right++
	} else {
		t.Missed++
	}
}

func (r *Run) faceGuardian() {
	if r.Trial == nil {
		r.Trial = &Trial{}
	}
	r.ask()
}

// Boon is a power-up.
type Boon string

// The power-ups.
const (
	Healing   Boon = "healing"
	ExtraUse  Boon = "use"
	Cleansing Boon = "cleansing"
	ExtraRoll Boon = "roll"
)

// BoonInfo describes a power-up.
type BoonInfo struct {
	Name, Text msg.Text
	give       func(*Run)
}

var boons = map[Boon]BoonInfo{
	Healing:   {Name: "Healing Draught", Text: "Heals 20 HP.", give: func(r *Run) { r.heal(boonHeal) }},
	ExtraUse:  {Name: "Ember Shard", Text: "One more use of a power.", give: func(r *Run) { r.Player().Uses++ }},
	Cleansing: {Name: "Silver Bell", Text: "Lifts every curse.", give: func(r *Run) { r.Player().Curses = nil }},
	ExtraRoll: {Name: "Winged Die", Text: "Roll again."},
}

// allBoons lists the power-ups.
func allBoons() []Boon { return []Boon{Healing, ExtraUse, Cleansing, ExtraRoll} }

// Info describes the power-up.
func (b Boon) Info() BoonInfo { return boons[b] }

func (r *Run) grant() {
	r.enter(Gifted)
	r.Boon = dice.OneOf(r.stream("boon", r.Rolls), allBoons())
	r.emit(Found{Player: r.Turn, Boon: r.Boon})
	if give := r.Boon.Info().give; give != nil {
		give(r)
	}
}
