package main

import (
	"os"

	"arrakis/scenario"
)

type scenarioCommand struct {
	File *os.File `arg:"" help:"The scenarios, or - for standard input."`
}

func (c *scenarioCommand) Run() error {
	defer c.File.Close()
	return scenario.Run(c.File, os.Stdout)
}
