package descentui

import (
	"slices"
	"strings"

	"emberdeep/app/online"
	"emberdeep/app/teams"
	"emberdeep/assets"
	"emberdeep/assets/art"
	"emberdeep/assets/sound"
	"emberdeep/game/mode"
	"emberdeep/game/msg"
	"emberdeep/game/pit"
	"emberdeep/ui/internal/host"
	"emberdeep/ui/internal/kit"
)

// pitScreen shows one league of the Pit: a team of the player's, its match-ups and the table.
type pitScreen struct {
	host *host.Host
	back func()
	act  int
	// online asks for the server's league.
	online bool

	league *teams.League // nil while it loads
	loads  int           // numbers the loads, of which only the last counts
	// run left the team on show. With none, the player has no team in the league.
	run   mode.RecordID
	trial *trial

	bestFirst             bool
	matchPages, rankPages kit.Pager
	entering              bool
}

// openPit shows an act's league, with the team from a run if that is given.
func openPit(h *host.Host, act int, run mode.RecordID, back func()) {
	p := &pitScreen{host: h, back: back, act: act, run: run, online: h.App.Online.Server() != ""}
	h.App.Online.Sync() // a run enters only once the server has it, and the next retry may be minutes away
	h.Present(p)
	p.load(nil)
}

// loadLeague gets an act's league in the background. If a server's cannot be had, it says why and gets this machine's.
func loadLeague(h *host.Host, act int, online bool, without func(teams.Own) bool, done func(teams.League)) {
	replay := teams.Read(h.App.Game, h.Preferences, act)
	offline := func(own []teams.Own) {
		h.Go(func() func() {
			league := teams.Offline(assets.LatestPit(), act, own)
			return func() { done(league) }
		})
	}
	h.Go(func() func() {
		own, err := replay()
		own = slices.DeleteFunc(own, without)
		return func() {
			if h.Refuse(err); !online {
				offline(own)
				return
			}
			h.App.Online.FetchLeague(act, own, func(league teams.League, err error) {
				defer h.Redraw()
				if h.Refuse(err) {
					offline(own)
				} else {
					done(league)
				}
			})
		}
	})
}

// load gets the league anew, and then does what is asked, if anything.
func (p *pitScreen) load(then func()) {
	p.loads++
	this := p.loads
	p.league, p.trial, p.matchPages, p.rankPages = nil, nil, kit.Pager{}, kit.Pager{}
	loadLeague(p.host, p.act, p.online, func(teams.Own) bool { return false }, func(league teams.League) {
		if this != p.loads {
			return
		}
		p.league, p.online = &league, league.Online()
		if p.pick(p.firstChoice()); then != nil && p.host.Screen() == p {
			then()
		}
	})
}

// firstChoice returns the run whose team to show: the one shown before, or else the one entered, or else the best.
func (p *pitScreen) firstChoice() mode.RecordID {
	switch _, found := p.league.Find(p.run); {
	case found:
		return p.run
	case p.league.Entry != nil:
		return p.league.Entry.Run
	case len(p.league.Own) > 0:
		return p.league.Own[0].Run.ID
	}
	return ""
}

func (p *pitScreen) pick(run mode.RecordID) {
	p.run, p.trial = run, nil
	if own, found := p.league.Find(run); found {
		p.trial = newTrial(p.host, p.league.Rules, own.Team, p.league.Opponents(run))
	}
}

// Draw implements [kit.Screen].
func (p *pitScreen) Draw(f *kit.Frame) {
	f.Backdrop(art.ActScene(p.act))
	room := f.TopBar(msg.Text("The Pit"), msg.Text("Back"), p.back).Inset(0, 9)
	if p.host.App.Online.Server() != "" {
		f.Toggle("where", room.End(340), msg.Text("This machine"), msg.Text("The server"), p.online, func(online bool) {
			p.online = online
			p.load(nil)
		})
	}
	p.drawLeagues(f, kit.R(392, 60, 872, 40))
	if p.league == nil {
		waiting := kit.Whole.Middle(420, 90)
		f.Panel(waiting)
		f.Text(waiting, msg.Text("The teams are fighting…"), kit.Heading.Centered())
		return
	}
	p.drawOwn(f)
	p.drawMatchUps(f, kit.R(392, 108, 428, 602))
	p.drawTable(f, kit.R(836, 108, 428, 602))
	f.OnPage(func(step int) {
		if strings.HasPrefix(string(p.host.Attended()), "rank") {
			p.rankPages.Page += step
		} else {
			p.matchPages.Page += step
		}
	})
}

func (p *pitScreen) drawLeagues(f *kit.Frame, box kit.Rect) {
	var names []msg.Words
	for i, act := range assets.LatestPit().Set.Acts {
		names = append(names, msg.Join(" · ", msg.Words(rankName(i+1)), msg.Words(act.Name)))
	}
	f.Choices("league", box, names, p.act-1, func(i int) {
		p.act = i + 1
		p.load(nil)
	})
}

