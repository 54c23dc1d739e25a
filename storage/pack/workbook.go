package pack

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"

	"emberdeep/game/msg"
)

// What a workbook may grow to. Its size on disk says little, since it is compressed,
// leaves out empty cells and stores a repeated text once.
const (
	maxUnpackedMegabytes = 32
	maxElements          = 2_000_000 // of XML; a question takes about 25
	maxMerges            = 20_000    // excelize compares each with each
	maxSheets            = 256
	maxCells             = 8_000_000 // with the empty ones before each row's last, and one for an empty row
)

var (
	errNotWorkbook = msg.New("the file is damaged, or is an archive other than an xlsx workbook")
	errUnpacked    = msg.New("the workbook unpacks to over %d MB, the most that a question pack may", maxUnpackedMegabytes)
	errSprawling   = msg.New("the workbook has more sheets, cells or text than a question pack may: split it, or save its questions as CSV")
)

// workbook is an open file with what has been read of it so far.
type workbook struct {
	*excelize.File
	merges                 int // in all its sheets
	rows, cells, textBytes int
}

// readWorkbook reads each visible sheet that is a table of questions.
// The columns given are those of the largest, and of any with the same headings and width.
func (c *Contents) readWorkbook(data []byte, columns []Column) (err error) {
	defer func() {
		if recover() != nil { // excelize trusts some of a file's indexes
			err = errNotWorkbook
		}
	}()
	book, err := openWorkbook(data)
	if err != nil {
		return err
	}
	defer book.Close() //nolint:errcheck // It is only in memory.

	sheets := book.GetSheetList()
	if len(sheets) > maxSheets {
		return errSprawling
	}
	tables, largest := map[string]*table{}, &table{}
	size := func(t *table) int { return len(t.rows) * usualWidth(t.rows) }
	for _, sheet := range sheets {
		rows, err := book.read(sheet)
		if err != nil {
			return err
		}
		if visible, _ := book.GetSheetVisible(sheet); !visible && len(rows) > 0 {
			c.note(msg.New("the sheet %q is not read: it is hidden", excerpt(sheet)))
		} else if tables[sheet] = newTable(rows); size(tables[sheet]) > size(largest) {
			largest = tables[sheet]
		}
	}

	var shown *Table
	var refusal error
	for _, sheet := range sheets {
		t, known := tables[sheet], len(c.Skipped)
		if t == nil || len(t.rows) == 0 {
			continue
		}
		var given []Column
		if slices.Equal(t.heading.cells, largest.heading.cells) && t.width() == largest.width() {
			given = columns
		}
		fault := c.readTable(t, given)
		for i := range c.Skipped[known:] {
			c.Skipped[known+i].Sheet = string(excerpt(sheet))
		}
		if fault != nil {
			note := msg.New("the sheet %q is not read: %s", excerpt(sheet), fault)
			c.note(note)
			fault = note
		}
		if t == largest {
			shown, refusal = c.Table, fault
		}
	}
	if c.Table = shown; len(c.Questions) == 0 {
		return refusal
	}
	return nil
}

// openWorkbook goes by the sizes that the archive declares, to which package zip holds it.
func openWorkbook(data []byte) (*workbook, error) {
	const limit = maxUnpackedMegabytes << 20
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, errNotWorkbook
	}
	var size uint64
	for _, part := range archive.File {
		if size += min(part.UncompressedSize64, limit+1); size > limit {
			return nil, errUnpacked
		}
	}
	merges, err := checkXML(archive)
	if err != nil {
		return nil, err
	}
	// With the two limits equal, nothing is unpacked to a temporary file. A date in the viewer's local form gets one that reads alike everywhere.
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: limit, UnzipXMLSizeLimit: limit, ShortDatePattern: "yyyy-mm-dd"})
	if err != nil || file.SheetCount == 0 {
		return nil, errNotWorkbook
	}
	// excelize would drop the formatting that tells 10³ from 103.
	file.Pkg.Range(func(name, part any) bool {
		if content, _ := part.([]byte); bytes.Contains(content, []byte("vertAlign")) {
			file.Pkg.Store(name, scriptRun().ReplaceAllFunc(content, writeScript))
		}
		return true
	})
	return &workbook{File: file, merges: merges}, nil
}

