package main

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"emberdeep/storage/pack"
)

type packCommand struct {
	File string `arg:"" help:"Open Trivia DB JSON, CSV, TSV, xlsx, Aiken, GIFT or OpenTriviaQA, up to 16 MB; - is standard input."`
}

func (c *packCommand) Run() error {
	contents, err := readPack(c.File)
	if path, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("%q cannot be read: %w", c.File, path.Err) // quoted, since a name can hold control characters
	} else if err != nil {
		return err
	}
	return printPack(contents, os.Stdout, os.Stderr)
}

func readPack(name string) (pack.Contents, error) {
	input, err := openInput(name)
	if err != nil {
		return pack.Contents{}, err
	}
	defer input.Close() //nolint:errcheck // It was only read.
	return pack.Read(input)
}

// printPack fails if there is no question to print.
func printPack(contents pack.Contents, stdout, stderr io.Writer) error {
	results := bufio.NewWriter(stdout)
	lines := json.NewEncoder(results)
	lines.SetEscapeHTML(false)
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
