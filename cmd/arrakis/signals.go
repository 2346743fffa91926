package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
)

// newShutdownContext returns a context that ends on SIGINT, SIGTERM or SIGHUP. A second SIGINT or SIGTERM kills the process.
func newShutdownContext() context.Context {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	if signal.Ignored(syscall.SIGHUP) { // started by nohup
		return ctx
	}
	// SIGHUP stays caught: a closing terminal and its shell may each send one.
	hangups := make(chan os.Signal, 1)
	signal.Notify(hangups, syscall.SIGHUP)
	ctx, cancel := context.WithCancel(ctx)
	go func() {
		<-hangups
		signal.Ignore(syscall.SIGPIPE) // the process that reads the log has been hung up too
		cancel()
	}()
	return ctx
}
