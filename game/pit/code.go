package pit

import (
	"encoding/base32"
	"encoding/binary"
	"hash/crc32"
	"math/big"
	"slices"
	"strings"
	"unicode"

	"emberdeep/game/descent"
	"emberdeep/game/descent/ability"
	"emberdeep/game/descent/combat"
	"emberdeep/game/descent/content"
	"emberdeep/game/msg"
)

// Code is a team as a short text. docs/pit.md has the format.
type Code string

// The bonuses that a code can hold, in percent.
const (
	leastBonus = -99
	mostBonus  = 3996
)

const (
	checksumBytes = 3
	// longestCode is in bytes as typed, and several times the length of any team's.
	longestCode = 1000
)

// crockford has no letters that look like digits.
var crockford = base32.NewEncoding("0123456789ABCDEFGHJKMNPQRSTVWXYZ").WithPadding(base32.NoPadding)

// Code returns the code of a team that came from a run or from [Rules.ParseCode].
func (r *Rules) Code(t Team) Code {
	var w digitWriter
	w.put(t.Act-1, Leagues)
	w.put(t.Ash, ability.MaxCountedAsh+1)
	w.put(len(t.Pacts), len(r.Set.Pacts)+1)
	for _, id := range t.Pacts {
		w.put(slices.Index(r.Set.Pacts, r.Set.Pact(id)), len(r.Set.Pacts))
	}
	w.put(len(t.Demons)-1, combat.CellCount)
	for _, d := range t.Demons {
		r.putDemon(&w, d)
	}
	body := append([]byte{byte(r.Version)}, w.number().Bytes()...)
	return Code(crockford.EncodeToString(append(body, checksum(body)...)))
}

func (r *Rules) putDemon(w *digitWriter, d descent.Demon) {
	kind := r.Set.Type(d.Type)
	w.put(slices.Index(r.Set.Types, kind), len(r.Set.Types))
	w.put(d.Rank-1, descent.MaxRank)
	if d.Rank == descent.MaxRank {
		w.put(slices.Index(kind.Forms, r.Set.Body(d.Form)), len(kind.Forms))
	}
	w.put(int(d.Place.Cell()), combat.CellCount)
	if w.putFlag(d.Bonus != 0); d.Bonus != 0 {
		w.put(d.Bonus-leastBonus, mostBonus-leastBonus+1)
	}
	w.put(len(d.Marks), content.MaxMarks+1)
	for _, mark := range d.Marks {
		w.put(r.Set.Mark(mark.ID).Index, len(r.Set.Marks))
		w.putFlag(mark.Gilded)
	}
}

func checksum(body []byte) []byte {
	return binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(body))[:checksumBytes]
}

const (
	errNoCode     msg.Text = "type or paste a team's code first"
	errLongCode   msg.Text = "that is far too long to be a team's code"
	errBrokenCode msg.Text = "that code has a mistake in it, or a part is missing"
	errImpossible msg.Text = "that code holds a team that no run could have"
)

// ParseCode reads a code as it was typed or pasted. Case, spaces, dashes and other punctuation do not matter.
func (r *Rules) ParseCode(typed Code) (Team, error) {
	if len(typed) > longestCode {
		return Team{}, errLongCode
	}
	code := strings.Map(plainDigit, string(typed))
	if code == "" {
		return Team{}, errNoCode
	}
	data, err := crockford.DecodeString(code)
	end := len(data) - checksumBytes
	switch {
	case err != nil || end < 1 || !slices.Equal(data[end:], checksum(data[:end])):
		return Team{}, errBrokenCode
	case int(data[0]) != r.Version:
		return Team{}, msg.New("that team plays by version %d of the Descent, and this game's Pit by version %d", int(data[0]), r.Version)
	}
	digits := digitReader{new(big.Int).SetBytes(data[1:end])}
	team := r.takeTeam(digits)
	if digits.rest.Sign() != 0 || !r.possible(team) {
		return Team{}, errImpossible
	}
	return team, nil
}

// plainDigit returns the digit that a typed character stands for, or -1 for one that is only there to be read.
func plainDigit(typed rune) rune {
	switch upper := unicode.ToUpper(typed); {
	case !unicode.IsLetter(typed) && !unicode.IsDigit(typed):
		return -1
	case upper == 'O':
		return '0'
	case upper == 'I', upper == 'L':
		return '1'
	default:
		return upper
	}
}

func (r *Rules) takeTeam(digits digitReader) (t Team) {
	t.Act = 1 + digits.take(Leagues)
	t.Ash = digits.take(ability.MaxCountedAsh + 1)
	for range digits.take(len(r.Set.Pacts) + 1) {
		t.Pacts = append(t.Pacts, takeOne(digits, r.Set.Pacts).ID)
	}
	for i := range 1 + digits.take(combat.CellCount) {
		kind := takeOne(digits, r.Set.Types)
		d := descent.Demon{ID: descent.DemonID(i + 1), Type: kind.ID, Rank: 1 + digits.take(descent.MaxRank)}
		if d.Rank == descent.MaxRank {
			d.Form = takeOne(digits, kind.Forms).ID
		}
		d.Place = descent.PlaceOf(combat.Cell(digits.take(combat.CellCount)))
		if digits.takeFlag() {
			d.Bonus = leastBonus + digits.take(mostBonus-leastBonus+1)
		}
		for range digits.take(content.MaxMarks + 1) {
			d.Marks = append(d.Marks, descent.Mark{ID: takeOne(digits, r.Set.Marks).ID, Gilded: digits.takeFlag()})
		}
		t.Demons = append(t.Demons, d)
	}
	return t
}

// possible reports whether a team keeps to the limits of a run. Only a replay proves that a run had it.
func (r *Rules) possible(t Team) bool {
	state := r.State(t)
	_, err := t.In(t.Formation())
	return err == nil && allDifferent(t.Pacts, func(id content.ID) content.ID { return id }) && len(t.Demons) <= state.FieldSize() &&
		!slices.ContainsFunc(t.Demons, func(d descent.Demon) bool {
			return len(d.Marks) > state.MarkSlots(d.Rank) || !allDifferent(d.Marks, func(m descent.Mark) content.ID { return m.ID })
		})
}

func allDifferent[T any](items []T, id func(T) content.ID) bool {
	for i, item := range items {
		if slices.ContainsFunc(items[:i], func(earlier T) bool { return id(earlier) == id(item) }) {
			return false
		}
	}
	return true
}
