package ability

import (
	"strings"

	"emberdeep/game/msg"
)

// Shape picks demons from the field. Ties go to the demon that joined the battle first.
type Shape uint8

// The shapes. "Its lane" is the enemy's part of that lane, or if that is empty the nearest lane
// that is not. From the middle lane, the top one is nearer.
const (
	Self Shape = iota + 1
	SubjectOnly
	OtherOnly
	SubjectNeighbours
	OtherNeighbours
	SubjectLane

	Ahead
	Behind
	Neighbours
	Allies
	FrontAllies
	MostWounded
	StrongestAlly
	FrailestAlly
	Fallen

	Nearest
	Rearmost
	Lane
	Front
	Rear
	Enemies
	Lowest
	Highest
	Strongest
	Random
	FullestLane
)

type shapeRow struct {
	word       string
	text       msg.Text // takes the party, if from is the subject or the other party
	from       Party    // whose cell it is measured from, if anyone's
	several    bool
	positional bool
}

func (r shapeRow) spelling() string { return r.word }

// Translators: the target of an effect, as in "hit %s for 3". A %s here is a demon, as in "that ally".
var shapes = [...]shapeRow{
	Self:              {word: "self", text: "itself", from: TheOwner},
	SubjectOnly:       {word: "subject", from: TheSubject},
	OtherOnly:         {word: "other", from: TheOther},
	SubjectNeighbours: {word: "subject's neighbours", text: "the neighbours of %s", from: TheSubject, several: true},
	OtherNeighbours:   {word: "other's neighbours", text: "the neighbours of %s", from: TheOther, several: true},
	SubjectLane:       {word: "subject's lane", text: "the enemies in the lane of %s", from: TheSubject, several: true, positional: true},

	Ahead:         {word: "ahead", text: "the ally ahead", from: TheOwner, positional: true},
	Behind:        {word: "behind", text: "the ally behind", from: TheOwner, positional: true},
	Neighbours:    {word: "neighbours", text: "its neighbours", from: TheOwner, several: true, positional: true},
	Allies:        {word: "allies", text: "all allies", several: true},
	FrontAllies:   {word: "front allies", text: "the foremost ally of each lane", several: true},
	MostWounded:   {word: "most wounded", text: "the most wounded ally"},
	StrongestAlly: {word: "strongest ally", text: "the highest-attack ally"},
	FrailestAlly:  {word: "frailest ally", text: "the ally with the least health"},
	Fallen:        {word: "fallen", text: "a fallen ally"},

	Nearest:     {word: "nearest", text: "the nearest enemy", from: TheOwner},
	Rearmost:    {word: "rearmost", text: "the rearmost enemy in its lane", from: TheOwner, positional: true},
	Lane:        {word: "lane", text: "the enemies in its lane", from: TheOwner, several: true, positional: true},
	Front:       {word: "front", text: "the foremost enemy of each lane", several: true},
	Rear:        {word: "rear", text: "the rearmost enemy of each lane", several: true},
	Enemies:     {word: "enemies", text: "all enemies", several: true},
	Lowest:      {word: "lowest", text: "the enemy with the least health"},
	Highest:     {word: "highest", text: "the enemy with the most health"},
	Strongest:   {word: "strongest", text: "the highest-attack enemy"},
	Random:      {word: "random", text: "a random enemy"},
	FullestLane: {word: "fullest lane", text: "the enemies in the fullest lane", several: true},
}

// Target is whom an effect is done to. The zero Target names nobody.
type Target struct {
	Shape Shape
	Only  State // narrows a shape that picks several demons
}

// UnmarshalText reads a target, as in "nearest" or "burning enemies".
func (t *Target) UnmarshalText(text []byte) (err error) {
	words := strings.ReplaceAll(tidy(text), "’", "'")
	if first, rest, ok := strings.Cut(words, " "); ok {
		shape, _ := find[Shape](shapes[:], rest)
		if state, ok := find[State](states[:], first); ok && shapes[shape].several {
			*t = Target{Shape: shape, Only: state}
			return nil
		}
	}
	*t = Target{}
	t.Shape, err = parse[Shape](shapes[:], "a target", words)
	return err
}

// FromSubject reports whether the shape is measured from the subject of the event.
func (s Shape) FromSubject() bool { return shapes[s].from == TheSubject }

// BesideOwner reports whether the shape picks allies by where they stand next to the owner.
func (s Shape) BesideOwner() bool { return s == Ahead || s == Behind || s == Neighbours }
