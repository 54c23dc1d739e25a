package wilds

import (
	"slices"

	"emberdeep/game/dice"
	"emberdeep/game/msg"
)

// BeltSize is the most supplies that a hero carries.
const BeltSize = 3

// SupplyID names a row of the table of supplies.
type SupplyID string

// Supply is something on the belt, which is used up.
type Supply struct {
	ID     SupplyID
	Name   msg.Text
	Weight int64 // in a draw
	Feat
}

// Every hero starts with the first.
var supplies = []Supply{
	{ID: "salve", Name: "Salve", Weight: 4, Feat: Feat{Heals: 40}},
	{ID: "poppy-tea", Name: "Poppy Tea", Weight: 2, Feat: Feat{Calms: 35}},
	{ID: "firepot", Name: "Firepot", Weight: 2, Feat: Feat{Blows: 1, Power: 250, Sure: true, Pierces: true}},
	{ID: "grave-salt", Name: "Grave Salt", Weight: 1, Feat: Feat{Staggers: true, Primes: 100}},
	{ID: "smoke-egg", Name: "Smoke Egg", Weight: 1, Feat: Feat{Escapes: true}},
}

var supplyByID = index(supplies, func(s *Supply) SupplyID { return s.ID })

// Info returns the supply's row.
func (s SupplyID) Info() Supply { return supplyByID[s] }

// UseSupply is the choice to use the nth thing on the belt, counted from 0.
func UseSupply(n int) Choice { return Choice{Do: DoUse, Number: n + 1} }

// supply puts a supply on a hero's belt. One that finds no room becomes scrap.
func (w *World) supply(h *Hero, d *dice.Stream) {
	const scrap = 5
	weights := make([]int64, len(supplies))
	for i, s := range supplies {
		weights[i] = s.Weight
	}
	e := Supplied{Scene: w.private(h), Supply: supplies[d.Weighted(weights)].ID}
	if len(h.Belt) < BeltSize {
		h.Belt = append(h.Belt, e.Supply)
	} else {
		e.Scrap = scrap
		h.Scrap += scrap
	}
	w.emit(e)
}

func (w *World) checkUse(h *Hero, c Choice) error {
	if c.Number < 1 || c.Number > len(h.Belt) {
		return msg.New("there is nothing in place %d of your belt", c.Number)
	}
	supply := h.Belt[c.Number-1].Info()
	switch fighting := w.FightOf(h) != nil; {
	case supply.Heals > 0 && h.HP == h.MaxHP:
		return msg.New("you are not hurt")
	case supply.Calms > 0 && h.Sanity == h.MaxSanity():
		return msg.New("your mind is already whole")
	case !fighting && supply.peaceful():
		return w.atLeisure(h)
	case fighting && supply.Blows > 0 && h.Mind() == Shattered:
		return errShattered
	}
	return w.onTurn(h)
}

func (w *World) useSupply(h *Hero, c Choice) {
	supply := h.Belt[c.Number-1].Info()
	h.Belt = slices.Delete(h.Belt, c.Number-1, c.Number)
	feat, more := supply.Feat, 100+h.edge(brews)
	feat.Power, feat.Heals, feat.Calms = percentOf(feat.Power, more), percentOf(feat.Heals, more), percentOf(feat.Calms, more)
	w.employ(h, Used{Supply: supply.ID}, feat)
}
