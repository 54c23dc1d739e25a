package pack

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// What a workbook may grow to. Its size on disk says little, since it is compressed,
// leaves out empty cells and stores a repeated text once.
const (
	maxUnpackedMegabytes = 32
	maxElements          = 2_000_000 // of XML; a question takes about 25
	maxSheets            = 256
	maxCells             = 8_000_000 // with the empty ones before each row's last, and one for an empty row
)

var (
	errNotWorkbook = errors.New("the file is damaged, or is an archive other than an xlsx workbook")
	errUnpacked    = fmt.Errorf("the workbook unpacks to over %d MB, the most that a question pack may", maxUnpackedMegabytes)
	errSprawling   = errors.New("the workbook has more sheets, cells or text than a question pack may: split it, or save its questions as CSV")
)

// workbook is an open file with what has been read of it so far.
type workbook struct {
	*excelize.File
	rows, cells, textBytes int
}

// readWorkbook reads each visible sheet that is a table of questions.
func (c *Contents) readWorkbook(data []byte) (err error) {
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
	var firstFault error
	for _, sheet := range sheets {
		rows, err := book.read(sheet)
		if err != nil {
			return err
		}
		if len(rows) == 0 {
			continue
		}
		fault, known := errors.New("it is hidden"), len(c.Skipped)
		if visible, _ := book.GetSheetVisible(sheet); visible {
			fault = c.readTable(rows)
		}
		for i := range c.Skipped[known:] {
			c.Skipped[known+i].Sheet = excerpt(sheet)
		}
		if fault != nil {
			fault = fmt.Errorf("the sheet %q is not read: %w", excerpt(sheet), fault)
			c.Notes, firstFault = append(c.Notes, fault.Error()), cmp.Or(firstFault, fault)
		}
	}
	if len(c.Questions)+len(c.Skipped) == 0 {
		return firstFault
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
	if err := checkXML(archive); err != nil {
		return nil, err
	}
	// With the two limits equal, nothing is unpacked to a temporary file. A date in the viewer's local form gets one that reads alike everywhere.
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: limit, UnzipXMLSizeLimit: limit, ShortDatePattern: "yyyy-mm-dd"})
	if err != nil || file.SheetCount == 0 {
		return nil, errNotWorkbook
	}
	return &workbook{File: file}, nil
}

// checkXML refuses broken XML, at which excelize would end a sheet in silence, and more elements than are worth holding in memory.
func checkXML(archive *zip.Reader) error {
	elements := 0
	for _, part := range archive.File {
		content, err := part.Open()
		if err != nil {
			return errNotWorkbook
		}
		tokens := xml.NewDecoder(content)
		for err == nil && elements <= maxElements {
			var token xml.Token
			token, err = tokens.Token()
			if _, opens := token.(xml.StartElement); opens {
				elements++
			}
		}
		_ = content.Close() // it is only in memory
		switch {
		case elements > maxElements:
			return errSprawling
		case !errors.Is(err, io.EOF) && strings.HasPrefix(part.Name, "xl/") && strings.HasSuffix(part.Name, ".xml"):
			return errNotWorkbook
		}
	}
	return nil
}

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
		for _, cell := range cells {
			w.textBytes += len(cell)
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
	return rows, nil
}
