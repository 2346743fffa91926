package systemtest

import (
	"errors"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"arrakis/internal/store/storetest"
)

var (
	isFullRun          = flag.Bool("full", false, "run the fault tests at their full counts")
	prebuiltBinaryPath = flag.String("program", "", "the absolute path of an arrakis to test, instead of one built from the sources")
)

// chooseCount returns fullCount if -full is set, and shortCount otherwise.
func chooseCount(shortCount, fullCount int) int {
	if *isFullRun {
		return fullCount
	}
	return shortCount
}

const repositoryRoot = "../.."

var buildDirectory string

func TestMain(m *testing.M) {
	buildDirectory = must(os.MkdirTemp("", "arrakis-build-"))
	defer os.RemoveAll(buildDirectory)
	storetest.Main(m)
}

// listSourceFiles lists the project's files. It stats each one, so that a change invalidates the test cache.
var listSourceFiles = sync.OnceValue(func() (files []string) {
	mustSucceed(filepath.WalkDir(repositoryRoot, func(path string, entry os.DirEntry, err error) error {
		name := must(filepath.Rel(repositoryRoot, path))
		switch {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == "node_modules" || name == ".git" || name == "bin" || name == "dist"):
			return filepath.SkipDir
		case entry.Type().IsRegular() && name != ".git":
			_, err = os.Stat(path)
			files = append(files, name)
		}
		return err
	}))
	return files
})

var getBinaryPath = sync.OnceValue(func() string {
	if *prebuiltBinaryPath != "" {
		return *prebuiltBinaryPath
	}
	listSourceFiles()
	runTool(repositoryRoot, nil, "go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", buildDirectory, "./cmd/arrakis")
	return filepath.Join(buildDirectory, "arrakis")
})

// runTool runs program in directory, and returns its output. It panics if the program fails.
func runTool(directory string, env []string, program string, args ...string) string {
	cmd := exec.Command(program, args...)
	cmd.Dir, cmd.Env = directory, append(os.Environ(), env...)
	output, err := cmd.CombinedOutput()
	if err != nil {
		panic(errors.Join(err, errors.New(cmd.String()+"\n"+string(output))))
	}
	return string(output)
}

// newIsolatedCommand returns a command with an empty home directory, so that it reads none of the developer's settings or data.
func newIsolatedCommand(t testing.TB, program string, args ...string) *exec.Cmd {
	cmd := exec.Command(program, args...)
	cmd.Dir = t.TempDir()
	cmd.Env = []string{"HOME=" + cmd.Dir}
	return cmd
}

// runArrakis runs arrakis with args, and returns its output. The command must succeed.
func runArrakis(t testing.TB, args ...string) string {
	t.Helper()
	output, err := newIsolatedCommand(t, getBinaryPath(), args...).CombinedOutput()
	if err != nil {
		t.Fatalf("arrakis %s: %v\n%s", args[0], err, output)
	}
	return strings.TrimSpace(string(output))
}

// assertCommandFails runs arrakis with args, and checks that it fails with expectedText in its output.
func assertCommandFails(t testing.TB, expectedText string, args ...string) {
	t.Helper()
	if output, err := newIsolatedCommand(t, getBinaryPath(), args...).CombinedOutput(); err == nil || !strings.Contains(string(output), expectedText) {
		t.Fatalf("arrakis %s: expected a failure with %q, actual error %v\n%s", args[0], expectedText, err, output)
	}
}

// waitTimeout is the time after which any operation counts as hung.
const waitTimeout = 2 * time.Minute

func waitUntil(t testing.TB, description string, isDone func() bool) {
	t.Helper()
	deadline := time.Now().Add(waitTimeout)
	for !isDone() {
		if time.Now().After(deadline) {
			t.Fatal("timed out waiting until " + description)
		}
		time.Sleep(5 * time.Millisecond)
	}
}

func must[T any](value T, err error) T {
	mustSucceed(err)
	return value
}

func mustSucceed(err error) {
	if err != nil {
		panic(err)
	}
}
