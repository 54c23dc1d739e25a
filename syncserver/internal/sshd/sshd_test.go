package sshd_test

import (
	"crypto/rand"
	"crypto/rsa"
	"encoding/json"
	"io"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"golang.org/x/crypto/ssh"

	"emberdeep/game/wilds"
	"emberdeep/sync/api"
	"emberdeep/syncserver/internal/apitest"
	"emberdeep/syncserver/internal/sshd"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/testenv"
)

// withHeroes returns a realm, not yet started, with an account for each hero.
func withHeroes(t *testing.T, location string, sites []*wilds.Site, heroes ...*wilds.Hero) *realm {
	r, changes := newRealm(t, location), store.WorldChanges{Heroes: map[store.AccountID]*wilds.Hero{}, Sites: sites}
	for _, h := range heroes {
		changes.Heroes[r.register(string(h.Name)).ID] = h
	}
	r.arrange(changes)
	return r
}

func TestThereIsTheGameAndNothingElse(t *testing.T) {
	r := withHeroes(t, testenv.SQLite(t), nil, born(t, "Ada")).start()
	newSession := func() *ssh.Session {
		session, err := r.connect("Ada").NewSession()
		must(t, err)
		return session
	}
	for command, want := range map[string]string{"true": "nothing else", "": "needs a terminal"} {
		if said, err := newSession().CombinedOutput(command); err == nil || !strings.Contains(string(said), want) {
			t.Errorf("the command %q gave %q and %v", command, said, err)
		}
	}
	if newSession().RequestSubsystem("sftp") == nil {
		t.Error("file transfer was allowed")
	}
	if granted, _ := newSession().SendRequest("auth-agent-req@openssh.com", true, nil); granted {
		t.Error("agent forwarding was allowed")
	}
	client := r.connect("Ada")
	if _, err := client.Dial("tcp", strings.TrimPrefix(r.url, "http://")); err == nil {
		t.Error("a port was forwarded")
	}
	if _, err := client.Listen("tcp", "127.0.0.1:0"); err == nil {
		t.Error("a port was forwarded back")
	}
}

func TestOnlyAnAccountsOwnPasswordOrKeyOpensIt(t *testing.T) {
	r := newRealm(t, testenv.SQLite(t)).start()
	r.register("Ada")
	key, _ := newKey(t)
	r.addKey(r.register("Bob"), key)
	if _, err := dial(r.address, "Ada", ssh.PublicKeys(key), nil); err == nil {
		t.Error("Bob's key opened Ada's account")
	}
	if _, err := dial(r.address, "Ada", ssh.Password("a wrong guess"), nil); err == nil {
		t.Error("a wrong password opened an account")
	}
}

func TestAGuesserIsStoppedAndTheOwnerIsNot(t *testing.T) {
	r := newRealm(t, testenv.SQLite(t))
	r.wrap = func(l net.Listener) net.Listener { return &relabelling{Listener: l, first: 21} }
	r.start().register("Ada")
	var banner string
	for range 21 {
		_, _ = dial(r.address, "Ada", ssh.Password("a wrong guess"), func(text string) error { banner = text; return nil })
	}
	if !strings.Contains(banner, "Too many wrong passwords") {
		t.Errorf("after 21 guesses SSH says %q", banner)
	}
	r.connect("Ada")
}

// relabelling is a listener whose first connections seem to come from another address.
type relabelling struct {
	net.Listener
	first int
}

type relabelledConn struct{ net.Conn }

func (relabelledConn) RemoteAddr() net.Addr { return &net.TCPAddr{IP: net.IPv4(192, 0, 2, 1), Port: 5} }

func (l *relabelling) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if l.first--; err != nil || l.first < 0 {
		return conn, err
	}
	return relabelledConn{conn}, nil
}

