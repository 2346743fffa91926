package protocol

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"io"
	"os/exec"
	"time"

	"arrakis/dune/codec"
)

const (
	// maxReplyBytes limits one line from an agent. The longest move takes under 2,000 bytes.
	maxReplyBytes = 64 << 10
	// maxBlankLineCount limits the blank lines before one reply.
	maxBlankLineCount = 100
)

// connection is the pipes of one agent.
type connection struct {
	input  io.WriteCloser
	output *bufio.Reader
	// kill ends the agent and unblocks both pipes. It is safe for concurrent use.
	kill func()
	// wait returns once the agent has ended.
	wait   func() error
	buffer []byte
}

func startProcess(words []string, stderr io.Writer) (*connection, error) {
	command := exec.Command(words[0], words[1:]...)
	command.Stderr = stderr
	command.WaitDelay = time.Second // a child of the agent may hold stderr open
	useOwnProcessGroup(command)
	input, inputErr := command.StdinPipe()
	output, outputErr := command.StdoutPipe()
	if err := cmp.Or(inputErr, outputErr); err != nil {
		return nil, err
	}
	if err := command.Start(); err != nil {
		return nil, err
	}
	kill := func() {
		killProcessGroup(command)
		input.Close()
		output.Close()
	}
	return &connection{input: input, output: bufio.NewReaderSize(output, maxReplyBytes), kill: kill, wait: command.Wait}, nil
}

// closeGracefully ends the agent's input, and kills it unless it exits within timeout.
func (c *connection) closeGracefully(timeout time.Duration) {
	c.input.Close()
	timer := time.AfterFunc(timeout, c.kill)
	defer timer.Stop()
	_ = c.wait() // the games are over, so its exit status no longer matters
}

// runWithTimeout runs exchange, and kills the agent if timeout passes or ctx ends first.
func (c *connection) runWithTimeout(ctx context.Context, timeout time.Duration, exchange func(context.Context) *Fault) *Fault {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	cancelKill := context.AfterFunc(ctx, c.kill)
	fault := exchange(ctx)
	if !cancelKill() {
		return &Fault{Timeout, fmt.Errorf("no decision within %v", timeout)}
	}
	return fault
}

func (c *connection) send(message *request) *Fault {
	c.buffer = append(codec.AppendJSON(c.buffer[:0], message), '\n')
	if _, err := c.input.Write(c.buffer); err != nil {
		return &Fault{Crash, err}
	}
	return nil
}

// roundTrip sends message, and returns the reply.
func (c *connection) roundTrip(message *request) (*reply, *Fault) {
	if fault := c.send(message); fault != nil {
		return nil, fault
	}
	for range maxBlankLineCount {
		line, err := c.output.ReadSlice('\n')
		if errors.Is(err, bufio.ErrBufferFull) {
			return nil, &Fault{Flood, fmt.Errorf("a line is over %d bytes long", maxReplyBytes)}
		}
		if err != nil {
			return nil, &Fault{Crash, fmt.Errorf("its output ended: %w", err)}
		}
		line = bytes.TrimSpace(bytes.TrimPrefix(line, []byte("\ufeff")))
		if len(line) > 0 {
			return parseReply(line)
		}
	}
	return nil, &Fault{Flood, fmt.Errorf("%d blank lines", maxBlankLineCount)}
}

func parseReply(line []byte) (*reply, *Fault) {
	parsed := new(reply)
	err := json.Unmarshal(line, parsed, json.RejectUnknownMembers(true))
	if err == nil {
		return parsed, nil
	}
	// An object that is valid JSON was still the reply, so the conversation can go on. Other text may precede the reply.
	kind := MalformedReply
	if line[0] == '{' && jsontext.Value(line).IsValid() {
		kind = IllegalMove
	}
	return nil, &Fault{kind, fmt.Errorf("%.200s: %w", line, err)}
}
