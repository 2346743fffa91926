//go:build unix

package protocol

import (
	"os/exec"
	"syscall"
)

// useOwnProcessGroup lets killProcessGroup reach the children of a wrapper such as `go run`.
func useOwnProcessGroup(command *exec.Cmd) { command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

func killProcessGroup(command *exec.Cmd) {
	_ = syscall.Kill(-command.Process.Pid, syscall.SIGKILL) // it may have exited
}
