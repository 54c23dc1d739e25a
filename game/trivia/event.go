package trivia

// ClassChosen is a class picked. In every event, Player is an index of [Run.Players].
type ClassChosen struct {
	Player int   `json:"player"`
	Class  Class `json:"class"`
}

// Rolled is a throw of the dice: their faces, and the steps that those give under curses.
type Rolled struct {
	Player int   `json:"player"`
	Faces  []int `json:"faces"`
	Steps  []int `json:"steps"`
}

// Moved is a walk along the board.
type Moved struct {
	Player int `json:"player"`
	From   int `json:"from"`
	To     int `json:"to"`
}

// Asked is a question drawn and shown.
type Asked struct {
	Player int `json:"player"`
	Posed
}

// Foreseen is a wrong first try that Foresight forgave.
type Foreseen struct {
	Picked int `json:"picked"`
}

// Judged is a question answered or skipped, with the text of its right answer.
type Judged struct {
	Player int `json:"player"`
	Verdict
	Answer      string `json:"answer"`
	Explanation string `json:"explanation,omitempty"`
}

// Offered is a question drawn for a wager.
type Offered struct {
	Player int `json:"player"`
	Offer
}

// Wagered is a wager laid.
type Wagered struct {
	Player int `json:"player"`
	Wager
}

// Opened is a missed question offered to the others.
type Opened struct {
	Player  int   `json:"player"`
	Picked  int   `json:"picked,omitempty"` // 0 if the time ran out
	Thieves []int `json:"thieves"`
}

// Stole is an answer to an open question, right or wrong.
type Stole struct{ Try }

// Passed is an open question declined.
type Passed struct {
	Player int `json:"player"`
}

// Rose is a return from the fallen.
type Rose struct {
	Player int `json:"player"`
}

// Cast is a power used.
type Cast struct {
	Player int   `json:"player"`
	Power  Power `json:"power"`
}

// Entered is a trap room.
type Entered struct {
	Element Element `json:"element,omitempty"`
	Holds   []Item  `json:"holds"`
}

// Picked is an item taken.
type Picked struct {
	Player int  `json:"player"`
	Plinth int  `json:"plinth"`
	Item   Item `json:"item"`
}

// Found is a power-up.
type Found struct {
	Player int  `json:"player"`
	Boon   Boon `json:"boon"`
}

// Hurt is damage taken.
type Hurt struct {
	Player int   `json:"player"`
	Damage int64 `json:"damage"`
	Cause  Cause `json:"cause"`
}

// Healed is HP regained.
type Healed struct {
	Player int   `json:"player"`
	HP     int64 `json:"hp"`
}

// Fell is a death.
type Fell struct {
	Player int   `json:"player"`
	Cause  Cause `json:"cause"`
}

// EventName implements [mode.Event].
func (ClassChosen) EventName() string { return "class_chosen" }

// EventName implements [mode.Event].
func (Rolled) EventName() string { return "rolled" }

// EventName implements [mode.Event].
func (Moved) EventName() string { return "moved" }

// EventName implements [mode.Event].
func (Asked) EventName() string { return "asked" }

// EventName implements [mode.Event].
func (Foreseen) EventName() string { return "foreseen" }

// EventName implements [mode.Event].
func (Judged) EventName() string { return "judged" }

// EventName implements [mode.Event].
func (Cast) EventName() string { return "cast" }

// EventName implements [mode.Event].
func (Entered) EventName() string { return "entered" }

// EventName implements [mode.Event].
func (Picked) EventName() string { return "picked" }

// EventName implements [mode.Event].
func (Found) EventName() string { return "found" }

// EventName implements [mode.Event].
func (Hurt) EventName() string { return "hurt" }

// EventName implements [mode.Event].
func (Healed) EventName() string { return "healed" }

// EventName implements [mode.Event].
func (Fell) EventName() string { return "fell" }

// EventName implements [mode.Event].
func (Offered) EventName() string { return "offered" }

// EventName implements [mode.Event].
func (Wagered) EventName() string { return "wagered" }

// EventName implements [mode.Event].
func (Opened) EventName() string { return "opened" }

// EventName implements [mode.Event].
func (Stole) EventName() string { return "stole" }

// EventName implements [mode.Event].
func (Passed) EventName() string { return "passed" }

// EventName implements [mode.Event].
func (Rose) EventName() string { return "rose" }