// drawOwn draws the player's team, and what may be done with it.
func (p *pitScreen) drawOwn(f *kit.Frame) {
	tools := kit.R(16, 676, 360, 34)
	friend := kit.Button{ID: "friend", Icon: art.IconSword, Label: msg.Text("Fight a code"), OnPress: p.askForCode,
		Tip: kit.Note(msg.Text("A friend's team"), msg.Text("Paste the code of a friend's team, for a match that counts for nothing."))}
	if p.trial == nil {
		room := drawGatePanel(f, kit.R(16, 60, 360, 608), art.IconBoss, "No team yet")
		f.Picture(room.Row(20, 340).Middle(255, 340), art.ActDoor(p.act))
		f.Paragraph(room.Below(390), msg.New("Beat the boss of act %s in a standard Descent. The team that does so may enter this league.", rankName(p.act)), kit.Body.Sized(18).Centered())
		f.ButtonBar(tools, 6, friend)
		return
	}
	var names []msg.Words
	for _, own := range p.league.Own {
		names = append(names, msg.Join(" · ", msg.Words(percent(own.Score)), msg.Words(leadingHouse(p.league.Rules, own.Team).Name), p.originOf(own)))
	}
	shown := slices.IndexFunc(p.league.Own, func(own teams.Own) bool { return own.Run.ID == p.run })
	f.Select("team", kit.R(16, 56, 360, 32), names, shown, func(i int) { p.pick(p.league.Own[i].Run.ID) })
	p.trial.draw(f)
	p.trial.drawShare(f, kit.R(16, 568, 360, 56), p.league.StandingOf(p.run))
	f.ButtonBar(kit.R(16, 630, 360, 40), 6, p.enterButton())
	f.ButtonBar(tools, 6, friend, kit.Button{
		ID: "copy", Icon: art.IconCopy, Label: msg.Text("Copy code"), OnPress: func() { p.host.Copy(string(p.trial.team.Code)) },
		Tip: kit.Note(msg.Text("This team's code"), msg.Text("Give it to a friend, who can then fight this team with no server.")),
	})
}

// originOf says when a team's run ended, or that the team is the player's entry.
func (p *pitScreen) originOf(own teams.Own) msg.Words {
	if entry := p.league.Entry; entry != nil && entry.Run == own.Run.ID {
		return msg.Text("Your entry")
	}
	return kit.DateAndTime(own.Ended())
}

// ownName tells one of the player's teams from the others.
func ownName(own teams.Own) msg.Words {
	if !own.Run.IsRun() {
		return msg.Text("Your entry")
	}
	return msg.New("Yours, %s", kit.DateAndTime(own.Ended()))
}

func (p *pitScreen) enterButton() kit.Button {
	b := kit.Button{ID: "enter-team", Label: msg.Text("Keep this formation"), Look: kit.Primary, OnPress: p.enter}
	standing := p.league.StandingOf(p.run)
	if p.online && standing == nil {
		b.Label, b.Tip = msg.Text("Enter this team"), kit.Note(nil, msg.Text("You have one entry in each league, and may change it as often as you like. Its team and your name are public."))
	}
	switch {
	case p.entering:
		b.Refusal = msg.Text("the server is placing the team")
	case p.online && !p.host.App.Online.SignedIn():
		b.Refusal = msg.Text("sign in at camp to enter a server's league")
	case p.online && standing == nil && p.host.App.Online.Status().Busy:
		b.Refusal = msg.Text("your runs are on their way to the server")
	case standing != nil && slices.Equal(standing.Team.Formation(), p.trial.team.Team.Formation()):
		b.Refusal = msg.Text("it is entered as it stands. Drag its demons to try another formation")
	}
	return b
}

func (p *pitScreen) enter() {
	h, run, team := p.host, p.run, p.trial.team.Team
	switch {
	case h.Refuse(teams.KeepFormation(h.Preferences, run, team)):
		return
	case !p.online:
		p.load(nil)
		return
	}
	p.entering = true
	h.App.Online.EnterPit(run, team, func(entry online.PitEntry, err error) {
		defer h.Redraw()
		if p.entering = false; h.Refuse(err) {
			return
		}
		h.Play(sound.Fanfare)
		h.Announce(art.IconCrown, kit.Gold, msg.New("Your team is placed at rank %d.", entry.Rank))
		p.load(nil)
	})
}

// askForCode takes a friend's code, and sets its team against the player's in its own league.
func (p *pitScreen) askForCode() {
	h, field := p.host, p.host.NewField(msg.Text("The team's code"))
	var refusal error
	fight := func() {
		rules := p.league.Rules
		team, err := rules.ParseCode(pit.Code(field.Text))
		if refusal = err; err != nil {
			return
		}
		h.Close()
		meet := func() { p.meet(pit.Entrant{Team: team}, msg.Text("Your friend's team"), true) }
		if team.Act == p.act {
			meet()
		} else {
			p.act = team.Act
			p.load(meet)
		}
	}
	field.OnSubmitted = func(string) { fight() }
	h.Open(kit.ScreenFunc(func(f *kit.Frame) {
		f.Dialog(msg.Text("Fight a friend's team"), 760, func(c *kit.Column) {
			c.Paragraph(msg.Text("Paste the code that your friend copied in their Pit. The match counts for nothing."), kit.Body.In(kit.Ash))
			c.Add(kit.FieldHeight, func(box kit.Rect) { f.Field("code", box, field) })
			if refusal != nil {
				c.Paragraph(kit.Explain(refusal), kit.Body.In(kit.Rose))
			}
			c.Buttons(kit.Button{ID: "cancel", Label: msg.Text("Cancel"), OnPress: h.Close}, kit.Button{ID: "meet", Label: msg.Text("Meet it"), Look: kit.Primary, OnPress: fight})
		})
	}))
	h.Focus("code")
}

// meet sets another team against the one on show.
func (p *pitScreen) meet(other pit.Entrant, name msg.Words, unmet bool) {
	p.host.Present(&duel{
		host: p.host, rules: p.league.Rules, title: msg.Text("The Pit"), ours: p.trial, theirs: p.league.Rules.Contender(other.Team), name: name,
		bouts: pit.BoutsPerMatch, unmet: unmet, back: func() { p.host.Present(p) },
	})
}
