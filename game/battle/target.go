package battle

// Each of these chooses among the living of an army that has some. A tie goes to the first.

func (a *army) first() *fighter { return &a.fighters[a.living.first()] }

// nth returns the living fighter that has n before it.
func (a *army) nth(n int64) *fighter {
	candidates := a.living
	for range n {
		candidates = candidates.rest()
	}
	return &a.fighters[candidates.first()]
}

// lowest returns the living fighter with the lowest score.
func (a *army) lowest(score func(*fighter) int64) *fighter {
	// The index rides in the low bits, so that min breaks ties without a branch.
	const indexBits = 4
	best := int64(1<<63 - 1)
	for rest := a.living; rest != 0; rest = rest.rest() {
		i := rest.first()
		best = min(best, score(&a.fighters[i])<<indexBits|int64(i))
	}
	return &a.fighters[best&(1<<indexBits-1)]
}

func (a *army) weakest() *fighter {
	return a.lowest(func(f *fighter) int64 { return f.hp })
}

func (a *army) strongest() *fighter {
	return a.lowest(func(f *fighter) int64 { return -f.hp })
}

func (a *army) mostHurt() *fighter {
	return a.lowest(func(f *fighter) int64 { return f.hp - f.maxHP })
}

// frailest has the lowest max HP and, of equals, the lowest HP.
func (a *army) frailest() *fighter {
	best := a.first()
	for rest := a.living.rest(); rest != 0; rest = rest.rest() {
		if f := &a.fighters[rest.first()]; f.maxHP < best.maxHP || f.maxHP == best.maxHP && f.hp < best.hp {
			best = f
		}
	}
	return best
}

// frontOrAll returns the living front or, with none, all the living.
func (a *army) frontOrAll() set {
	if front := a.living & a.front; front != 0 {
		return front
	}
	return a.living
}
