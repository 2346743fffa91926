package protocol

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os/exec"
	"sync"
	"time"

	"github.com/mattn/go-shellwords"
)

// A Pool starts no more processes after baseTimeoutAllowance timeouts, and one more for each decisionsPerTimeout
// decisions that its agent has made. That bounds the time that a hanging agent can take.
const (
	baseTimeoutAllowance = 3
	decisionsPerTimeout  = 100
)

// Pool runs the processes of one agent. Each plays one seat at a time, and is reused for later games.
// It is safe for concurrent use.
type Pool struct {
	// Timeout limits one decision, its queries included, and the reply to a start request.
	Timeout time.Duration
	// OnFault, if set, is called with each fault. The calls are not concurrent.
	OnFault func(*Fault)

	connect func() (*connection, error)

	mu         sync.Mutex
	idle       []*connection
	statistics Statistics
}

// NewPool returns a pool that runs commandLine, which is split into words as a shell would, but not expanded.
// The processes write their standard error to stderr.
func NewPool(commandLine string, timeout time.Duration, stderr io.Writer) (*Pool, error) {
	parser := shellwords.NewParser()
	words, err := parser.Parse(commandLine)
	switch {
	case err != nil:
		return nil, fmt.Errorf("the command %q: %w", commandLine, err)
	case parser.Position >= 0:
		return nil, fmt.Errorf("the command %q has a shell operator: put it in a script, or in sh -c '…'", commandLine)
	case len(words) == 0:
		return nil, errors.New("the agent's command is empty")
	}
	if _, err := exec.LookPath(words[0]); err != nil {
		return nil, err
	}
	return newPool(func() (*connection, error) { return startProcess(words, stderr) }, timeout), nil
}

func newPool(connect func() (*connection, error), timeout time.Duration) *Pool {
	return &Pool{Timeout: timeout, connect: connect, statistics: Statistics{FaultsByKind: map[FaultKind]int{}}}
}

// Statistics returns the counts so far.
func (p *Pool) Statistics() Statistics {
	p.mu.Lock()
	defer p.mu.Unlock()
	statistics := p.statistics
	statistics.FaultsByKind = maps.Clone(statistics.FaultsByKind)
	return statistics
}

// Close ends the idle processes. Each has until Timeout to exit after its input ends.
func (p *Pool) Close() {
	var closing sync.WaitGroup
	for _, idle := range p.idle {
		closing.Go(func() { idle.closeGracefully(p.Timeout) })
	}
	closing.Wait()
	p.idle = nil
}

func (p *Pool) acquire() (*connection, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.idle) == 0 {
		return p.connect()
	}
	acquired := p.idle[len(p.idle)-1]
	p.idle = p.idle[:len(p.idle)-1]
	return acquired, nil
}

func (p *Pool) release(c *connection) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = append(p.idle, c)
}

// isAbandoned reports whether the agent has timed out too often to be started again.
func (p *Pool) isAbandoned() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	madeCount := p.statistics.DecisionCount - p.statistics.DefaultedCount
	return p.statistics.FaultsByKind[Timeout] >= baseTimeoutAllowance+madeCount/decisionsPerTimeout
}

func (p *Pool) recordDecision(isDefaulted bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.statistics.DecisionCount++
	if isDefaulted {
		p.statistics.DefaultedCount++
	}
}

func (p *Pool) recordFault(fault *Fault) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.statistics.FaultsByKind[fault.Kind]++
	if p.OnFault != nil {
		p.OnFault(fault)
	}
}
