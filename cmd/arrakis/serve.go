package main

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"net/netip"
	"os"
	"path/filepath"
	"sync"
	"time"

	"arrakis/analysis/review"
	"arrakis/bot"
	"arrakis/internal/contact"
	"arrakis/internal/hub"
	"arrakis/internal/league"
	"arrakis/internal/listen"
	"arrakis/internal/notify"
	"arrakis/internal/operator"
	"arrakis/internal/profile"
	"arrakis/internal/record"
	"arrakis/internal/reviewqueue"
	"arrakis/internal/server"
	"arrakis/internal/store"
	"arrakis/web"
)

type serveCommand struct {
	databaseFlag
	Listen       string           `placeholder:"HOST:PORT" help:"Where to listen (default: 127.0.0.1:8080, or :443 with --domain). Use :8080 to let in others on your network."`
	Domain       string           `placeholder:"NAME" help:"Serve HTTPS for this name with a certificate of its own, accepting the authority's terms."`
	Authority    string           `placeholder:"URL" default:"https://acme-v02.api.letsencrypt.org/directory" help:"The ACME directory for --domain (default: Let's Encrypt)."`
	TrustedProxy listen.Proxies   `placeholder:"ADDRESS" help:"Addresses or networks whose X-Forwarded headers are believed."`
	URL          string           `name:"url" help:"The address that players use, if a proxy hides it. Notices link to it."`
	Webhook      string           `placeholder:"URL" help:"A Discord-compatible webhook that is told whose turn it is."`
	WebhookAllow []netip.AddrPort `placeholder:"IP:PORT" help:"Private addresses that the webhooks of tables may reach, such as your own chat server."`
	SMTP         string           `name:"smtp" placeholder:"URL" help:"Send notices by mail through smtp://USER:PASSWORD@HOST:PORT, or smtps:// for implicit TLS."`
	MailFrom     string           `placeholder:"ADDRESS" help:"The sender of that mail."`
	LobbyExpiry  time.Duration    `default:"168h" help:"Delete tables that never started after this long without a change; 0 keeps them."`
	DrainDelay   time.Duration    `default:"0s" help:"On SIGTERM, fail /readyz for this long before refusing connections."`
	NoLimits     bool             `help:"Lift the limits on rates and connections, for tests."`
	LogLevel     slog.Level       `default:"info" help:"debug, info, warn or error. Debug logs every request."`
	LogFormat    string           `default:"text" enum:"text,json" help:"text or json."`
}

func (c *serveCommand) Run(ctx context.Context) error {
	slog.SetDefault(slog.New(c.newLogHandler()))
	config := listen.Config{
		Address: c.Listen, Proxies: c.TrustedProxy,
		Domain: listen.Domain{Name: c.Domain, ACMEDirectoryURL: c.Authority, StorageDirectory: filepath.Join(getDataDirectory(), "certificates")},
	}
	if !c.NoLimits {
		config.Limits = listen.DefaultLimits()
	}
	listener, err := listen.Open(ctx, config)
	if err != nil {
		return err
	}
	defer listener.Close()
	return c.withStore(ctx, func(s *store.Store) error { return c.serve(ctx, s, listener) })
}

func (c *serveCommand) newLogHandler() slog.Handler {
	options := &slog.HandlerOptions{Level: c.LogLevel}
	if c.LogFormat == "json" {
		return slog.NewJSONHandler(os.Stderr, options)
	}
	return slog.NewTextHandler(os.Stderr, options)
}

// serve runs until shutdownCtx is done, and then stops readiness, requests, the tables and the database, in that order.
func (c *serveCommand) serve(shutdownCtx context.Context, s *store.Store, listener *listen.Listener) error {
	var background sync.WaitGroup
	defer background.Wait()
	ctx, stop := context.WithCancel(context.WithoutCancel(shutdownCtx))
	defer stop()

	baseURL := cmp.Or(c.URL, listener.URL())
	notifier, err := notify.New(ctx, s, notify.Config{
		WebhookURL: c.Webhook, BaseURL: baseURL, AllowedWebhookAddresses: c.WebhookAllow, SMTPURL: c.SMTP, MailFrom: c.MailFrom,
	})
	if err != nil {
		return err
	}
	config := server.Config{Client: web.Files(), PushKey: notifier.PushKey(), Webhook: c.Webhook != "", ValidateWebhookURL: notifier.ValidateWebhookURL}
	config.Site = server.Site{PublicURL: c.URL, LookUpURL: listener.URL, LoopbackPort: listener.LoopbackPort()}
	if !c.NoLimits {
		config.Limits = server.DefaultLimits()
	}
	tables := hub.New(s, hub.Config{NewSeed: getSeedSource(), Notifier: notifier, BotPlanTime: 400 * time.Millisecond})
	config.Profiles = profile.New(s, tables)
	config.Records = record.New(s, tables, config.Profiles)
	config.Contacts = contact.New(s, tables, config.Profiles, notifier.Mailer())
	config.Leagues = league.New(s, tables, config.Profiles)
	config.Leagues.NewSeed = getSeedSource()
	config.Reviews = reviewqueue.New(s, tables, func() review.Model { return bot.NewAnalyst() })
	playerServer := server.New(tables, config)
	node := operator.New(s, tables, playerServer, config.Limits.Operator)
	node.Site = config.Site
	background.Go(func() { tables.Run(ctx) })
	background.Go(func() { config.Profiles.Run(ctx) })
	background.Go(func() { config.Leagues.Run(ctx) })
	background.Go(func() { config.Records.Run(ctx) })
	background.Go(func() { config.Reviews.Run(ctx) })
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		background.Go(func() { node.TuneGC(ctx) })
	}
	if c.LobbyExpiry > 0 {
		background.Go(func() { node.ExpireLobbies(ctx, c.LobbyExpiry) })
	}

	acceptCtx, stopAccepting := context.WithCancel(ctx)
	defer stopAccepting()
	context.AfterFunc(shutdownCtx, func() {
		slog.Info("stopping")
		node.MarkNotReady()
		time.AfterFunc(c.DrainDelay, stopAccepting)
	})
	slog.Info("started", "version", getVersion(), "database", c.describeSource())
	fmt.Println("Arrakis is at", baseURL)
	err = listener.Serve(acceptCtx, node)
	stop()
	playerServer.WaitForSockets()
	return err
}
