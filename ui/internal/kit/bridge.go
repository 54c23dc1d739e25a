package kit

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"

	"emberdeep/game/msg"
)

// This file lets screens that still pass bare strings compile. It goes once none does.

// Words is [msg.Words], or for now a bare string.
type Words = any

// WordList is a slice of [msg.Words], or for now of bare strings.
type WordList = any

type bare string

func (b bare) In(msg.Language) string { return string(b) }

func strict(words Words) msg.Words {
	switch words := words.(type) {
	case nil:
		return nil
	case string:
		return bare(words)
	case msg.Words:
		return words
	}
	panic(fmt.Sprintf("%T is not words", words))
}

func strictList(list WordList) (all []msg.Words) {
	if texts, ok := list.([]string); ok {
		for _, text := range texts {
			all = append(all, bare(text))
		}
		return all
	}
	return list.([]msg.Words)
}

// Number gives way to %d and [msg.Number].
func Number[N int | int64](n N) string { return humanize.Comma(int64(n)) }

// Count gives way to [msg.Count].
func Count[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Number(n) + " " + noun
}

// Capital gives way to [msg.Capital].
func Capital(text string) string { return msg.Capital(bare(text)).String() }

// Sentence gives way to [Explain].
func Sentence(err error) string { return Capital(strings.TrimSuffix(err.Error(), ".")) + "." }

// OnKey gives way to [Frame.OnAction].
func (f *Frame) OnKey(key Key, do func()) { f.OnAction(Action{Key: key}, do) }