func TestNothingIsAgreedWithSHA1(t *testing.T) {
	r := newRealm(t, testenv.SQLite(t)).start()
	private, err := rsa.GenerateKey(rand.Reader, 2048)
	must(t, err)
	key, err := ssh.NewSignerFromKey(private)
	must(t, err)
	r.addKey(r.register("Ada"), key)
	connects := func(config ssh.Config, signature string) bool {
		signer, err := ssh.NewSignerWithAlgorithms(key.(ssh.AlgorithmSigner), []string{signature})
		must(t, err)
		config.Ciphers = []string{ssh.CipherAES128CTR} // one that needs a MAC
		client, err := ssh.Dial("tcp", r.address, &ssh.ClientConfig{
			Config: config, User: "Ada", Auth: []ssh.AuthMethod{ssh.PublicKeys(signer)}, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
		})
		return err == nil && client.Close() == nil
	}
	if !connects(ssh.Config{}, ssh.KeyAlgoRSASHA256) {
		t.Error("an RSA key cannot sign with SHA-256")
	}
	if connects(ssh.Config{}, ssh.KeyAlgoRSA) {
		t.Error("a signature with SHA-1 was taken")
	}
	for _, config := range []ssh.Config{{KeyExchanges: ssh.InsecureAlgorithms().KeyExchanges}, {MACs: []string{ssh.HMACSHA1, ssh.InsecureHMACSHA196}}} {
		if connects(config, ssh.KeyAlgoRSASHA256) {
			t.Errorf("one of %v%v was agreed", config.KeyExchanges, config.MACs)
		}
	}
}

func TestTheHostKeyAndTheDangerAreKept(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, location string) {
		db, err := store.Open(t.Context(), location)
		must(t, err)
		defer func() { must(t, db.Close()) }()
		config := sshd.Config{Store: db, Log: slog.New(slog.DiscardHandler)}
		first, err := sshd.New(t.Context(), config)
		must(t, err)
		second, err := sshd.New(t.Context(), config)
		if must(t, err); first.Fingerprint() != second.Fingerprint() {
			t.Error("the host key changed")
		}
		config.Danger = wilds.Exponential
		if _, err := sshd.New(t.Context(), config); err == nil {
			t.Error("the danger changed")
		}
	})
}

func TestASecondLoginTakesOverAndAShutdownSaves(t *testing.T) {
	r := withHeroes(t, testenv.SQLite(t), nil, born(t, "Ada")).start()
	first, _ := r.play("Ada")
	first.press("d", " 1, 0 ")
	second, _ := r.play("Ada")
	first.hear("You have logged in somewhere else")
	second.see(" 1, 0 ")
	r.pass(1)
	second.press("s", " 1, 1 ")
	r.stop()
	second.hear("your hero will be waiting")
	third, _ := r.start().play("Ada")
	third.see(" 1, 1 ")
}

func TestAStepIntoHarderCountryIsWarnedOf(t *testing.T) {
	h := born(t, "Ada")
	h.At.X = 9
	ada, _ := withHeroes(t, testenv.SQLite(t), nil, h).start().play("Ada")
	ada.see("level 1, even")
	ada.press("d", "This is level 2 country, and you are level 1.")
}

func TestTheScreenFollowsAResize(t *testing.T) {
	ada, session := withHeroes(t, testenv.SQLite(t), nil, born(t, "Ada")).start().play("Ada")
	ada.see("MOVE")
	for _, size := range [][2]int{{132, 43}, {64, 20}, {80, 24}} {
		width, height := size[0], size[1]
		ada.resize(40, 10)
		must(t, session.WindowChange(10, 40))
		ada.see("The Wilds need 64×20")
		ada.resize(width, height)
		must(t, session.WindowChange(height, width))
		ada.await("a full screen", func() bool {
			rows := strings.Split(ada.String(), "\n")
			return len(rows) == height && strings.Contains(rows[height-1], "MOVE") && len([]rune(rows[0])) == width && strings.HasSuffix(rows[0], "╮")
		})
	}
}

func TestChatIsLimitedAndCannotSteerATerminal(t *testing.T) {
	r := withHeroes(t, testenv.SQLite(t), nil, born(t, "Ada"), born(t, "Bob")).start()
	bob, _ := r.play("Bob")
	bob.see("MOVE")
	ada, _ := r.play("Ada")
	bob.see("Ada arrives")
	ada.press("i\x1b[200~red\x1b[31m\a\u009b\u202e 世界\x1b[201~" + enter)
	if bob.see("Ada: red", "世界"); bob.wasSent("red\x1b[31m") || bob.wasSent("\u009b") || bob.wasSent("\u202e") {
		t.Errorf("a control character arrived:\n%s", bob)
	}
	ada.press(strings.Repeat("a", wilds.MaxChat+1)+enter, "at most 200 characters")
	ada.press(strings.Repeat("hey"+enter, 6), "out of breath")
}

