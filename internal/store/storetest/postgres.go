package storetest

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"arrakis/internal/store"
)

var sharedPostgres struct {
	sync.Mutex
	isEnabled bool
	server    *Server
}

// Main runs a package's tests with one shared PostgreSQL server, started when first needed.
func Main(m *testing.M) {
	sharedPostgres.isEnabled = true
	m.Run()
	if sharedPostgres.server != nil {
		sharedPostgres.server.remove()
	}
}

// NewPostgresURL returns the URL of a new, empty database.
func NewPostgresURL(t testing.TB) string {
	t.Helper()
	if !sharedPostgres.isEnabled {
		return StartPostgres(t).NewDatabase(t)
	}
	sharedPostgres.Lock()
	defer sharedPostgres.Unlock()
	if sharedPostgres.server == nil {
		sharedPostgres.server = newServer(t, "", "fsync=off", "max_connections=400")
	}
	return sharedPostgres.server.NewDatabase(t)
}

// A Server is a PostgreSQL server on loopback that a test may stop and start.
type Server struct {
	directory, password string
	port                int
	settings            []string
}

// StartPostgres starts a server for this test alone, with settings such as "fsync=off".
func StartPostgres(t testing.TB, settings ...string) *Server {
	t.Helper()
	return StartPostgresIn(t, "", settings...)
}

// StartPostgresIn is StartPostgres with the server's files under the directory parent.
func StartPostgresIn(t testing.TB, parent string, settings ...string) *Server {
	t.Helper()
	s := newServer(t, parent, settings...)
	t.Cleanup(s.remove)
	return s
}

func newServer(t testing.TB, parent string, settings ...string) *Server {
	t.Helper()
	directory, err := os.MkdirTemp(parent, "arrakis-postgres-") //nolint:usetesting // outlives the test, and another user must be able to access it
	requireNoError(t, err)
	s := &Server{directory: directory, password: store.NewToken(), port: FindFreePort(t), settings: settings}
	requireNoError(t, os.WriteFile(filepath.Join(directory, "password"), []byte(s.password), 0o600))
	if os.Geteuid() == 0 {
		requireNoError(t, exec.CommandContext(t.Context(), "chown", "-R", "nobody", directory).Run())
	}
	requireNoError(t, s.runProgram("initdb", "--no-sync", "--username=arrakis", "--auth=password", "--pwfile=password", "--encoding=UTF8", "--locale=C"))
	s.Start(t)
	return s
}

// Start starts a stopped server on the port it had.
func (s *Server) Start(t testing.TB) {
	t.Helper()
	options := append([]string{"-p " + strconv.Itoa(s.port), "listen_addresses=127.0.0.1", "unix_socket_directories="}, s.settings...)
	if err := s.runProgram("pg_ctl", "start", "--wait", "--log=log", "-o", strings.Join(options, " -c ")); err != nil {
		log, _ := os.ReadFile(filepath.Join(s.directory, "log"))
		t.Fatalf("%v\n%s", err, log)
	}
}

// Crash stops the server without a checkpoint, so that it has to recover when started.
func (s *Server) Crash(t testing.TB) {
	t.Helper()
	requireNoError(t, s.runProgram("pg_ctl", "stop", "--mode=immediate"))
}

// StartIfStopped starts the server if it has stopped by itself.
func (s *Server) StartIfStopped(t testing.TB) {
	t.Helper()
	if s.runProgram("pg_ctl", "status") != nil {
		s.Start(t)
	}
}

func (s *Server) remove() {
	_ = s.runProgram("pg_ctl", "stop", "--mode=immediate") // the test may have left it stopped
	_ = os.RemoveAll(s.directory)
}

// NewDatabase creates an empty database and returns its URL.
func (s *Server) NewDatabase(t testing.TB) string {
	t.Helper()
	name := "test_" + strings.ToLower(store.NewToken())
	url := fmt.Sprintf("postgres://arrakis:%s@127.0.0.1:%d/", s.password, s.port)
	conn, err := pgx.Connect(t.Context(), url+"postgres?sslmode=disable")
	requireNoError(t, err)
	_, err = conn.Exec(t.Context(), "CREATE DATABASE "+name)
	requireNoError(t, errors.Join(err, conn.Close(t.Context())))
	return url + name + "?sslmode=disable"
}

// runProgram runs one of PostgreSQL's programs, which refuse to run as root.
func (s *Server) runProgram(program string, args ...string) error {
	path, err := exec.LookPath(program)
	if err != nil {
		debianPaths, _ := filepath.Glob("/usr/lib/postgresql/*/bin/" + program)
		if len(debianPaths) == 0 {
			return fmt.Errorf("these tests need PostgreSQL, which `make test` installs: %w", err)
		}
		path = debianPaths[len(debianPaths)-1]
	}
	args = append([]string{path, "--pgdata=data"}, args...)
	if os.Geteuid() == 0 {
		args = append([]string{"setpriv", "--reuid=nobody", "--regid=65534", "--clear-groups"}, args...)
	}
	cmd := exec.CommandContext(context.Background(), args[0], args[1:]...)
	cmd.Dir = s.directory
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", program, err, output)
	}
	return nil
}

// FindFreePort returns a loopback port that nothing listens on.
func FindFreePort(t testing.TB) int {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	requireNoError(t, err)
	requireNoError(t, listener.Close())
	return listener.Addr().(*net.TCPAddr).Port
}

func requireNoError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// DropListeners terminates the connections on which nodes wait for notifications, and counts them.
func DropListeners(t testing.TB, url string) (listenerCount int) {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	requireNoError(t, err)
	err = conn.QueryRow(t.Context(), `SELECT COUNT(pg_terminate_backend(pid, 10000)) FROM pg_stat_activity
		WHERE datname = current_database() AND application_name = 'arrakis listener'`).Scan(&listenerCount)
	requireNoError(t, errors.Join(err, conn.Close(t.Context())))
	return listenerCount
}
