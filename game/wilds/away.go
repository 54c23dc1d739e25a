package wilds

import "slices"

// Away returns the heroes who are not present but keep a place in a fight, by name.
func (w *World) Away() []Name {
	var names []Name
	for _, s := range w.sites {
		if s.Fight == nil {
			continue
		}
		for _, x := range s.Fight.Order {
			if x.Hero != "" && w.Hero(x.Hero) == nil {
				names = append(names, x.Hero)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Forget gives up the place in a fight of a hero who is away and will never come back.
func (w *World) Forget(name Name) {
	if name == "" || w.Hero(name) != nil {
		return
	}
	for _, s := range w.sites {
		if s.Fight != nil && s.Fight.placeOf(name) >= 0 {
			w.dismiss(s.Fight, &Hero{Name: name})
			w.proceed(s) // emits nothing: the turn was not its own unless nobody is present
		}
	}
}
