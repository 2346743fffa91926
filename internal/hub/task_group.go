package hub

import (
	"context"
	"sync"
)

// taskGroup runs background goroutines that share one lifetime.
type taskGroup struct {
	ctx    context.Context // canceled by stop
	cancel context.CancelFunc

	mu      sync.Mutex // orders start before or after stop
	running sync.WaitGroup
}

func newTaskGroup() *taskGroup {
	ctx, cancel := context.WithCancel(context.Background())
	return &taskGroup{ctx: ctx, cancel: cancel}
}

// start runs task in a new goroutine, unless the group is stopped.
func (g *taskGroup) start(task func(context.Context)) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if !g.isStopped() {
		g.running.Go(func() { task(g.ctx) })
	}
}

func (g *taskGroup) stop() {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.cancel()
}

func (g *taskGroup) isStopped() bool { return g.ctx.Err() != nil }
func (g *taskGroup) wait()           { g.running.Wait() }
