package wilds

import (
	"slices"

	"emberdeep/game/msg"
)

// PromptKind is the question that a prompt asks.
type PromptKind string

// The prompts, each with the verbs that answer it.
const (
	// ConfirmEquip compares Item with Worn. [DoAccept] equips it; [DoDecline] leaves it on the corpse.
	ConfirmEquip PromptKind = "equip"
	// ConfirmReforge shows Worn and Cost. [DoAccept] pays and rolls; [DoDecline] costs nothing.
	ConfirmReforge PromptKind = "reforge"
	// KeepReforged compares the new Item with Worn. [DoAccept] takes it; [DoDecline] keeps the old.
	KeepReforged PromptKind = "reforged"
	// ReplaceBoon offers Trait. [DoReplace] names the boon to give up; [DoDecline] refuses it.
	ReplaceBoon PromptKind = "boon"
	// ReplaceBane imposes Trait. [DoReplace] names the bane that makes way.
	ReplaceBane PromptKind = "bane"
)

// Prompt is a question that a hero must answer before walking on. Meanwhile it
// neither mends nor is ambushed. If another hero's fight draws it in, the two
// kinds that only confirm are withdrawn, and the others can be answered at any time.
type Prompt struct {
	Kind   PromptKind `json:"kind"`
	Item   Item       `json:"item,omitzero"`
	Worn   Item       `json:"worn,omitzero"` // zero if the slot is empty
	Cost   int        `json:"cost,omitempty"`
	Corpse int        `json:"corpse,omitempty"`
	Trait  Trait      `json:"trait,omitzero"`
}

// Prompt returns the question to answer now.
func (h *Hero) Prompt() (Prompt, bool) {
	if len(h.Prompts) == 0 {
		return Prompt{}, false
	}
	return h.Prompts[0], true
}

func (w *World) ask(h *Hero, p Prompt) {
	h.Prompts = append(h.Prompts, p)
	w.emit(Asked{Scene: w.private(h), Prompt: p})
}

func (h *Hero) takePrompt() Prompt {
	p := h.Prompts[0]
	h.Prompts = h.Prompts[1:]
	return p
}

// withdrawConfirmation closes a prompt that has cost nothing yet.
func (w *World) withdrawConfirmation(h *Hero) {
	if p, _ := h.Prompt(); p.Kind == ConfirmEquip || p.Kind == ConfirmReforge {
		w.decline(h, Choice{})
	}
}

func (w *World) checkAnswer(h *Hero, c Choice) error {
	p, open := h.Prompt()
	switch held := h.Replaceable(p); {
	case !open:
		return msg.New("there is nothing to answer")
	case c.Do == DoDecline && p.Kind == ReplaceBane:
		return msg.New("a bane cannot be declined: choose the one that it replaces")
	case c.Do == DoAccept && held != nil:
		return msg.New("choose which of yours it replaces")
	case c.Do == DoReplace && held == nil:
		return msg.New("no boon or bane is waiting for a place")
	case c.Do == DoReplace && indexOfTrait(held, c.Trait) < 0:
		return msg.New("it cannot replace %.20q, which is not one of yours", c.Trait)
	}
	return nil
}

// Replaceable returns the traits of which a prompt would replace one.
func (h *Hero) Replaceable(p Prompt) []Trait {
	switch p.Kind {
	case ReplaceBoon:
		return h.Boons
	case ReplaceBane:
		return h.Banes
	}
	return nil
}

func (w *World) accept(h *Hero, _ Choice) {
	switch p := h.takePrompt(); p.Kind {
	case ConfirmEquip:
		w.equip(h, p)
	case ConfirmReforge:
		h.Scrap -= p.Cost
		h.Deeds.Add(tallyReforges, 1)
		p.Kind, p.Item = KeepReforged, p.Worn.forged(w.dice(h))
		w.ask(h, p)
	case KeepReforged:
		h.Gear = h.Gear.with(p.Item)
		w.emit(Reforged{Scene: w.private(h), Item: p.Item})
	}
}

func (w *World) decline(h *Hero, _ Choice) {
	w.emit(Declined{Scene: w.private(h), Prompt: h.takePrompt()})
}

func (w *World) replace(h *Hero, c Choice) {
	p := h.takePrompt()
	held := h.Replaceable(p)
	i := indexOfTrait(held, c.Trait)
	w.emit(TraitGained{Scene: w.private(h), Trait: p.Trait, Replaced: held[i]})
	held[i] = p.Trait
}

func (w *World) checkReforge(h *Hero, c Choice) error {
	switch item, worn := h.Gear.In(c.Slot); {
	case !slices.Contains(Slots(), c.Slot):
		return msg.New("there is no slot called %.20q", c.Slot)
	case !worn:
		return msg.New("your %s slot is empty", c.Slot)
	case h.Scrap < item.Score():
		return msg.New("reforging it takes %d scrap, and you have %d", item.Score(), h.Scrap)
	}
	return nil
}

func (w *World) reforge(h *Hero, c Choice) {
	item, _ := h.Gear.In(c.Slot)
	w.ask(h, Prompt{Kind: ConfirmReforge, Worn: item, Cost: item.Score()})
}
