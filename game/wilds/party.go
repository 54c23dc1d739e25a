package wilds

import (
	"slices"
	"strings"

	"emberdeep/game/msg"
	"emberdeep/game/wilds/land"
)

// A hero is only ever moved by the one that it has chosen to follow, so nobody can drag a stranger into harm.

// called returns the living hero with a name, in whatever case it is typed.
func (w *World) called(name Name) (*Hero, error) {
	for _, h := range w.heroes {
		if h.Stage == Alive && strings.EqualFold(string(h.Name), string(name)) {
			return h, nil
		}
	}
	return nil, msg.New("nobody called %.40q is in the Wilds", name)
}

func (w *World) checkFollow(h *Hero, c Choice) error {
	if c.Hero == "" {
		if h.Follows == "" {
			return msg.New("name a hero to follow")
		}
		return nil
	}
	switch leader, err := w.called(c.Hero); {
	case err != nil:
		return err
	case leader == h:
		return msg.New("you are already keeping up with yourself")
	case leader.At.To(h.At) > 1:
		return msg.New("%s is more than a step away", leader.Name)
	case leader.ignores(h.Name):
		return msg.New("%s will not be followed", leader.Name)
	}
	return nil
}

func (w *World) follow(h *Hero, c Choice) {
	e := Followed{Scene: w.private(h)}
	if leader, err := w.called(c.Hero); err == nil {
		e.Leader, w.leaders[leader.Name] = leader.Name, true
		if h.Follows != leader.Name && w.checkBreath(h) == nil { // telling the leader is chat, and has its limit
			w.spendBreath(h)
			e.Audience = append(e.Audience, leader.Name)
		}
	}
	h.Follows = e.Leader
	w.emit(e)
}

// party returns a hero, then those who follow it and can come to a tile, then their followers.
func (w *World) party(h *Hero, to land.Pos, comes func(*Hero) bool) []*Hero {
	party := []*Hero{h}
	for i := 0; i < len(party); i++ {
		for _, other := range w.followers(party[i].Name) {
			if comes(other) && w.atLeisure(other) == nil && !w.sealed(other, to) && !slices.Contains(party, other) {
				party = append(party, other)
			}
		}
	}
	return party
}

func (w *World) followers(leader Name) (all []*Hero) {
	if !w.leaders[leader] {
		return nil
	}
	for _, h := range w.heroes {
		if h.Follows == leader {
			all = append(all, h)
		}
	}
	if all == nil {
		delete(w.leaders, leader)
	}
	return all
}

// rally brings a hero's followers from the next tiles to its own, and returns them.
func (w *World) rally(h *Hero) []*Hero {
	if !w.leaders[h.Name] {
		return nil
	}
	party := w.party(h, h.At, func(other *Hero) bool { return other.At.To(h.At) <= 1 })
	comers := slices.DeleteFunc(slices.Clone(party[1:]), func(other *Hero) bool { return other.At == h.At })
	for _, other := range comers {
		w.move(other, h.At, party)
	}
	return comers
}

// apart is the scene of a hero's coming or going, for those on its tile who are not of its party.
func (w *World) apart(h *Hero, party []*Hero) (Scene, bool) {
	if w.surelyAlone(h) {
		w.touch(h)
		return Scene{}, false
	}
	scene := w.public(h)
	if len(party) > 1 {
		scene.Audience = slices.DeleteFunc(scene.Audience, func(name Name) bool {
			return name != h.Name && slices.ContainsFunc(party, func(member *Hero) bool { return member.Name == name })
		})
	}
	return scene, len(scene.Audience) > 1
}
