package pack_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"emberdeep/storage/pack"
)

const firstSheet = "xl/worksheets/sheet1.xml"

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// kahoot returns a workbook laid out as Kahoot's template is, with a sheet of notes and a hidden one.
func kahoot(t testing.TB) string {
	book := excelize.NewFile()
	for cell, row := range map[string][]any{
		"B2": {"Quiz template"},
		"B8": {
			"Question - max 120 characters", "Answer 1 - max 75 characters", "Answer 2 - max 75 characters", "Answer 3 - max 75 characters",
			"Answer 4 - max 75 characters", "Time limit (sec) – 5, 10, 20, 30, 60, 90, 120, or 240 secs", "Correct answer(s) - choose at least one",
		},
		"A9":  {1, "Half of 4?", 4, 1, 2, 0.5, 20, 3},
		"A10": {2, "Fire is hot.", true, false, nil, nil, 20, "1"},
		"A11": {3, "Primes?", 2, 3, 4, 6, 20, "1,2"},
		"A12": {4},
		"A13": {5, "When?", time.Date(1945, 5, 8, 0, 0, 0, 0, time.UTC), "Never", nil, nil, 20, 1},
	} {
		must(t, book.SetSheetRow("Sheet1", cell, &row))
	}
	for sheet, rows := range map[string][][]any{"Notes": {{"Bring pens"}}, "Old": {{"question", "answer"}, {"Ice is hot.", false}}} {
		_, err := book.NewSheet(sheet)
		must(t, err)
		for i, row := range rows {
			must(t, book.SetSheetRow(sheet, fmt.Sprint("A", i+1), &row))
		}
	}
	must(t, book.SetSheetVisible("Old", false))
	file, err := book.WriteToBuffer()
	must(t, err)
	return file.String()
}

// withSheet returns a workbook with other XML for its first sheet's rows.
func withSheet(t testing.TB, book, rows string) []byte {
	parts, err := zip.NewReader(strings.NewReader(book), int64(len(book)))
	must(t, err)
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	for _, part := range parts.File {
		if part.Name != firstSheet {
			must(t, archive.Copy(part))
		}
	}
	sheet, err := archive.Create(firstSheet)
	must(t, err)
	_, err = io.WriteString(sheet, "<worksheet><sheetData>"+rows+"</sheetData></worksheet>")
	must(t, err)
	must(t, archive.Close())
	return file.Bytes()
}

func TestKahootsTemplate(t *testing.T) {
	file := kahoot(t)
	example{file: file, want: []string{"Half of 4? = 2 / 4 / 1 / 0.5", "Fire is hot. = True / False", "When? = 1945-05-08 / Never", "11: more than one right answer"}}.check(t)
	contents := mustRead(t, file)
	notes := fmt.Sprint(contents.Notes)
	if len(contents.Notes) != 3 || !strings.Contains(notes, "only the headings show") || !strings.Contains(notes, `"Old" is not read: it is hidden`) || contents.Skipped[0].Place().String() != "line 11 of sheet Sheet1" {
		t.Errorf("got %+v", contents)
	}
}

func TestCellsReadAsTheyAreShown(t *testing.T) {
	book := excelize.NewFile()
	for cell, row := range map[string][]any{"A1": {"category", "question", "correct", "wrong"}, "A2": {"Sums", "", 1000, 30}, "B3": {"Most?", 0.75, -0.5}} {
		must(t, book.SetSheetRow("Sheet1", cell, &row))
	}
	must(t, book.SetCellRichText("Sheet1", "B2", []excelize.RichTextRun{{Text: "10"}, {Text: "3", Font: &excelize.Font{VertAlign: "superscript", Size: 9, Family: "Arial"}}, {Text: "?"}}))
	fraction, err := book.NewStyle(&excelize.Style{NumFmt: 12})
	must(t, err)
	must(t, book.SetCellStyle("Sheet1", "C3", "D3", fraction))
	must(t, book.MergeCell("Sheet1", "A2", "A3"))
	file, err := book.WriteToBuffer()
	must(t, err)
	example{file: file.String(), want: []string{"10³? = 1000 / 30", "Most? = 3/4 / -1/2"}}.check(t)
	if q := mustRead(t, file.String()).Questions[1]; q.Category != "Sums" {
		t.Errorf("the merged category is %q", q.Category)
	}
}

func TestASmallWorkbookCannotGrowWithoutBound(t *testing.T) {
	book := kahoot(t)
	for rows, cause := range map[string]string{
		strings.Repeat(" ", 33<<20):                                "unpacks to over 32 MB",
		strings.Repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 600): "cells",
		`<row r="1"><c><v>1</v></c></row><row r="2000000000"/>`:    "damaged",
		`<row r="1"><c t="inlineStr"><is><t>cut off`:               "damaged",
	} {
		if _, err := pack.Read(bytes.NewReader(withSheet(t, book, rows)), pack.Choices{}); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%.50q: got %v, want %q", rows, err, cause)
		}
	}
}

// FuzzSheet changes a sheet's XML, which the archive's checksums keep FuzzRead from reaching.
func FuzzSheet(f *testing.F) {
	book := kahoot(f)
	f.Add(`<row r="1"><c t="inlineStr"><is><t>question</t></is></c><c t="str"><v>answer</v></c></row><row r="3"><c r="A3" t="s"><v>0</v></c><c s="1" t="b"><v>1</v></c></row>`)
	f.Add(`<row><c t="s"><v>-1</v></c><c s="-1"><v>1e999</v></c></row>`)
	f.Fuzz(func(t *testing.T, rows string) {
		contents, _ := pack.Read(bytes.NewReader(withSheet(t, book, rows)), pack.Choices{})
		for _, q := range contents.Questions {
			must(t, q.Validate())
		}
	})
}
