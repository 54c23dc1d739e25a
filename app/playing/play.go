package playing

import (
	"encoding/json"
	"errors"

	"emberdeep/game/mode"
	"emberdeep/game/profile"
	"emberdeep/game/record"
	"emberdeep/storage"
)

// Play is a run that is saved at every choice, or for the plain choices of a
// [mode.Packer], at every [Play.Flush]. It stays readable once it has ended.
type Play struct {
	game      *Game
	header    record.Header
	rules     mode.Rules
	run       mode.Run
	committed []byte        // the last snapshot on the disk
	held      []mode.Choice // applied since then
	length    length        // of what is committed; zero until it has been measured
	entry     profile.Entry
}

// Header returns what was settled when the run started.
func (p *Play) Header() record.Header { return p.header }

// Rules returns the rules under which the run is played.
func (p *Play) Rules() mode.Rules { return p.rules }

// Run returns the state, for reading. Ask again after each choice.
func (p *Play) Run() mode.Run { return p.run }

// Loadout returns what the camp can lend to the run now.
func (p *Play) Loadout() mode.Loadout { return p.game.profile.Loadout() }

// Finished returns the run's entry, once it has ended.
func (p *Play) Finished() (profile.Entry, bool) { return p.entry, p.entry.ID != "" }

// Choose applies a choice and, unless it is plain, commits it. If it is refused,
// nothing has happened. If it cannot be written, the run is as last committed.
func (p *Play) Choose(choice mode.Choice) ([]mode.Event, error) {
	events, err := p.run.Apply(choice, p.Loadout())
	if err != nil {
		return nil, err
	}
	if plain := p.hold(choice, events); !plain {
		if err := p.Flush(); err != nil {
			return nil, err
		}
	}
	return events, nil
}

// hold keeps a choice for the next commit, and reports whether that can wait.
func (p *Play) hold(choice mode.Choice, events []mode.Event) (plain bool) {
	packer, packs := p.rules.(mode.Packer)
	plain = packs && packer.Plain(choice, events)
	if last := len(p.held) - 1; last >= 0 {
		if packed, fits := packer.Pack(p.held[last], choice); fits {
			p.held[last] = packed
			return plain
		}
	}
	p.held = append(p.held, choice)
	return plain
}

// Unsaved reports whether plain choices are waiting for [Play.Flush].
func (p *Play) Unsaved() bool { return len(p.held) > 0 }

// Flush commits the plain choices that are waiting, if any. A screen calls it
// within a second of making one, and on leaving. If they cannot be written, the
// run is as last committed.
func (p *Play) Flush() error {
	if !p.Unsaved() {
		return nil
	}
	err := p.commit()
	p.held = nil
	if err != nil {
		return errors.Join(err, p.rollBack())
	}
	p.updateProfile()
	for _, observe := range p.game.onCommit {
		observe()
	}
	return nil
}

// Abandon ends the run for no pay.
func (p *Play) Abandon() error {
	_, err := p.Choose(p.rules.Abandon())
	return err
}

func (p *Play) commit() error {
	actions := make([]json.RawMessage, len(p.held))
	for i, choice := range p.held {
		var err error
		if actions[i], err = json.Marshal(choice); err != nil {
			return err
		}
	}
	length, err := p.lengthWith(actions)
	if err != nil {
		return err
	}
	snapshot, err := p.run.Snapshot()
	if err != nil {
		return err
	}
	if result := p.run.Result(); result.Over() {
		err = p.finish(actions, snapshot, result)
	} else {
		err = p.game.save.AddChoices(p.header.Mode, actions, snapshot)
	}
	if err == nil {
		p.committed, p.length = snapshot, length
	}
	return err
}

// finish turns the open run into a record.
func (p *Play) finish(last []json.RawMessage, snapshot []byte, result mode.Result) error {
	actions, err := p.game.save.Choices(p.header.Mode)
	if err != nil {
		return err
	}
	run := record.FinishedRun{Header: p.header, Loadout: result.Used, Actions: append(actions, last...), Ended: p.game.now().Unix()}
	if saved := result.Payout.Demon; saved != nil && !result.KeepsStronger {
		run.Replaces = p.game.profile.Occupants(saved.Kind)
	}
	body, err := record.Record{Run: &run}.Encode()
	if err != nil {
		return err
	}
	entry := run.Entry(record.IDOf(body), result)
	if err := p.game.save.FinishRun(p.header.Mode, storage.SavedRecord{ID: entry.ID, Body: body, Entry: &entry, Snapshot: snapshot}); err != nil {
		return err
	}
	p.entry = entry
	delete(p.game.open, p.header.Mode)
	p.game.AdmitNew(entry)
	return nil
}

func (p *Play) rollBack() error {
	run, err := p.rules.Restore(p.committed)
	if err == nil {
		p.run = run
	}
	return err
}

// updateProfile tells the profile what the run has spent and reached so far.
func (p *Play) updateProfile() {
	p.game.profile.SetOpen(profile.Entry{Run: p.header.Label(), Result: p.run.Result()})
}