func TestALineIsEditedAndRecalled(t *testing.T) {
	const left, up, backspace, ctrlA, ctrlV, ctrlW = "\x1b[D", "\x1b[A", "\x7f", "\x01", "\x16", "\x17"
	ada, _ := withHeroes(t, testenv.SQLite(t), nil, born(t, "Ada")).start().play("Ada")
	ada.press("i"+ctrlW+backspace+"Wél mx  oops"+ctrlW+backspace+backspace+backspace+"t"+left+"e"+ctrlV+ctrlA+"Oh. "+enter, ": Oh. Wél met")
	ada.press(up+" again\x1b[200~ and\nagain\x1b[201~"+enter, ": Oh. Wél met again and again")
}

func TestReforgingShowsTheCostAndThenTheComparison(t *testing.T) {
	h := born(t, "Ada")
	h.Gear, h.Scrap = wilds.Gear{{Template: wilds.Templates()[0].ID, Tier: 1, Bonuses: wilds.Bonuses{Attack: 1}}}, 50
	ada, _ := withHeroes(t, testenv.SQLite(t), nil, h).start().play("Ada")
	ada.press("/reforge weapon"+enter, "Reforge?", "cost 6")
	ada.press(escape, "Scrap 50")
	ada.press("/reforge weapon"+enter, "Reforge?")
	ada.press(enter, "Reforged", "→")
	ada.press(escape, "Scrap 44")
}

func TestADeathReachesEveryBoardAndGoesWithItsAccount(t *testing.T) {
	testenv.EachDatabase(t, func(t *testing.T, location string) {
		h := born(t, "Ada")
		h.HP, h.XP, h.Auto = 1, 50, wilds.AutoDefend
		r := withHeroes(t, location, lurking(wilds.Monster{Species: "straw-man", Level: 30}), h, born(t, "Bob")).start()
		account, err := r.Store.AccountNamed(t.Context(), "Ada")
		must(t, err)
		ada, _ := r.play("Ada")
		ada.press("d")
		ada.await("the fight", func() bool { return r.hero(account).At == east })
		r.pass(20 * wilds.AutoDelay)
		ada.see("YOU HAVE DIED", "Final score", "155")
		ada.press(enter, "Choose a class")
		ada.press(enter+"\t"+enter, "Campfire 0, 0")
		ada.press("b", "1. ✗ Ada 155", "2. ○ Bob 100")
		ada.press("\t\t", "Your deaths", "✗ Ada 155")

		client := apitest.Client{T: t, URL: r.url}
		client.Token = apitest.Must[api.Session](client, api.RouteLogin, api.Credentials{Username: "Ada", Password: apitest.Password}).Token
		counts := func() (n [2]int) {
			for i, board := range []string{"top", "recent"} {
				n[i] = len(apitest.Must[api.WorldBoard](apitest.Client{T: t, URL: r.url}, api.RouteWorldBoard, nil, board).Lives)
			}
			return n
		}
		if own := apitest.Must[api.WorldBoard](client, api.RouteWorldBoard, nil, "me"); counts() != [2]int{2, 1} || len(own.Lives) != 1 {
			t.Errorf("the boards have %v rows, and her own is %+v", counts(), own)
		}
		for _, path := range []string{"/world/top", "/world/recent", "/world/me?name=ada"} {
			response, err := http.Get(r.url + path)
			must(t, err)
			page, _ := io.ReadAll(response.Body)
			if must(t, response.Body.Close()); !strings.Contains(string(page), ">155<") {
				t.Errorf("%s has no death in it: %s", path, page)
			}
		}
		var exported wilds.Hero
		export := apitest.Must[api.Export](client, api.RouteExport, nil).World
		if must(t, json.Unmarshal(export.Hero, &exported)); exported.Life != 2 || len(export.Deaths) != 1 {
			t.Errorf("the export has life %d and %d deaths", exported.Life, len(export.Deaths))
		}

		// The world goes on, though she is still in it.
		must(t, r.Store.DeleteAccount(t.Context(), account.ID))
		ada.press("qs", " 0, 1 ")
		r.pass(2 * wilds.Second)
		if counts() != [2]int{1, 0} || r.hero(account) != nil {
			t.Errorf("after the deletion the boards have %v rows", counts())
		}
		bob, _ := r.play("Bob")
		bob.see("Welcome back")
	})
}