// scriptRun matches the end of a run of rich text that is raised or lowered.
var scriptRun = pattern(`(<vertAlign val="(super|sub)script"\s*(?:/>|></vertAlign>)(?:\s*</?[a-qs-z][^>]*>|\s*</?rFont[^>]*>)*?\s*</rPr>\s*<t\b[^>]*>)([^<]*)`)

func writeScript(run []byte) []byte {
	match := scriptRun().FindStringSubmatch(string(run))
	return []byte(match[1] + script(match[3], match[2] == "super"))
}

// checkXML counts the merged cells. It refuses broken XML, at which excelize would end a sheet in silence,
// and more elements than are worth holding in memory.
func checkXML(archive *zip.Reader) (merges int, err error) {
	elements := 0
	for _, part := range archive.File {
		content, err := part.Open()
		if err != nil {
			return 0, errNotWorkbook
		}
		tokens := xml.NewDecoder(content)
		for err == nil && elements <= maxElements {
			var token xml.Token
			token, err = tokens.Token()
			if start, opens := token.(xml.StartElement); opens {
				if elements++; start.Name.Local == "mergeCell" {
					merges++
				}
			}
		}
		_ = content.Close() // it is only in memory
		switch {
		case elements > maxElements, merges > maxMerges:
			return 0, errSprawling
		case !errors.Is(err, io.EOF) && strings.HasPrefix(part.Name, "xl/") && strings.HasSuffix(part.Name, ".xml"):
			return 0, errNotWorkbook
		}
	}
	return merges, nil
}

// zeroAndFraction matches "0 3/4", which is how excelize writes what a spreadsheet shows as 3/4.
var zeroAndFraction = pattern(`^\s*(-?)0 +(\d+/\d+)\s*$`)

// read returns a sheet's rows as the spreadsheet shows them.
func (w *workbook) read(sheet string) ([]row, error) {
	lines, err := w.Rows(sheet)
	if err != nil {
		return nil, errNotWorkbook
	}
	defer lines.Close() //nolint:errcheck // It is only in memory.
	var rows []row
	for line := 1; lines.Next(); line++ {
		cells, err := lines.Columns()
		if err != nil {
			return nil, errNotWorkbook
		}
		w.cells += max(1, len(cells))
		for i, cell := range cells {
			if w.textBytes += len(cell); strings.Contains(cell, "/") {
				cells[i] = zeroAndFraction().ReplaceAllString(cell, "$1$2")
			}
		}
		if w.cells > maxCells || w.textBytes > MaxMegabytes<<20 {
			return nil, errSprawling
		}

		r := row{line: line, cells: trimCells(cells)}
		if len(r.cells) == 0 {
			continue
		}
		if len(r.cells) > maxColumns {
			r.cells, r.fault = slices.Clone(r.cells[:maxColumns]), errTooWide
		}
		if w.rows++; w.rows > maxRows {
			return nil, errTooMany
		}
		rows = append(rows, r)
	}
	if lines.Error() != nil {
		return nil, errNotWorkbook
	}
	return rows, w.fillMerged(sheet, rows)
}

// fillMerged gives the text of a merged cell to each row that it reaches down to.
func (w *workbook) fillMerged(sheet string, rows []row) error {
	if w.merges == 0 {
		return nil
	}
	merges, err := w.GetMergeCells(sheet, true)
	if err != nil {
		return errNotWorkbook
	}
	for _, merge := range merges {
		// excelize has checked both names.
		column, top, _ := excelize.CellNameToCoordinates(merge.GetStartAxis())
		_, bottom, _ := excelize.CellNameToCoordinates(merge.GetEndAxis())
		first, found := slices.BinarySearchFunc(rows, top, func(r row, line int) int { return r.line - line })
		if !found || column > maxColumns || rows[first].cell(column-1) == "" || namesColumns(rows[first]) {
			continue
		}
		for i := first + 1; i < len(rows) && rows[i].line <= bottom; i++ {
			rows[i].set(column-1, rows[first].cell(column-1))
			if w.textBytes += len(rows[i].cell(column - 1)); w.textBytes > MaxMegabytes<<20 {
				return errSprawling
			}
		}
	}
	return nil
}
