package sshd

import (
	"context"
	"io"
	"sync/atomic"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"
)

// sessionOpened is the key of a connection's *atomic.Bool, which is set by its one session.
type sessionOpened struct{}

func openSession(server *ssh.Server, conn *gossh.ServerConn, channel gossh.NewChannel, ctx ssh.Context) {
	if opened, _ := ctx.Value(sessionOpened{}).(*atomic.Bool); opened.Swap(true) {
		_ = channel.Reject(gossh.Prohibited, "a connection carries one game") // a client that has gone needs no answer
		return
	}
	ssh.DefaultSessionHandler(server, conn, filteredChannel{channel}, ctx)
}

// filteredChannel is a session that hears only of the requests that a terminal needs.
type filteredChannel struct{ gossh.NewChannel }

const (
	maxVariables    = 64
	maxRequestBytes = 4096
)

// Accept implements [gossh.NewChannel].
func (s filteredChannel) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	channel, requests, err := s.NewChannel.Accept()
	if err != nil {
		return nil, nil, err
	}
	passed := make(chan *gossh.Request)
	go func() {
		defer close(passed)
		variables, begun := 0, false
		for r := range requests {
			wanted := false
			switch r.Type {
			case "pty-req":
				wanted = true
			case "shell", "exec": // a command is let in to be told that there are none
				wanted, begun = true, true
			case "window-change":
				wanted = begun // until then nothing would read it
			case "env":
				variables++
				wanted = variables <= maxVariables
			}
			if wanted && len(r.Payload) <= maxRequestBytes {
				passed <- r
			} else {
				_ = r.Reply(false, nil) // a client that has gone needs no answer
			}
		}
	}()
	return channel, passed, nil
}

// A keyboard may send a long paste at once, and then several times what a held key does.
const (
	keyBurstBytes     = 8192
	keyBytesPerSecond = 512
)

// pacedInput is a client's input, read no faster than a person could make it.
type pacedInput struct {
	ctx   context.Context
	from  io.Reader
	limit *rate.Limiter
	// ended is called once there will be no more keys.
	ended func()
}

func (k pacedInput) Read(p []byte) (int, error) {
	n, err := k.from.Read(p[:min(len(p), keyBurstBytes)])
	if err != nil {
		k.ended()
		return n, err
	}
	return n, k.limit.WaitN(k.ctx, n)
}
