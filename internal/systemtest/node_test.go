package systemtest

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/prometheus/procfs"
)

// A nodeProcess is a server process that a test can kill and restart.
type nodeProcess struct {
	t       testing.TB
	program string
	args    []string
	logPath string

	cmd *exec.Cmd
	url atomic.Value // each start binds a new port, because another program may have taken the old one
}

// startNode starts a node without rate limits on the database at source.
func startNode(t testing.TB, source string, args ...string) *nodeProcess {
	return startProgramNode(t, getBinaryPath(), source, args...)
}

// startProgramNode is startNode with the binary at the path program.
func startProgramNode(t testing.TB, program, source string, args ...string) *nodeProcess {
	return startProgram(t, program, append([]string{"--db", source, "--no-limits"}, args...)...)
}

func startCluster(t testing.TB, source string, nodeCount int) (nodes []*nodeProcess) {
	for range nodeCount {
		nodes = append(nodes, startNode(t, source))
	}
	return nodes
}

func startProgram(t testing.TB, program string, args ...string) *nodeProcess {
	node := &nodeProcess{t: t, program: program, args: append(args, "--listen=127.0.0.1:0"), logPath: filepath.Join(t.TempDir(), "log")}
	node.start()
	return node
}

func (n *nodeProcess) start() {
	n.t.Helper()
	logFile := must(os.OpenFile(n.logPath, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600))
	defer logFile.Close()
	cmd := newIsolatedCommand(n.t, n.program, n.args...)
	cmd.Stderr = logFile
	n.cmd = cmd
	stdout := must(cmd.StdoutPipe())
	mustSucceed(cmd.Start())
	n.t.Cleanup(func() {
		if cmd.ProcessState == nil {
			n.kill()
			if n.t.Failed() {
				log := n.readLog()
				n.t.Log(log[max(0, len(log)-3000):])
			}
		}
	})
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	url, ok := strings.CutPrefix(strings.TrimSpace(line), "Arrakis is at ")
	if !ok {
		n.t.Fatalf("the server printed %q", line)
	}
	n.url.Store(url)
}

func (n *nodeProcess) getURL() string { return n.url.Load().(string) }

// kill sends SIGKILL. Until the next start, requests to the node fail without touching the network.
func (n *nodeProcess) kill() {
	_ = n.cmd.Process.Kill() // fails if the process has already exited, which the test detects later
	n.url.Store("down:")
	_ = n.cmd.Wait()
}

// stop sends SIGTERM, after which the node must exit cleanly.
func (n *nodeProcess) stop() {
	n.t.Helper()
	mustSucceed(n.cmd.Process.Signal(syscall.SIGTERM))
	n.waitForExit()
}

func (n *nodeProcess) waitForExit() {
	n.t.Helper()
	err := n.cmd.Wait()
	n.url.Store("down:")
	if err != nil {
		n.t.Fatalf("the server ended with %v\n%s", err, n.readLog())
	}
}

func (n *nodeProcess) readLog() string { return string(must(os.ReadFile(n.logPath))) }

// measureUsage returns a process's CPU time so far and its peak memory.
func measureUsage(t testing.TB, pid int) (cpuSeconds, peakMB float64) {
	process, err := procfs.NewProc(pid)
	if err != nil {
		t.Skip("measuring a process needs Linux:", err)
	}
	return must(process.Stat()).CPUTime(), float64(must(process.NewStatus()).VmHWM) / 1e6
}