// stalling is a listener whose first connection can be made to take no more output.
type stalling struct {
	net.Listener
	accepted int
	stalled  atomic.Bool
	blocked  chan struct{} // yields when a write is stuck
}

type stallingConn struct {
	net.Conn
	*stalling
	closed chan struct{}
	once   atomic.Bool
}

func (l *stalling) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if l.accepted++; err != nil || l.accepted > 1 {
		return conn, err
	}
	return &stallingConn{Conn: conn, stalling: l, closed: make(chan struct{})}, nil
}

func (c *stallingConn) Write(p []byte) (int, error) {
	if c.stalled.Load() {
		select {
		case c.blocked <- struct{}{}:
		default:
		}
		<-c.closed
	}
	return c.Conn.Write(p)
}

func (c *stallingConn) Close() error {
	if !c.once.Swap(true) {
		close(c.closed)
	}
	return c.Conn.Close()
}

func TestAStalledClientHoldsUpNobody(t *testing.T) {
	r := withHeroes(t, testenv.SQLite(t), nil, born(t, "Ada"), born(t, "Bob"))
	line := &stalling{blocked: make(chan struct{}, 1)}
	r.wrap = func(l net.Listener) net.Listener { line.Listener = l; return line }
	stuck, _ := r.start().play("Ada")
	stuck.see("MOVE")
	line.stalled.Store(true)

	bob, _ := r.play("Bob")
	<-line.blocked
	for range 10 {
		bob.press("d", " 1, 0 ")
		r.pass(1)
		bob.press("a", " 0, 0 ")
		r.pass(1)
	}
	ada, _ := r.play("Ada")
	ada.press("iback" + enter)
	bob.see("Ada: back")
}

func TestAnIdleHeroLeavesAlive(t *testing.T) {
	const hardy = 1 << 20
	for name, c := range map[string]struct {
		hp, level int
		auto      wilds.Auto
		// It is still in the world after the first, and gone after the second.
		stays, leaves wilds.Ticks
	}{
		"at its third skipped turn":              {hardy, 1, "", 3*wilds.TurnLimit - 1, 1},
		"at the first that it might not outlive": {1, 30, "", wilds.TurnLimit - 1, 1},
		"when defending is no longer enough":     {2000, 30, wilds.AutoDefend, wilds.TurnLimit, 10 * wilds.Minute},
	} {
		t.Run(name, func(t *testing.T) {
			h, sites := born(t, "Ada"), lurking(wilds.Monster{Species: "straw-man", Level: c.level})
			h.HP, h.MaxHP, h.Auto, h.At, sites[0].Fight.Order = c.hp, c.hp, c.auto, east, []wilds.Fighter{{Hero: "Ada"}, {}}
			r := withHeroes(t, testenv.SQLite(t), sites, h).start()
			ada, _ := r.play("Ada")
			ada.see("MOVE")
			r.pass(c.stays)
			if ada.press("i", "COMMAND"); ada.wasSent("seemed to be away") {
				t.Fatal("she left too soon")
			}
			r.pass(c.leaves)
			ada.hear("You seemed to be away")
			r.pass(wilds.Minute)

			back, _ := r.play("Ada")
			back.see("Welcome back", "Straw")
		})
	}
}

func TestALineCutShortByDeathDoesNotBeginAnotherLife(t *testing.T) {
	h := born(t, "Ada")
	h.HP, h.Auto = 1, wilds.AutoDefend
	sites := lurking(wilds.Monster{Species: "straw-man", Level: 30})
	h.At, sites[0].Fight.Order = east, []wilds.Fighter{{Hero: "Ada"}, {}}
	r := withHeroes(t, testenv.SQLite(t), sites, h).start()
	ada, _ := r.play("Ada")
	ada.press("isomeone he", "someone he")
	r.pass(20 * wilds.AutoDelay)
	ada.see("YOU HAVE DIED", "stop typing")
	ada.press("lp, come back"+enter, "begin again")
	ada.press("c", "Your story")
}
