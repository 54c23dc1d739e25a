package main

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/url"
	"os"

	"golang.org/x/sync/errgroup"

	"emberdeep/game/wilds"
	"emberdeep/syncserver/internal/server"
	"emberdeep/syncserver/internal/sshd"
)

type sshFlags struct {
	SSHAddr   string       `name:"ssh-addr" placeholder:"HOST:PORT" help:"Serve the shared Wilds over SSH here. Without it there is no shared world."`
	SSHPublic string       `name:"ssh-public" placeholder:"HOST:PORT" help:"Where players reach SSH, if not at the origin's host and the port of --ssh-addr."`
	Danger    wilds.Danger `enum:",linear,exponential" default:"" placeholder:"linear|exponential" help:"How monsters grow with distance in a new shared world (by default, linear)."`
}

// listen returns nil if this instance serves no SSH. It sets the command that the server advertises.
func (f sshFlags) listen(config *server.Config) (listener net.Listener, err error) {
	if f.SSHPublic != "" {
		host, port, err := net.SplitHostPort(f.SSHPublic)
		if err != nil || host == "" || port == "" {
			return nil, fmt.Errorf("the public SSH address is a host and a port, like example.org:2222, not %q", f.SSHPublic)
		}
		config.SSH = sshCommand(host, port)
	}
	if f.SSHAddr == "" {
		return nil, nil
	}
	if listener, err = net.Listen("tcp", f.SSHAddr); err != nil {
		return nil, fmt.Errorf("the server cannot listen for SSH: %w", err)
	}
	host, port, _ := net.SplitHostPort(listener.Addr().String())
	if origin, err := url.Parse(config.Origin); err == nil && origin.Host != "" {
		host = origin.Hostname()
	} else if net.ParseIP(host).IsUnspecified() {
		name, _ := os.Hostname() // without one, localhost is the best guess
		host = cmp.Or(name, "localhost")
	}
	config.SSH = cmp.Or(config.SSH, sshCommand(host, port))
	return listener, nil
}

func sshCommand(host, port string) string { return "ssh -p " + port + " NAME@" + host }

// serveBoth serves the web and the shared world, until ctx ends or either fails.
func (f sshFlags) serveBoth(ctx context.Context, s *server.Server, config server.Config, web, ssh net.Listener) error {
	shared, err := sshd.New(ctx, sshd.Config{
		Store: s.Store, Accounts: s.Accounts, Boards: s.Boards, Now: config.Now, Log: config.Log, Danger: f.Danger,
	})
	if err != nil {
		return err
	}
	config.Log.Info("serving the shared world", "address", ssh.Addr().String(), "command", config.SSH, "host_key", shared.Fingerprint())
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return s.Serve(ctx, web) })
	group.Go(func() error { return shared.Serve(ctx, ssh) })
	return group.Wait()
}
