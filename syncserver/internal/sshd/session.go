package sshd

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/ssh"
	"charm.land/wish/v2"
	"github.com/charmbracelet/colorprofile"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"emberdeep/game/wilds"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/terminal"
	"emberdeep/syncserver/internal/terminal/grid"
	"emberdeep/syncserver/internal/world"
)

const (
	// entryTime outlasts the lease of a server that was killed.
	entryTime = world.LeaseTime + 3*time.Second
	// A client is asked this often whether it is there, and has this long to say so.
	checkEvery, answerTime = 10 * time.Second, 20 * time.Second
	resizeEvery            = 50 * time.Millisecond

	// A window is drawn in up to this size, whatever size it claims.
	maxColumns, maxRows = 320, 100
)

var (
	errNoCommands = errors.New("this server has a game and nothing else: connect without a command")
	errNoTerminal = errors.New("the game needs a terminal: connect with ssh -t")
	errNoAccount  = errors.New("your account has been deleted, or its password changed")
	errFailed     = errors.New("the server could not go on with your game: try again later")
)

func (s *Server) serveSession(session ssh.Session) {
	conn, _ := session.Context().Value(ssh.ContextKeyConn).(*gossh.ServerConn)
	pty, resizes, hasTerminal := session.Pty()
	var err error
	switch {
	case session.RawCommand() != "":
		err = errNoCommands
	case !hasTerminal:
		err = errNoTerminal
	default:
		err = s.play(session, conn, pty, resizes)
	}
	if hasTerminal {
		go func() {
			for range resizes { //nolint:revive // an unread resize would hold the session open
			}
		}()
	}
	hangUpSoon(conn)
	if err != nil {
		wish.Fatalln(session, terminal.Sentence(err))
		return
	}
	wish.Println(session, "Your hero is saved, and will wait for you.")
}

// hangUpSoon frees whatever is waiting to write to a client that has stopped reading.
func hangUpSoon(conn *gossh.ServerConn) { time.AfterFunc(farewellTime, func() { _ = conn.Close() }) }

// play runs the game until the player leaves. Any error is for the player to read.
func (s *Server) play(session ssh.Session, conn *gossh.ServerConn, pty ssh.Pty, resizes <-chan ssh.Window) error {
	ctx, end := context.WithCancelCause(session.Context())
	defer end(nil)
	account := accountOf(conn)
	player, err := s.enter(ctx, account)
	if err != nil {
		return err
	}
	defer player.Leave()
	s.config.Log.Info("a player entered the shared world", "name", account.Username)

	environment, size := environmentOf(session, pty), sizeOf(pty.Window)
	painter := grid.NewPainter(inColours(session, colorprofile.Env(environment)))
	defer painter.Close() //nolint:errcheck // A terminal that has gone needs no restoring.
	boards := func(ctx context.Context, board wilds.Board) ([]wilds.LifeSummary, error) {
		ranked, err := s.config.Boards.World(ctx, board, "", account.ID)
		return ranked.Lives, err
	}
	program := tea.NewProgram(terminal.New(ctx, player, boards, painter),
		tea.WithInput(pacedInput{ctx: ctx, from: session, limit: rate.NewLimiter(keyBytesPerSecond, keyBurstBytes), ended: func() { end(nil) }}),
		tea.WithOutput(io.Discard),
		tea.WithoutRenderer(),
		tea.WithEnvironment(environment),
		tea.WithWindowSize(size.Width, size.Height),
		tea.WithoutSignalHandler(),
	)
	go followResizes(ctx, program, pty.Window, resizes)
	go s.watch(ctx, conn, end)
	go func() {
		select {
		case <-player.Gone():
		case <-ctx.Done():
		}
		hangUpSoon(conn)
	}()

	_, err = program.Run()
	switch {
	case errors.Is(err, tea.ErrProgramPanic):
		s.config.Log.Error("a player's screen failed", "name", account.Username, "error", err)
		return errFailed
	case errors.Is(context.Cause(ctx), errNoAccount):
		return errNoAccount
	}
	return player.Err()
}

func (s *Server) enter(ctx context.Context, account store.Account) (*world.Player, error) {
	ctx, cancel := context.WithTimeout(ctx, entryTime)
	defer cancel()
	if s.revoked(ctx, account) {
		return nil, errNoAccount
	}
	player, err := s.host.Enter(ctx, account)
	if err != nil && !errors.Is(err, world.ErrClosed) && !errors.Is(err, world.ErrInterrupted) {
		s.config.Log.Error("a hero could not enter the shared world", "name", account.Username, "error", err)
		return nil, errFailed
	}
	return player, err
}

// revoked reports whether an account is gone, or has another password than at its login.
func (s *Server) revoked(ctx context.Context, account store.Account) bool {
	now, err := s.config.Store.Account(ctx, account.ID)
	return errors.Is(err, store.ErrNotFound) || err == nil && now.Password != account.Password
}

// watch ends a game whose login no longer holds, or whose line has dropped
// without a word: its hero would stand and be attacked.
func (s *Server) watch(ctx context.Context, conn *gossh.ServerConn, end context.CancelCauseFunc) {
	for checks := time.Tick(checkEvery); ; {
		select {
		case <-checks:
		case <-ctx.Done():
			return
		}
		if s.revoked(ctx, accountOf(conn)) {
			end(errNoAccount)
		}
		silence := time.AfterFunc(answerTime, func() { _ = conn.Close() })
		_, _, _ = conn.SendRequest("keepalive@openssh.com", true, nil) // any answer will do
		silence.Stop()
	}
}

// environmentOf keeps only the client's variables that describe its colours.
func environmentOf(session ssh.Session, pty ssh.Pty) []string {
	return append(slices.DeleteFunc(session.Environ(), func(variable string) bool {
		name, _, _ := strings.Cut(variable, "=")
		return name != "COLORTERM" && name != "NO_COLOR"
	}), "TERM="+pty.Term)
}

// inColours reduces the game's 256 colours for a terminal that has fewer.
func inColours(terminal io.Writer, profile colorprofile.Profile) io.Writer {
	if profile >= colorprofile.ANSI256 {
		return terminal
	}
	return &colorprofile.Writer{Forward: terminal, Profile: max(profile, colorprofile.ASCII)}
}

// sizeOf takes a window of no stated size to be 80 by 24.
func sizeOf(w ssh.Window) tea.WindowSizeMsg {
	return tea.WindowSizeMsg{Width: min(cmp.Or(max(w.Width, 0), 80), maxColumns), Height: min(cmp.Or(max(w.Height, 0), 24), maxRows)}
}

// followResizes passes on the latest size, at a pace that a dragged window cannot force.
func followResizes(ctx context.Context, program *tea.Program, latest ssh.Window, resizes <-chan ssh.Window) {
	var due <-chan time.Time
	for {
		select {
		case window, open := <-resizes:
			if !open {
				return
			}
			if window == latest {
				continue
			}
			if latest = window; due == nil {
				due = time.After(resizeEvery)
			}
		case <-due:
			due = nil
			program.Send(sizeOf(latest))
		case <-ctx.Done():
			return
		}
	}
}
