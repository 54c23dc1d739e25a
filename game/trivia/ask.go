package trivia

import (
	"cmp"
	"slices"

	"emberdeep/game/dice"
)

const wrongDamage = 10

// Posed is a question as the player sees it.
type Posed struct {
	Text     string `json:"text"`
	Category string `json:"category,omitempty"`
	Credit   string `json:"credit,omitempty"`
	// Wanted is what the round called for. Difficulty is what the question scores
	// as: its own, or the round's if it has none.
	Wanted     Difficulty `json:"wanted"`
	Difficulty Difficulty `json:"difficulty"`
	Choices    []Answer   `json:"choices"`
	Verdict    *Verdict   `json:"verdict,omitempty"`
}

// Answer is one of a question's choices. The text of one that the Tonic took is withheld until the verdict.
type Answer struct {
	Text   string `json:"text"`
	Struck Strike `json:"struck,omitempty"`
}

// Strike is why a choice can no longer be picked.
type Strike string

// The strikes.
const (
	ByTonic     Strike = "tonic"
	ByBlessing  Strike = "blessing"
	ByForesight Strike = "foresight" // it was the first try
)

// Verdict is how a question went. Choices are counted from 1.
type Verdict struct {
	Picked   int   `json:"picked,omitempty"` // 0 if it was skipped
	Solution int   `json:"solution"`
	Points   int64 `json:"points,omitempty"`
	Damage   int64 `json:"damage,omitempty"`
	// Forgotten says that the Tonic had removed the right choice.
	Forgotten bool `json:"forgotten,omitempty"`
}

// Right reports whether the right choice was picked.
func (v Verdict) Right() bool { return v.Picked == v.Solution }

// Skipped reports whether no choice was picked.
func (v Verdict) Skipped() bool { return v.Picked == 0 }

// Open lists the choices that can still be picked, counted from 1.
func (q Posed) Open() []int {
	var open []int
	for i, answer := range q.Choices {
		if answer.Struck == "" {
			open = append(open, i+1)
		}
	}
	return open
}

// Retried reports whether Foresight has forgiven a wrong first try.
func (q Posed) Retried() bool {
	return slices.ContainsFunc(q.Choices, func(a Answer) bool { return a.Struck == ByForesight })
}

// Solution returns the right choice of the question on show, counted from 1.
// Screens wait for the [Verdict], and a [View] cannot tell.
func (r *Run) Solution() int { return slices.Index(r.order(len(r.Question.Choices)), 0) + 1 }

// order says which answer each choice shows, where answer 0 is the right one.
func (r *Run) order(choices int) []int {
	order := make([]int, choices)
	for i := range order {
		order[i] = i
	}
	dice.Shuffle(r.stream("order", r.Draws), order)
	return order
}

func (r *Run) choicesOf(q Question) []Answer {
	texts := append([]string{q.Correct}, q.Wrong...)
	choices := make([]Answer, len(texts))
	for i, answer := range r.order(len(texts)) {
		choices[i].Text = texts[answer]
	}
	return choices
}

// ask opens a question phase.
func (r *Run) ask() {
	wanted := r.difficulty()
	r.enter(Asking)
	r.pose(wanted)
}

func (r *Run) difficulty() Difficulty {
	switch p := r.Player(); {
	case p.Cursed(Mask):
		return Hard
	case r.Options.Expedition:
		return r.DifficultyAt(p.Space)
	}
	return r.graded(r.Round, 3, 7)
}

// DifficultyAt returns how hard the questions are on a space of the board.
func (r *Run) DifficultyAt(space int) Difficulty {
	if space == Spaces {
		return Hard
	}
	return r.graded(space, Spaces/3, 2*Spaces/3)
}

func (r *Run) graded(progress, lastEasy, lastMedium int) Difficulty {
	switch {
	case r.Options.Difficulty != "":
		return r.Options.Difficulty
	case progress <= lastEasy:
		return Easy
	case progress <= lastMedium:
		return Medium
	}
	return Hard
}

// pose is the one place where a question is drawn and shown, so none escapes the Tonic.
func (r *Run) pose(wanted Difficulty) {
	q := r.draw(wanted)
	posed := Posed{
		Text: q.Text, Category: q.Category, Credit: q.Credit,
		Wanted: wanted, Difficulty: cmp.Or(q.Difficulty, wanted), Choices: r.choicesOf(q),
	}
	if r.Player().Cursed(Tonic) {
		posed.Choices[r.stream("tonic", r.Draws).Pick(int64(len(posed.Choices)))] = Answer{Struck: ByTonic}
	}
	r.Question = &posed
	event := Asked{Player: r.Turn, Posed: posed}
	event.Choices = slices.Clone(posed.Choices)
	r.emit(event)
}

func (r *Run) answer(pick int) {
	q, p := r.Question, r.Player()
	v := Verdict{Picked: pick, Solution: r.Solution()}
	switch {
	case v.Right():
		v.Points = q.Difficulty.Points()
		p.Score += v.Points
		p.Right++
		p.Streak++
		r.tallyRight()
		r.settle(v)
		r.heal(r.passive().Heals)
	case r.Used == Foresight && !q.Retried():
		q.Choices[pick-1].Struck = ByForesight
		r.emit(Foreseen{Picked: pick})
	default:
		v.Damage = wrongDamage - r.passive().Armour
		if p.Cursed(Mirror) {
			v.Damage *= 2
		}
		p.Wrong++
		p.Streak = 0
		r.settle(v)
		r.hurt(v.Damage, ByMonster)
	}
}

// settle closes the question, and shows all of it.
func (r *Run) settle(v Verdict) {
	q := r.Question
	for i, answer := range r.choicesOf(r.drawn()) {
		q.Choices[i].Text = answer.Text
	}
	v.Forgotten = q.Choices[v.Solution-1].Struck == ByTonic
	q.Verdict = &v
	r.Phase = Answered
	r.Player().wear(InQuestions)
	if r.Trial != nil {
		r.Trial.count(v)
	}
	r.emit(Judged{Player: r.Turn, Verdict: v, Answer: q.Choices[v.Solution-1].Text})
}
