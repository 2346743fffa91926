package protocol

import (
	"bufio"
	"io"
	"time"
)

// NewInProcessPool returns a pool whose agents are goroutines that call run.
func NewInProcessPool(timeout time.Duration, run func(input io.Reader, output io.Writer)) *Pool {
	return newPool(func() (*connection, error) {
		requestReader, requestWriter := io.Pipe()
		replyReader, replyWriter := io.Pipe()
		done := make(chan struct{})
		go func() {
			run(requestReader, replyWriter)
			requestReader.Close()
			replyWriter.Close()
			close(done)
		}()
		return &connection{
			input: requestWriter, output: bufio.NewReaderSize(replyReader, maxReplyBytes),
			kill: func() { requestWriter.Close(); replyReader.Close() },
			wait: func() error { <-done; return nil },
		}, nil
	}, timeout)
}
