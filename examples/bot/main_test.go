package main

import (
	"context"
	"errors"
	"net/http/httptest"
	"testing"
	"time"

	"arrakis/internal/hub"
	"arrakis/internal/server"
	"arrakis/internal/store/storetest"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

func TestItPlaysAGameToTheEndWithASeatToken(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	tables := hub.New(storetest.Open(t), hub.Config{NewSeed: func() [32]byte { return [32]byte{1} }})
	httpServer := httptest.NewServer(server.New(tables, server.Config{}))
	defer httpServer.Close()

	settings := table.DefaultSettings()
	settings.BotDelayMS = 0
	host := hub.Request{Credential: "host"}
	var err error
	host.TableID, err = tables.CreateTable(ctx, host, table.CreateTable{Name: "Example", Settings: &settings})
	if err != nil {
		t.Fatal(err)
	}
	token, err := tables.CreateSecret(ctx, host, table.SecretRequest{Kind: "token"})
	err = errors.Join(err, tables.Execute(ctx, host, table.StartGame{}), playSeat(ctx, httpServer.URL+"/t/"+host.TableID, token))
	if err != nil {
		t.Fatal(err)
	}
	if end, err := tables.GetUpdate(ctx, host, tableview.Cursor{}); err != nil || end.Game.Winners == 0 {
		t.Errorf("the game has no winner: %v", err)
	}
}
