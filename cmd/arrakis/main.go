// Command arrakis hosts the board game Dune for people and bots.
//
// Each subcommand is a struct of flags in a file of its own, with a method Run() error or
// Run(context.Context) error. The context ends on a shutdown signal.
package main

import (
	"context"

	"github.com/alecthomas/kong"
)

type commands struct {
	Version kong.VersionFlag `env:"-" help:"Print the version."`

	Serve    serveCommand    `cmd:"" default:"withargs" help:"Host games. This is the default."`
	Admin    adminCommand    `cmd:"" help:"Manage admin keys, damaged games and problem reports."`
	Verify   verifyCommand   `cmd:"" help:"Check every game in a database or backup, without changing it."`
	Backup   backupCommand   `cmd:"" help:"Copy the database to a file, even while it is in use."`
	Export   exportCommand   `cmd:"" help:"Write one game or the whole installation to a file."`
	Import   importCommand   `cmd:"" help:"Add an exported game, or restore a whole installation."`
	Scenario scenarioCommand `cmd:"" help:"Play scenarios, and print the position that each leads to."`

	Sim       simCommand       `cmd:"" help:"Play games between bots, to find faults or measure speed."`
	Arena     arenaCommand     `cmd:"" help:"Play two levels of bot, or agents of your own, against each other."`
	Agent     agentCommand     `cmd:"" help:"Play as an agent, on standard input and output."`
	MCP       mcpCommand       `cmd:"" name:"mcp" help:"Let a language model play a seat, through the Model Context Protocol."`
	Calibrate calibrateCommand `cmd:"" help:"Compare the chances that a review shows with the results of games between bots."`
	Audit     auditCommand     `cmd:"" help:"Rank the kinds of decision by the chance of winning that bots lose at them."`
	Tune      tuneCommand      `cmd:"" help:"Fit the weights of the strongest bot to self-play, and print them."`
}

func main() {
	ctx := newShutdownContext()
	command := kong.Parse(new(commands),
		kong.Name("arrakis"),
		kong.Description("An online table for the board game Dune."),
		kong.DefaultEnvars("ARRAKIS"),
		kong.Vars{"version": getVersion(), "data": getDataDirectory()},
		kong.BindTo(ctx, (*context.Context)(nil)),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	)
	command.FatalIfErrorf(command.Run())
}
