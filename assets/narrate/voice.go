package narrate

import (
	"hash/fnv"
	"math/rand/v2"

	"emberdeep/game/msg"
	"emberdeep/game/wilds"
)

// voice chooses words for one reader and one event. It draws nothing from the game's dice.
type voice struct {
	reader *wilds.Hero
	mind   wilds.Mind
	rand   *rand.Rand
}

func newVoice(reader *wilds.Hero, e wilds.Event) voice {
	name, at := fnv.New64a(), e.Where()
	_, _ = name.Write([]byte(e.EventName())) // a hash takes everything
	moment := uint64(at.Tick)<<24 ^ uint64(reader.Draws) ^ uint64(at.At.X)<<40 ^ uint64(at.At.Y)<<52
	return voice{reader: reader, mind: reader.Mind(), rand: rand.New(rand.NewPCG(name.Sum64(), moment))}
}

func (v voice) oneOf(options []msg.Text) msg.Text { return options[v.rand.IntN(len(options))] }

func (v voice) percent(chance int) bool { return v.rand.IntN(100) < chance }

// phrases are the ways to say one thing, sane and otherwise.
type phrases struct{ steady, frayed []msg.Text }

// Percentages, by tier of sanity.
var (
	frayedShare  = [...]int{wilds.Disturbed: 35, wilds.Fractured: 70, wilds.Shattered: 100}
	whisperShare = [...]int{wilds.Unsettled: 2, wilds.Disturbed: 4, wilds.Fractured: 8, wilds.Shattered: 14}
)

func (v voice) say(tone Tone, p phrases, names ...any) Line {
	if len(p.frayed) > 0 && v.percent(frayedShare[v.mind]) {
		return Say(Uncanny, v.oneOf(p.frayed), names...)
	}
	return Say(tone, v.oneOf(p.steady), names...)
}

// whisper is, now and then, something that nobody said.
func (v voice) whisper() []Line {
	if !v.percent(whisperShare[v.mind]) {
		return nil
	}
	return []Line{Say(Uncanny, v.oneOf(whispers[v.mind]))}
}
