// Package notifytest provides a mail server on loopback for tests.
package notifytest

import (
	"bytes"
	"io"
	"mime/quotedprintable"
	"net"
	"net/mail"
	"net/textproto"
	"strings"
	"sync"
	"testing"
)

// Hang, as the reply to a recipient, makes an SMTPServer wait until its client disconnects.
const Hang = "hang"

// Mail is a message that an SMTPServer has accepted.
type Mail struct {
	Header mail.Header
	Body   string // decoded
}

// SMTPServer accepts mail without TLS or authentication.
type SMTPServer struct {
	URL string

	mu               sync.Mutex
	recipientReplies []string
	mails            []Mail
}

// StartSMTPServer returns a server that answers its first recipients with recipientReplies, and accepts later ones.
func StartSMTPServer(t testing.TB, recipientReplies ...string) *SMTPServer {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	server := &SMTPServer{URL: "smtp://" + listener.Addr().String(), recipientReplies: recipientReplies}
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go server.serve(textproto.NewConn(conn))
		}
	}()
	return server
}

// TakeMails returns the messages that have been accepted since the previous call.
func (s *SMTPServer) TakeMails() []Mail {
	s.mu.Lock()
	defer s.mu.Unlock()
	mails := s.mails
	s.mails = nil
	return mails
}

func (s *SMTPServer) serve(conn *textproto.Conn) {
	defer conn.Close()
	reply := "220 ready"
	for {
		if reply != Hang {
			_ = conn.PrintfLine("%s", reply) // the next read fails too
		}
		line, err := conn.ReadLine()
		if err != nil {
			return
		}
		command, _, _ := strings.Cut(line, " ")
		switch command {
		case "RCPT":
			reply = s.takeRecipientReply()
		case "DATA":
			reply = s.receiveMail(conn)
		case "QUIT":
			reply = "221 bye"
		default:
			reply = "250 ok"
		}
	}
}

func (s *SMTPServer) takeRecipientReply() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.recipientReplies) == 0 {
		return "250 ok"
	}
	reply := s.recipientReplies[0]
	s.recipientReplies = s.recipientReplies[1:]
	return reply
}

// receiveMail reads one message, and returns the reply to it.
func (s *SMTPServer) receiveMail(conn *textproto.Conn) string {
	_ = conn.PrintfLine("354 go on") // a failure here or in the read leaves data malformed
	data, _ := conn.ReadDotBytes()
	message, err := mail.ReadMessage(bytes.NewReader(data))
	if err != nil {
		return "554 malformed"
	}
	body, err := io.ReadAll(quotedprintable.NewReader(message.Body))
	if err != nil {
		return "554 malformed"
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.mails = append(s.mails, Mail{Header: message.Header, Body: string(body)})
	return "250 ok"
}
