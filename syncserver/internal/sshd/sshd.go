// Package sshd serves the shared world over SSH. A login gets the game and
// nothing else: there is no shell, command, forwarding or file transfer.
package sshd

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"encoding/pem"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"sync/atomic"
	"time"

	"charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/net/netutil"

	"emberdeep/game/dice"
	"emberdeep/game/wilds"
	"emberdeep/syncserver/internal/accounts"
	"emberdeep/syncserver/internal/boards"
	"emberdeep/syncserver/internal/limits"
	"emberdeep/syncserver/internal/middleware"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/world"
)

const (
	maxConnections        = 2000
	connectionsPerAddress = 256
	loginTime             = 2 * time.Minute // from connecting, to type a password
	farewellTime          = 2 * time.Second // for a client to take its last screen
)

// Config is a server's parts and settings.
type Config struct {
	Store    *store.Store
	Accounts *accounts.Service
	Boards   boards.Boards
	Now      func() time.Time
	Log      *slog.Logger

	// Danger is that of a new world. An old one refuses any but its own, or none.
	Danger wilds.Danger
	// Ticks is the world's clock, if it is not to be the real one.
	Ticks <-chan time.Time
}

// Server is an SSH server that is not yet listening.
type Server struct {
	config      Config
	host        *world.Host
	ssh         *ssh.Server
	connections *limits.InFlight[limits.Address]
}

// New returns a server. On a database's first use it makes the world and the host key, which are kept there.
func New(ctx context.Context, config Config) (*Server, error) {
	settings, err := createWorld(ctx, config.Store, config.Danger)
	if err != nil {
		return nil, err
	}
	if config.Ticks == nil {
		config.Ticks = time.Tick(world.Tick)
	}
	s := &Server{
		config:      config,
		host:        world.New(world.Config{Store: config.Store, Settings: settings, Now: config.Now, Log: config.Log, Ticks: config.Ticks}),
		connections: limits.NewInFlight[limits.Address](0, connectionsPerAddress),
	}
	if s.ssh, err = wish.NewServer(wish.WithHostKeyPEM(settings.HostKey), wish.WithVersion("Emberdeep")); err != nil {
		return nil, fmt.Errorf("the host key is damaged: %w", err)
	}
	s.ssh.HandshakeTimeout = loginTime
	s.ssh.ConnCallback = s.admit
	s.ssh.ServerConfigCallback = s.authentication
	s.ssh.ChannelHandlers = map[string]ssh.ChannelHandler{"session": openSession}
	s.ssh.RequestHandlers = map[string]ssh.RequestHandler{}
	s.ssh.SubsystemHandlers = map[string]ssh.SubsystemHandler{}
	s.ssh.Handler = s.serveSession
	return s, nil
}

func createWorld(ctx context.Context, db *store.Store, danger wilds.Danger) (store.WorldSettings, error) {
	_, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return store.WorldSettings{}, err
	}
	block, err := gossh.MarshalPrivateKey(private, "")
	if err != nil {
		return store.WorldSettings{}, err
	}
	settings, err := db.CreateWorld(ctx, store.WorldSettings{Seed: dice.Hashed(rand.Text()), Danger: cmp.Or(danger, wilds.Linear), HostKey: pem.EncodeToMemory(block)})
	if err == nil && danger != "" && danger != settings.Danger {
		err = fmt.Errorf("the shared world was made with %s danger, and cannot change to %s", settings.Danger, danger)
	}
	return settings, err
}

// Fingerprint returns that of the host key, as ssh shows it.
func (s *Server) Fingerprint() string {
	return gossh.FingerprintSHA256(s.ssh.HostSigners[0].PublicKey())
}

// Serve runs the world and admits players until ctx ends. It then saves the world, and tells them why it has closed.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	ctx, stop := context.WithCancel(ctx)
	served := make(chan error, 1)
	go func() {
		defer stop()
		served <- s.ssh.Serve(netutil.LimitListener(listener, maxConnections))
	}()
	s.host.Run(ctx)

	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), farewellTime)
	defer cancel()
	_ = s.ssh.Shutdown(grace) // whoever is slower is cut off
	_ = s.ssh.Close()
	_ = listener.Close() // in case serving had not begun
	if err := <-served; !errors.Is(err, ssh.ErrServerClosed) && !errors.Is(err, net.ErrClosed) {
		return err
	}
	return nil
}

// admit counts a connection for as long as it lasts, or turns it away.
func (s *Server) admit(ctx ssh.Context, conn net.Conn) net.Conn {
	slot, err := s.connections.Acquire(middleware.AddressOfPeer(conn.RemoteAddr()), nil)
	if err != nil {
		return nil
	}
	context.AfterFunc(ctx, slot.Release)
	ctx.SetValue(sessionOpened{}, new(atomic.Bool))
	return conn
}
