package trivia

import (
	"cmp"
	"slices"

	"emberdeep/game/dice"
)

const (
	wrongDamage = 10
	// streakPoints are added to a right answer for each of the right answers just before it, up to longestPaidStreak of them.
	streakPoints      = 25
	longestPaidStreak = 4
)

// Solution returns the right choice of the question on show, counted from 1.
// Screens wait for the [Verdict], and a [View] cannot tell.
func (r *Run) Solution() int { return slices.Index(r.answers(), r.drawn().Correct) + 1 }

// answers returns those of the latest question, as they are laid out.
func (r *Run) answers() []string {
	q := r.drawn()
	if len(q.InOrder) > 0 {
		return q.InOrder
	}
	answers := q.answers()
	dice.Shuffle(r.stream("order", r.Draws), answers)
	return answers
}

// ask opens a question phase, with a new question.
func (r *Run) ask() {
	wanted := r.difficulty()
	r.enter(Asking)
	r.draw(wanted)
	r.pose(wanted)
}

func (r *Run) difficulty() Difficulty {
	switch p := r.Player(); {
	case p.Cursed(Mask), r.Encore > 0:
		return Hard
	case r.Options.Expedition:
		return r.DifficultyAt(p.Space)
	}
	return r.graded(r.Round, (3*r.Rounds()+5)/10, (7*r.Rounds()+5)/10)
}

// DifficultyAt returns how hard the questions are on a space of the board.
func (r *Run) DifficultyAt(space int) Difficulty {
	if space == r.Spaces() {
		return Hard
	}
	return r.graded(space, r.Spaces()/3, 2*r.Spaces()/3)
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

// pose is the one place where a question is shown, so none escapes the Tonic.
func (r *Run) pose(wanted Difficulty) {
	q := r.drawn()
	posed := Posed{
		Text: q.Text, Category: q.Category, Credit: q.Credit,
		Wanted: wanted, Difficulty: cmp.Or(q.Difficulty, wanted), InOrder: len(q.InOrder) > 0,
	}
	for _, text := range r.answers() {
		posed.Choices = append(posed.Choices, Answer{Text: text})
	}
	if r.Player().Cursed(Tonic) && (len(posed.Choices) > 2 || !r.edition.fairTonic) {
		posed.Choices[r.stream("tonic", r.Draws).Pick(int64(len(posed.Choices)))] = Answer{Struck: ByTonic}
	}
	r.Question = &posed
	event := Asked{Player: r.Turn, Posed: posed}
	event.Choices = slices.Clone(posed.Choices)
	r.emit(event)
}

// restore gives back the choice that the Tonic took, and returns it, or 0 if it took none.
func (r *Run) restore() int {
	pick := r.Question.struck(ByTonic)
	if pick > 0 {
		r.Question.Choices[pick-1] = Answer{Text: r.answers()[pick-1]}
	}
	return pick
}

// Worth returns the points that a right answer to the question on show would score.
func (r *Run) Worth() int64 {
	points := r.Question.Difficulty.Points() + r.edition.streakPoints*min(r.Players[r.Seat()].Streak, longestPaidStreak)
	if r.Phase != Stealing {
		points += r.Wager.Points
	}
	return points
}

func (r *Run) answer(pick int) {
	switch q := r.Question; {
	case r.Phase == Stealing:
		r.steal(pick)
	case pick == r.Solution():
		try := r.reward(pick, r.Wager.Steps)
		r.tallyRight()
		r.settle(Verdict{Picked: pick, Points: try.Points})
		r.heal(r.passive().Heals)
	case r.Used == Foresight && !q.Retried():
		q.Choices[pick-1].Struck = ByForesight
		r.emit(Foreseen{Picked: pick})
	default:
		r.miss(pick)
	}
}

// reward credits a right answer to whoever gave it. One who had fallen rises, and stays where they are.
func (r *Run) reward(pick, steps int) Try {
	p := &r.Players[r.Seat()]
	try := Try{Player: r.Seat(), Picked: pick, Result: RightAnswer, Points: r.Worth(), Steps: steps}
	p.Score += try.Points
	p.Right++
	p.Streak++
	if p.Dead() {
		p.HP, p.Bane, try.Steps, try.Rose = RisenHP, "", 0, true
		r.emit(Rose{Player: try.Player})
	}
	r.note(try)
	return try
}

// miss is a wrong answer from the player who was asked, or with no pick their time running out.
func (r *Run) miss(pick int) {
	p := r.Player()
	try := Try{Player: r.Turn, Picked: pick, Result: WrongAnswer, Points: -r.Wager.Points}
	if pick == 0 {
		try.Result = OutOfTime
	}
	p.Score += try.Points
	p.Wrong++
	p.Streak = 0
	r.note(try)
	if !r.throwOpen(pick) {
		r.punish(pick)
	}
}

// punish closes a question that its player missed.
func (r *Run) punish(pick int) {
	v := Verdict{Picked: pick, Late: pick == 0, Damage: r.damage(r.Wager.Blood)}
	r.settle(v)
	if v.Damage > 0 {
		r.hurt(v.Damage, ByMonster)
	}
}

// damage returns what a miss costs the current player, with some HP staked on top.
func (r *Run) damage(staked int64) int64 {
	damage := wrongDamage + staked - r.passive().Armour
	switch p := r.Player(); {
	case p.Dead(), r.Encore > 0:
		return 0
	case p.Cursed(Mirror):
		return 2 * damage
	}
	return damage
}

// settle closes the question, and shows all of it.
func (r *Run) settle(v Verdict) {
	q := r.Question
	for i, text := range r.answers() {
		q.Choices[i].Text = text
	}
	v.Solution = r.Solution()
	v.Forgotten = v.Solution == cmp.Or(q.struck(ByTonic), q.Restored)
	q.Verdict, q.Explanation = &v, r.drawn().Explanation
	r.Phase, r.Thieves = Answered, nil
	r.Player().wear(InQuestions)
	if r.Trial != nil {
		r.Trial.count(v)
	}
	r.emit(Judged{Player: r.Turn, Verdict: v, Answer: q.Choices[v.Solution-1].Text, Explanation: q.Explanation})
}
