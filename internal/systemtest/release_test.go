package systemtest

import (
	"debug/elf"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
	"testing"
)

// createTaggedRepository copies the project's working tree into a new git repository, tagged v1.2.3.
func createTaggedRepository(t *testing.T) string {
	directory := t.TempDir()
	for _, name := range listSourceFiles() {
		sourcePath, targetPath := filepath.Join(repositoryRoot, name), filepath.Join(directory, name)
		mustSucceed(os.MkdirAll(filepath.Dir(targetPath), 0o700))
		mustSucceed(os.WriteFile(targetPath, must(os.ReadFile(sourcePath)), must(os.Stat(sourcePath)).Mode()))
	}
	isolatedGitEnv := []string{"GIT_CONFIG_GLOBAL=" + os.DevNull}
	for _, args := range []string{"init", "add --all", "-c user.name=test -c user.email=test@example.com commit --message=test", "tag v1.2.3"} {
		runTool(directory, isolatedGitEnv, "git", strings.Fields(args)...)
	}
	return directory
}

func TestReleaseHostsAGameWithNoOtherFile(t *testing.T) {
	t.Parallel()
	cloneDirectory, installDirectory := filepath.Join(t.TempDir(), "clone"), t.TempDir()
	runTool("", nil, "git", "clone", "file://"+createTaggedRepository(t), cloneDirectory)

	// With -trimpath the build cache is independent of the directory, so the clone reuses what `make test` compiled.
	env := []string{"GOFLAGS=-trimpath", "CGO_ENABLED=0", "GOBIN=" + installDirectory}
	runTool(cloneDirectory, env, "go", "install", "./cmd/arrakis")
	platform := runtime.GOOS + "-" + runtime.GOARCH
	runTool(cloneDirectory, env, "make", "dist", "PLATFORMS="+platform)
	distDirectory, name := filepath.Join(cloneDirectory, "dist"), "arrakis-v1.2.3-"+platform
	runTool(distDirectory, nil, "shasum", "--check", "SHA256SUMS")
	runTool(installDirectory, nil, "tar", "-xzf", filepath.Join(distDirectory, name+".tar.gz"))
	mustSucceed(os.RemoveAll(cloneDirectory))
	assertLinksResolve(t, filepath.Join(installDirectory, name))

	for _, program := range []string{filepath.Join(installDirectory, "arrakis"), filepath.Join(installDirectory, name, "arrakis")} {
		if version := runTool(installDirectory, nil, program, "--version"); version != "v1.2.3\n" {
			t.Errorf("%s has version %q, expected v1.2.3", program, version)
		}
		if runtime.GOOS == "linux" {
			file := must(elf.Open(program))
			if libraries := must(file.ImportedLibraries()); file.Close() != nil || len(libraries) > 0 {
				t.Errorf("%s is dynamically linked to %v", program, libraries)
			}
		}
		assertHostsAGame(t, startProgram(t, program))
	}
}

// assertLinksResolve checks that the target of every relative link in the Markdown files under directory exists.
func assertLinksResolve(t *testing.T, directory string) {
	relativeLink := regexp.MustCompile(`\]\(([^):#\s]+)[)#]`)
	codeBlock := regexp.MustCompile("(?s)```.*?```") // a call of a generic function looks like a link
	mustSucceed(filepath.WalkDir(directory, func(path string, _ os.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".md" {
			return err
		}
		prose := codeBlock.ReplaceAllString(string(must(os.ReadFile(path))), "")
		for _, match := range relativeLink.FindAllStringSubmatch(prose, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), match[1])); err != nil {
				t.Errorf("%s links to %s, which is not in the archive", path, match[1])
			}
		}
		return nil
	}))
}

func assertHostsAGame(t *testing.T, node *nodeProcess) {
	var page []byte
	mustSucceed(node.sendOnce(apiRequest{path: "/"}, &page))
	mustSucceed(node.sendOnce(apiRequest{path: regexp.MustCompile(`/assets/[^"]+\.js`).FindString(string(page))}, &page))
	if len(page) < 10_000 {
		t.Errorf("the client script is too short: %q", page)
	}
	playBotGame(t, node, newFastSettings(6))
	node.stop()
	if runtime.GOOS == "linux" {
		if mode := must(os.Stat(filepath.Join(node.cmd.Dir, ".local/share/arrakis/arrakis.db"))).Mode().Perm(); mode != 0o600 {
			t.Errorf("the database has mode %o", mode)
		}
	}
}
