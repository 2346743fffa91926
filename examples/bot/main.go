// Command bot plays a seat through the HTTP API, knowing no rules: it declines when it may, and
// otherwise takes the first legal choices. Replace chooseMove to make it a better player.
//
//	go run ./examples/bot http://127.0.0.1:8080/t/TABLE TOKEN
package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

func main() {
	if len(os.Args) != 3 {
		log.Fatal("usage: bot TABLE-LINK SEAT-TOKEN")
	}
	if err := playSeat(context.Background(), os.Args[1], os.Args[2]); err != nil {
		log.Fatal(err)
	}
}

type (
	move    = map[string]any
	refusal = *struct{ Text string }
	offer   struct {
		Move     move
		Declines bool
		AnyTime  bool `json:"any_time"`
		Refusal  refusal
	}
	seatClient struct{ url, token string }
)

// playSeat follows a table until its game is over.
func playSeat(ctx context.Context, link, token string) error {
	s := seatClient{strings.Replace(link, "/t/", "/api/tables/", 1), token}
	conn, _, err := websocket.Dial(ctx, s.url+"/live", &websocket.DialOptions{HTTPHeader: s.newHeader()}) //nolint:bodyclose // Dial closes it
	if err != nil {
		return err
	}
	defer func() { _ = conn.CloseNow() }()
	conn.SetReadLimit(1 << 20)
	answeredPrompt := ""
	for {
		var update struct {
			Table struct {
				Status string
				You    *struct {
					Prompt  string
					Waiting bool
				}
			}
			Game struct{ Offers []offer }
		}
		if err := wsjson.Read(ctx, conn, &update); err != nil {
			return err
		}
		table := update.Table
		switch {
		case table.You == nil:
			return errors.New("that token holds no seat at this table")
		case table.Status != "lobby" && table.Status != "playing":
			return nil
		case table.You.Waiting && table.You.Prompt != answeredPrompt:
			m := s.chooseMove(ctx, update.Game.Offers)
			if err := s.post(ctx, "/moves", move{"prompt": table.You.Prompt, "move": m}, nil); err != nil {
				log.Print(err) // the table has moved on, and another update will follow
			} else {
				answeredPrompt = table.You.Prompt
			}
		}
	}
}

func (s seatClient) chooseMove(ctx context.Context, offers []offer) move {
	offers = slices.DeleteFunc(offers, func(o offer) bool { return o.AnyTime || o.Refusal != nil })
	if i := slices.IndexFunc(offers, func(o offer) bool { return o.Declines }); i >= 0 {
		return offers[i].Move
	}
	for _, o := range offers {
		if m := s.completeMove(ctx, o.Move); m != nil {
			return m
		}
	}
	return nil
}

// completeMove adds arguments to m until the server reports it as legal. It returns nil if no completion is legal.
func (s seatClient) completeMove(ctx context.Context, m move) move {
	var options struct {
		Complete bool
		Next     string
		Args     []struct {
			Kind    string
			Choices []struct {
				Value   any
				Refusal refusal
			}
		}
	}
	err := s.post(ctx, "/options", move{"move": m}, &options)
	switch {
	case options.Complete:
		return m
	case err != nil || options.Next == "":
		return nil
	}
	arg := options.Args[len(options.Args)-1]
	var list []any
	for _, choice := range arg.Choices {
		extended := maps.Clone(m)
		extended[options.Next] = choice.Value
		if strings.HasSuffix(arg.Kind, "s") { // cards, factions and the like take a list of choices
			list = append(list, choice.Value)
			extended[options.Next] = list
		}
		if choice.Refusal == nil {
			if completed := s.completeMove(ctx, extended); completed != nil {
				return completed
			}
		}
	}
	return nil
}

func (s seatClient) newHeader() http.Header {
	return http.Header{"Authorization": {"Bearer " + s.token}, "Content-Type": {"application/json"}, "Idempotency-Key": {rand.Text()}}
}

func (s seatClient) post(ctx context.Context, path string, body, result any) error {
	data, err := json.Marshal(body)
	if err != nil {
		return err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, s.url+path, bytes.NewReader(data))
	if err != nil {
		return err
	}
	request.Header = s.newHeader()
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	switch response.StatusCode {
	case http.StatusNoContent:
		return nil
	case http.StatusOK:
		return json.NewDecoder(response.Body).Decode(result)
	}
	var problem struct{ Detail string }
	_ = json.NewDecoder(response.Body).Decode(&problem) // the status says enough without it
	return fmt.Errorf("%s: %s", response.Status, problem.Detail)
}
