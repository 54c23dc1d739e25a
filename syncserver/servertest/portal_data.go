package servertest

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"encoding/json"
	"slices"
	"time"

	"golang.org/x/crypto/ssh"

	"emberdeep/game/wilds"
	"emberdeep/game/wilds/land"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/world"
)

// The released fixtures must hold what players make on the web pages and over SSH, which no call of the API can.

// MakePortalData signs an administrator up with an application, a linked
// identity, an SSH key, and a dead and a living hero in the shared world. It
// leaves one other applicant waiting.
func (s *Server) MakePortalData(c api.Credentials) {
	ctx, running := context.Background(), s.running
	account, err := running.Accounts.SignUp(ctx, c, api.Application{Email: "fixture@example.org", Note: "Let me in."})
	s.must(err)
	s.must(running.Store.SetAdministrator(ctx, account.ID, true))
	s.must(running.Store.Link(ctx, account.ID, api.Identity{Provider: api.Discord, Subject: "42"}))
	key, err := ssh.NewPublicKey(ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize)).Public())
	s.must(err)
	s.must(running.Accounts.AddKey(ctx, account.ID, string(ssh.MarshalAuthorizedKey(key))))

	waiting := store.Account{Username: "waiting", Pending: api.ActivationAdmin, Created: s.config.Now()}
	_, err = running.Store.CreateApplicant(ctx, waiting, api.Application{Email: "waiting@example.org", Note: "And me."}, "")
	s.must(err)

	s.inWorld(c.Username, store.WorldSettings{Seed: "FIXTURE", Danger: wilds.Exponential, HostKey: []byte("a host key")}, s.liveAndDie)
}

// liveAndDie fights its way east until the hero falls, and starts another.
func (s *Server) liveAndDie(p *world.Player, tick func()) {
	create := func(class wilds.Class) {
		s.must(p.Do(wilds.Choice{Do: wilds.DoClass, Class: class}))
		s.must(p.Do(wilds.Choice{Do: wilds.DoPoints, Points: wilds.Scores{CON: 4}}))
	}
	create(wilds.Brute)
	for p.Do(wilds.Choice{Do: wilds.DoRebirth}) != nil {
		for _, choice := range []wilds.Choice{{Do: wilds.DoAttack}, {Do: wilds.DoDecline}, wilds.Step(land.East)} {
			if p.Do(choice) == nil {
				break
			}
		}
		tick()
	}
	create(wilds.Seer)
}

// PortalData is what the API does not show of [Server.MakePortalData].
type PortalData struct {
	Waiting []string        `json:"waiting"`
	Seed    string          `json:"seed"`
	Danger  wilds.Danger    `json:"danger"`
	HostKey string          `json:"host_key"`
	Sites   json.RawMessage `json:"sites"`
	Hero    json.RawMessage `json:"hero"` // once it has entered the world
}

// PortalData reads them back.
func (s *Server) PortalData(username string) (k PortalData) {
	ctx, db := context.Background(), s.running.Store
	applicants, err := db.Applicants(ctx, api.ActivationAdmin, 10)
	s.must(err)
	for _, a := range applicants {
		k.Waiting = append(k.Waiting, a.Username+" "+a.Email+" "+a.Note)
	}

	saved, err := db.HoldWorld(ctx, store.Lease{Holder: "a reader"}, s.config.Now())
	s.must(err)
	slices.SortFunc(saved.Sites, func(a, b *wilds.Site) int { return cmp.Or(cmp.Compare(a.At.X, b.At.X), cmp.Compare(a.At.Y, b.At.Y)) })
	k.Sites, err = json.Marshal(saved.Sites)
	s.must(err)

	settings := s.inWorld(username, store.WorldSettings{Seed: "ANOTHER", Danger: wilds.Linear, HostKey: []byte("another key")}, func(p *world.Player, _ func()) {
		p.Look(func(_ *wilds.World, hero *wilds.Hero, _ world.News) { k.Hero, err = json.Marshal(hero) })
	})
	s.must(err)
	k.Seed, k.Danger, k.HostKey = string(settings.Seed), settings.Danger, string(settings.HostKey)
	return k
}

// inWorld serves the shared world while one player plays, and returns the settings that stand.
func (s *Server) inWorld(username string, proposed store.WorldSettings, play func(p *world.Player, tick func())) store.WorldSettings {
	ctx, stop := context.WithCancel(context.Background())
	db, ticks, stopped := s.running.Store, make(chan time.Time), make(chan struct{})
	defer stop()
	settings, err := db.CreateWorld(ctx, proposed)
	s.must(err)
	account, err := db.AccountNamed(ctx, username)
	s.must(err)

	host := world.New(world.Config{Store: db, Settings: settings, Now: s.config.Now, Log: s.config.Log, Ticks: ticks})
	go func() {
		defer close(stopped)
		host.Run(ctx)
	}()
	timeout, giveUp := context.WithTimeout(ctx, time.Minute) // a world that cannot be read never opens
	defer giveUp()
	player, err := host.Enter(timeout, account)
	s.must(err)
	play(player, func() { ticks <- time.Time{} })
	player.Leave()
	stop()
	<-stopped
	return settings
}
