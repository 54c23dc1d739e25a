package triviaui

import (
	"encoding/csv"
	"io"
	"regexp"
	"strconv"

	"emberdeep/game/msg"
	"emberdeep/game/trivia"
)

// resultColumns are in English in any language, since scripts read them.
var resultColumns = []string{"round", "player", "turn", "category", "difficulty", "question", "given", "correct", "result", "points", "explanation", "credit"}

// writeResults writes a run as CSV: a row for each answer, then one with each player's place and final score.
func writeResults(w io.Writer, run *trivia.Run) error {
	name := func(seat int) string { return asText(msg.In(msg.English{}, nameOf(run, seat))) }
	rows := [][]string{resultColumns}
	for _, a := range run.Log {
		q, turn := run.QuestionOf(a), "own"
		if a.Steal {
			turn = "steal"
		} else if a.Encore {
			turn = "encore"
		}
		rows = append(rows, []string{
			strconv.Itoa(a.Round), name(a.Player), turn, asText(q.Category), string(q.Difficulty), asText(q.Text), asText(a.Given), asText(q.Correct),
			string(a.Result), strconv.FormatInt(a.Points, 10), asText(q.Explanation), asText(q.Credit),
		})
	}
	for place, seat := range run.Standings() {
		result := "place " + strconv.Itoa(place+1)
		if run.Won(seat) {
			result = "won"
		}
		rows = append(rows, []string{"", name(seat), "total", "", "", "", "", "", result, strconv.FormatInt(run.Players[seat].Score, 10), "", ""})
	}
	// Without the byte order mark, Excel reads the file in the system's code page.
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	return csv.NewWriter(w).WriteAll(rows)
}

const months = `(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\pL*`

var (
	// reinterpreted matches what a spreadsheet would take for a formula, a number, a date or a time.
	reinterpreted = regexp.MustCompile(`(?i)^\s*[=+\-@]|^[\t\r']|^([\s(.$€£]|` + months + `)*\d([\d\s.,:/%()e+\-]|[ap]m|` + months + `)*$`)
	// plainInteger matches the numbers that it shows just as they were written.
	plainInteger = regexp.MustCompile(`^(0|[1-9]\d{0,10})$`)
)

// asText puts an apostrophe before text that a spreadsheet would otherwise run or rewrite.
func asText(text string) string {
	if reinterpreted.MatchString(text) && !plainInteger.MatchString(text) {
		return "'" + text
	}
	return text
}
