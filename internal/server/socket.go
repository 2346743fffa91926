package server

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"math"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"

	"arrakis/internal/apierror"
)

const (
	// sendTimeout disconnects a client that has stopped reading. Until then it delays only its own updates.
	sendTimeout = 20 * time.Second
	// pingInterval is the idle time before a ping, which detects a dead connection and keeps proxies from closing it.
	pingInterval = 25 * time.Second
	// closeCodeBase plus an HTTP status is the close code of a rejected WebSocket.
	closeCodeBase = 4000
	// maxCloseReasonBytes is the limit in RFC 6455.
	maxCloseReasonBytes = 123
	// controlFrameBytes is the size of a connection's own buffers. It holds any ping, pong or close frame.
	controlFrameBytes = 144
	// maxCoalescedBytes exceeds the size of an update, unless it includes a long log.
	maxCoalescedBytes = 32 << 10
)

// A socket is a WebSocket that receives a table's updates.
type socket struct {
	conn      *websocket.Conn
	writer    coalescingWriter
	pingTimer *time.Timer

	messageWriter io.WriteCloser // the message being sent, if it has several parts

	ctx    context.Context // canceled when the connection closes
	cancel context.CancelFunc
}

// acceptSocket upgrades r to a WebSocket, and rejects other origins. On failure it has written the error response.
func acceptSocket(w http.ResponseWriter, r *http.Request) (s *socket, err error) {
	s = new(socket)
	s.conn, err = websocket.Accept(upgradeWriter{w, &s.writer}, r, nil)
	if err != nil {
		return nil, err
	}
	s.ctx, s.cancel = context.WithCancel(context.Background())
	s.pingTimer = time.AfterFunc(math.MaxInt64, s.sendPing)
	s.pingTimer.Reset(pingInterval)
	return s, nil
}

// readUntilClosed handles control frames until the connection closes. A data message closes it.
func (s *socket) readUntilClosed() {
	defer s.cancel()
	defer s.pingTimer.Stop()
	if _, _, err := s.conn.Reader(context.Background()); err == nil {
		_ = s.conn.Close(websocket.StatusPolicyViolation, "Send nothing.") // the connection closes even on error
	}
	_ = s.conn.CloseNow()
}

func (s *socket) sendPing() {
	ctx, cancel := context.WithTimeout(context.Background(), sendTimeout)
	defer cancel()
	if s.conn.Ping(ctx) == nil {
		s.pingTimer.Reset(pingInterval)
	} else {
		_ = s.conn.CloseNow()
	}
}

// Send sends a part of an update. The parts of one update are the fragments of one message.
func (s *socket) Send(part []byte, isLast bool) error {
	s.pingTimer.Reset(pingInterval)
	err := s.writer.coalesceWrites(len(part), func() error { return s.writePart(part, isLast) })
	if err != nil {
		_ = s.conn.CloseNow()
		return apierror.Unavailable.Errorf("The connection is too slow.")
	}
	return nil
}

func (s *socket) writePart(part []byte, isLast bool) (err error) {
	if s.messageWriter == nil {
		if isLast {
			return s.conn.Write(context.Background(), websocket.MessageText, part)
		}
		s.messageWriter, err = s.conn.Writer(context.Background(), websocket.MessageText)
		if err != nil {
			return err
		}
	}
	_, err = s.messageWriter.Write(part)
	if err == nil && isLast {
		err = s.messageWriter.Close()
		s.messageWriter = nil
	}
	return err
}

// End closes the WebSocket with the status and message of cause.
func (s *socket) End(cause error) {
	problem := toProblem(s.ctx, cause)
	reason := strings.ToValidUTF8(problem.Detail[:min(len(problem.Detail), maxCloseReasonBytes)], "") // browsers drop the close code if the reason is invalid UTF-8
	_ = s.conn.Close(websocket.StatusCode(closeCodeBase+problem.Status), reason)                      // the connection closes even on error
}

// A coalescingWriter sends a frame's header and payload in one system call. Its buffer comes from a pool,
// because one for each connection would be most of the server's memory.
type coalescingWriter struct {
	mu     sync.Mutex
	conn   net.Conn
	buffer *bytes.Buffer
}

var writeBufferPool = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func (w *coalescingWriter) Write(p []byte) (int, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.buffer != nil {
		return w.buffer.Write(p)
	}
	return w.writeWithTimeout(p)
}

func (w *coalescingWriter) writeWithTimeout(p []byte) (int, error) {
	if err := w.conn.SetWriteDeadline(time.Now().Add(sendTimeout)); err != nil {
		return 0, err
	}
	return w.conn.Write(p)
}

// coalesceWrites buffers the output of write and then sends it at once. It does not buffer if size exceeds maxCoalescedBytes.
func (w *coalescingWriter) coalesceWrites(size int, write func() error) error {
	if size > maxCoalescedBytes {
		return write()
	}
	buffer := writeBufferPool.Get().(*bytes.Buffer)
	defer writeBufferPool.Put(buffer)
	buffer.Reset()
	w.mu.Lock()
	w.buffer = buffer
	w.mu.Unlock()
	err := write()
	w.mu.Lock()
	defer w.mu.Unlock()
	w.buffer = nil
	if err == nil {
		_, err = w.writeWithTimeout(buffer.Bytes())
	}
	return err
}

// upgradeWriter gives a hijacked connection small buffers, and routes its writes through a coalescingWriter.
type upgradeWriter struct {
	http.ResponseWriter
	writer *coalescingWriter
}

func (w upgradeWriter) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, _, err := http.NewResponseController(w.ResponseWriter).Hijack() // no input is buffered: a client waits for the handshake response
	w.writer.conn = conn
	return conn, bufio.NewReadWriter(bufio.NewReaderSize(conn, controlFrameBytes), bufio.NewWriterSize(w.writer, controlFrameBytes)), err
}
