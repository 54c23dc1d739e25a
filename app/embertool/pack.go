package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"

	"emberdeep/storage/pack"
	"emberdeep/storage/textfile"
)

type packCommand struct {
	File     string            `arg:"" help:"CSV, TSV, xlsx, JSON, Aiken, GIFT, Moodle XML or OpenTriviaQA, up to 16 MB; - is standard input."`
	Encoding textfile.Encoding `placeholder:"NAME" help:"The file's encoding, such as windows-1251, if the one detected is wrong or unsure."`
	Columns  string            `placeholder:"LIST" help:"What a table's columns hold, from the left, such as skip,question,correct,wrong,wrong. The others are option, options, wrong-answers, explanation, category, difficulty, credit, correct-text, correct-letter, correct-from-0 and correct-from-1."`
}

func (c *packCommand) Run() (err error) {
	choices := pack.Choices{Encoding: c.Encoding}
	if c.Columns != "" {
		if choices.Columns, err = pack.ParseColumns(c.Columns); err != nil {
			return fmt.Errorf("--columns: %w", err)
		}
	}
	contents, err := readInput(c.File, func(r io.Reader) (pack.Contents, error) { return pack.Read(r, choices) })
	switch {
	case errors.Is(err, pack.ErrEncoding):
		return fmt.Errorf("%w: name it, as in --encoding windows-1251, or save the file as UTF-8", err)
	case errors.Is(err, pack.ErrColumns):
		return fmt.Errorf("%w. Say what the columns hold with --columns, which --help explains. So far they look like %s", err, contents.Table.ColumnList())
	case err != nil:
		return err
	case c.Columns != "" && contents.Table == nil:
		return fmt.Errorf("--columns is for tables, and the file is in the %s format", contents.Format)
	}
	return printPack(contents, os.Stdout, os.Stderr)
}

// printPack fails if there is no question to print.
func printPack(contents pack.Contents, stdout, stderr io.Writer) error {
	results := bufio.NewWriter(stdout)
	lines := newLines(results)
	for _, q := range contents.Questions {
		if err := lines.Encode(q); err != nil {
			return err
		}
	}
	if err := results.Flush(); err != nil {
		return err
	}

	var remarks []byte
	for _, note := range contents.Notes {
		remarks = fmt.Appendf(remarks, "note: %s\n", note)
	}
	for _, skip := range contents.Skipped {
		remarks = fmt.Appendf(remarks, "%s: skipped %q: %s\n", skip.Place(), skip.Excerpt, skip.Reason)
	}
	if _, err := stderr.Write(remarks); err != nil {
		return err
	}
	if len(contents.Questions) == 0 {
		return errors.New("no question in the file can be played")
	}
	return nil
}
