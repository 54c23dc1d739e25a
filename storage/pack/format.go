package pack

import "strings"

// sniffLength is how much of a text decides its format, in bytes.
const sniffLength = 64 << 10

// reader reads one format of text.
type reader struct {
	format Format
	read   func(c *Contents, text string) error
}

// chooseReader tries each format of which the text shows a sign, and returns the one that reads the most questions.
// Among equals it returns the first, whose complaints are the likeliest to help.
func chooseReader(text string, columns []Column) (best reader, found bool) {
	text = strings.TrimSpace(text)
	start := text[:min(len(text), sniffLength)]
	switch {
	case jsonMark().MatchString(start):
		return reader{JSON, func(c *Contents, text string) error { return c.readJSON(text, columns) }}, true
	case moodleMark().MatchString(start):
		return reader{MoodleXML, (*Contents).readMoodle}, true
	}

	readers, headless := delimitedReaders(start, columns)
	if triviaQAMark().MatchString(start) {
		readers = append(readers, reader{OpenTriviaQA, (*Contents).readTriviaQA})
	}
	if giftMark().MatchString(start) {
		readers = append(readers, reader{GIFT, (*Contents).readGIFT})
	}
	if aikenMark().MatchString(start) {
		readers = append(readers, reader{Aiken, (*Contents).readAiken})
	}
	most := none
	for _, r := range append(readers, headless...) {
		var trial Contents
		_ = r.read(&trial, start) // a reader that fails has read no question
		if len(trial.Questions) > most {
			best, most = r, len(trial.Questions)
		}
	}
	return best, most != none
}
