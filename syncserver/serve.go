package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"os"
	"strings"
	"time"

	"emberdeep/syncserver/internal/limits"
	"emberdeep/syncserver/internal/oauth"
	"emberdeep/syncserver/internal/server"
	"emberdeep/syncserver/internal/store"
	"emberdeep/syncserver/internal/web"
)

type serveCommand struct {
	Addr         string     `default:"127.0.0.1:8080" placeholder:"HOST:PORT" help:"Where to listen (by default, ${default})."`
	AllowBots    bool       `help:"Take runs that the game's bots played."`
	Closed       bool       `help:"Take no new accounts."`
	Origin       string     `env:"OAUTH_REDIRECT_ORIGIN" placeholder:"URL" help:"The public address, if it is not the one that requests name."`
	TrustedProxy []string   `placeholder:"CIDR" help:"An address or network whose X-Forwarded-For and X-Forwarded-Proto are believed."`
	MetricsFrom  []string   `placeholder:"CIDR" help:"An address or network that may read /metrics, besides this machine."`
	RateScale    uint16     `default:"1" help:"Multiply every rate limit. 0 lifts them."`
	Contact      string     `placeholder:"TEXT" help:"How players reach you, for the privacy and terms pages."`
	Downloads    string     `placeholder:"FOLDER|URL" help:"Where the home page sends players for the game: a folder of packages, or a link."`
	LogLevel     slog.Level `default:"info" help:"debug, info, warn or error."`
	portalFlags
	sshFlags
}

func (c serveCommand) Run(ctx context.Context, db *database) (err error) {
	config, err := c.config()
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", c.Addr)
	if err != nil {
		return fmt.Errorf("the server cannot listen: %w", err)
	}
	defer listener.Close() //nolint:errcheck // Serving has closed it, unless that never began.
	sshListener, err := c.sshFlags.listen(&config)
	if err != nil {
		return err
	}
	opened, err := store.Open(ctx, db.DB)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, opened.Close()) }()

	s := server.New(opened, config)
	config.Log.Info("listening", "url", "http://"+listener.Addr().String())
	if sshListener != nil {
		return c.serveBoth(ctx, s, config, listener, sshListener)
	}
	return s.Serve(ctx, listener)
}

func (c serveCommand) config() (config server.Config, err error) {
	config = server.Config{
		Now:       time.Now,
		Log:       slog.New(slog.NewJSONHandler(os.Stderr, &slog.HandlerOptions{Level: c.LogLevel})),
		AllowBots: c.AllowBots,
		Closed:    c.Closed,
		Limits:    limits.Standard(int(c.RateScale)),
		Contact:   c.Contact,
	}
	if config.Origin, err = parseOrigin(c.Origin); err != nil {
		return config, err
	}
	if config.Downloads, err = web.ParseDownloads(c.Downloads); err != nil {
		return config, err
	}
	if err = c.applyTo(&config); err != nil {
		return config, err
	}
	if config.Proxies, err = parseNetworks("--trusted-proxy", c.TrustedProxy); err != nil {
		return config, err
	}
	if config.Scrapers, err = parseNetworks("--metrics-from", c.MetricsFrom); err != nil {
		return config, err
	}
	config.Providers, err = providersFrom(os.Getenv)
	return config, err
}

func parseOrigin(text string) (string, error) {
	if text = strings.TrimSuffix(text, "/"); text == "" {
		return "", nil
	}
	u, err := url.Parse(text)
	if err != nil || u.Host == "" || text != "https://"+u.Host && text != "http://"+u.Host {
		return "", fmt.Errorf("the origin is a scheme and a host, like https://example.org, not %q", text)
	}
	return text, nil
}

func parseNetworks(flag string, texts []string) (networks []netip.Prefix, err error) {
	for _, text := range texts {
		network, err := netip.ParsePrefix(text)
		if addr, notAddr := netip.ParseAddr(text); notAddr == nil {
			network, err = addr.Prefix(addr.BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("%s takes an address or a network, like 10.0.0.0/8, not %q", flag, text)
		}
		networks = append(networks, network)
	}
	return networks, nil
}

// providersFrom reads the providers' credentials from the environment, which unlike a flag is not on show.
func providersFrom(getenv func(string) string) (providers []oauth.Provider, err error) {
	for _, newProvider := range []func(id, secret string) oauth.Provider{oauth.Google, oauth.Discord} {
		prefix := strings.ToUpper(string(newProvider("", "").Name)) + "_CLIENT_"
		switch id, secret := getenv(prefix+"ID"), getenv(prefix+"SECRET"); {
		case id != "" && secret != "":
			providers = append(providers, newProvider(id, secret))
		case id != "" || secret != "":
			return nil, fmt.Errorf("set both %sID and %[1]sSECRET, or neither", prefix)
		}
	}
	return providers, nil
}
