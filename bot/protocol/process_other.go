//go:build !unix

package protocol

import "os/exec"

func useOwnProcessGroup(*exec.Cmd) {}

func killProcessGroup(command *exec.Cmd) {
	_ = command.Process.Kill() // it may have exited
}
