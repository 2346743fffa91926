package agent_test

import (
	"os"
	"testing"
	"time"

	"arrakis/bot"
	"arrakis/bot/protocol"
	"arrakis/bot/sim"
)

func TestTheAgentBeatsRandomBotsWithoutFaults(t *testing.T) {
	pool, err := protocol.NewPool("python3 agent.py", 10*time.Minute, os.Stderr)
	if err != nil {
		t.Fatal(err)
	}
	pool.OnFault = func(fault *protocol.Fault) { t.Error(fault) }
	result, err := sim.Arena{
		RuleSetName: "advanced", Seed: 1, GameCount: 6,
		First:  sim.Contender{Agents: pool},
		Second: sim.Contender{NewBot: func(seed uint64) *bot.Bot { return bot.New(bot.Random, seed) }},
	}.Run(t.Context())
	if err != nil || result.FailedCount != 0 || result.WinShare <= 0.5 {
		t.Errorf("result = %+v, error = %v", result, err)
	}
}
