package main

import (
	"context"
	"os"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"arrakis/internal/assistant"
)

type mcpCommand struct {
	Link string `arg:"" name:"url" help:"The table's link. The seat's token comes from ARRAKIS_TOKEN."`
}

func (c *mcpCommand) Run(ctx context.Context) error {
	server, err := assistant.NewServer(c.Link, os.Getenv("ARRAKIS_TOKEN"), getVersion())
	if err != nil {
		return err
	}
	return server.Run(ctx, &mcp.StdioTransport{})
}
