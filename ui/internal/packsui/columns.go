package packsui

import (
	"cmp"
	"slices"
	"strings"

	"emberdeep/app/packs"
	"emberdeep/assets/art"
	"emberdeep/game/msg"
	"emberdeep/ui/internal/kit"
)

// columnNames has a name for each of [packs.Columns].
var columnNames = map[packs.Column]msg.Text{
	"question":       "Question",
	"correct":        "Right answer",
	"correct-text":   "Right answer, as text",
	"correct-letter": "Right answer, as a letter",
	"correct-from-0": "Right answer, counted from 0",
	"correct-from-1": "Right answer, counted from 1",
	"option":         "Option, right or wrong",
	"options":        "List of all options",
	"wrong":          "Wrong answer",
	"wrong-answers":  "List of wrong answers",
	"explanation":    "Explanation",
	"category":       "Category",
	"difficulty":     "Difficulty",
	"credit":         "Credit",
	"skip":           "Not used",
}

// encodings are those on offer. A file may be detected as another.
var encodings = []struct {
	id   packs.Encoding
	name msg.Text
}{
	{"utf-8", "Unicode"},
	{"windows-1252", "Western European"},
	{"windows-1250", "Central European"},
	{"iso-8859-2", "Central European"},
	{"windows-1257", "Baltic"},
	{"windows-1254", "Turkish"},
	{"windows-1253", "Greek"},
	{"windows-1251", "Cyrillic"},
	{"koi8-r", "Cyrillic"},
	{"windows-1255", "Hebrew"},
	{"windows-1256", "Arabic"},
	{"macintosh", "Western European"},
	{"shift_jis", "Japanese"},
	{"gb18030", "Simplified Chinese"},
	{"big5", "Traditional Chinese"},
	{"euc-kr", "Korean"},
}

// drawEncoding lets the player choose the encoding. None is chosen while the file's is unclear.
func (p *preview) drawEncoding(f *kit.Frame, box kit.Rect) {
	var names []msg.Words
	on := -1
	for i, e := range encodings {
		if names = append(names, msg.New("%s (%s)", e.name, msg.Verbatim(e.id))); e.id == p.file.Encoding {
			on = i
		}
	}
	if p.file.NeedsEncoding() {
		on, names = len(names), append(names, msg.Text("Choose the encoding"))
	} else if on < 0 {
		on, names = len(names), append(names, msg.Verbatim(p.file.Encoding))
	}
	f.Select("encoding", box, names, on, func(i int) {
		if i < len(encodings) {
			p.reread(packs.Choices{Encoding: encodings[i].id, Columns: p.file.Choices.Columns})
		}
	})
}

// drawColumns lists the table's columns, each with its first cells and what it is taken for, above what comes of that.
func (p *preview) drawColumns(f *kit.Frame, box, pagerBox kit.Rect) {
	const perPage = 8
	table, kinds := p.file.Table, packs.Columns()
	columns := table.Columns
	if len(p.file.Choices.Columns) == len(columns) {
		columns = p.file.Choices.Columns
	}
	var names []msg.Words
	for _, kind := range kinds {
		names = append(names, columnNames[kind])
	}

	rows := box.Rows(8, kit.Rest, kit.Fit(48))
	from, to := p.pager.Draw(f, "columns", pagerBox, len(columns), perPage)
	for i := from; i < to; i++ {
		parts := rows[0].Cell(i-from, 1, perPage, 4).Columns(14, kit.Fit(f.Widest(kit.Body, names...)+60), kit.Fit(180), kit.Rest)
		f.Select(kit.Nth("column", i), parts[0], names, slices.Index(kinds, columns[i]), func(chosen int) {
			changed := slices.Clone(columns)
			changed[i] = kinds[chosen]
			p.reread(packs.Choices{Encoding: p.file.Choices.Encoding, Columns: changed})
		})
		var heading msg.Words = msg.Verbatim(table.Headings[i])
		if table.Headings[i] == "" {
			heading = msg.New("Column %d", i+1)
		}
		f.Text(parts[1], heading, kit.Strong.In(kit.Gold).Elided())
		var cells []string
		for _, row := range table.Rows {
			cells = append(cells, cmp.Or(row[i], "–"))
		}
		f.Text(parts[2], msg.Verbatim(strings.Join(cells, "   ·   ")), kit.Small.Elided())
	}

	switch outcome := rows[1]; {
	case len(p.file.Questions) > 0:
		drawQuestion(f, outcome.Cell(0, 1, 2, 0), outcome.Cell(1, 1, 2, 0), p.file.Questions[0])
	default:
		f.Icon(outcome.Column(0, 24), art.IconWarning, kit.Rose)
		f.Caption(outcome.After(36), msg.Join[msg.Words](" ", kit.Explain(p.refusal()), msg.Text("Choose above what each column holds.")), kit.Small.In(kit.Rose))
	}
}
