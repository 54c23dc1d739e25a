package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"

	"emberdeep/storage/pack"
)

type packCommand struct {
	File string `arg:"" help:"Open Trivia DB JSON, CSV, TSV, xlsx, Aiken, GIFT or OpenTriviaQA, up to 16 MB; - is standard input."`
}

func (c *packCommand) Run() error {
	contents, err := readInput(c.File, pack.Read)
	if err != nil {
		return err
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
