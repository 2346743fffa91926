package store_test

import (
	"os"
	"strings"
	"testing"

	"arrakis/internal/store"
)

func TestMalformedConnectionStringIsRefusedWithoutEchoingIt(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, source := range []string{
		"postgres:/u:hunter2@host/db", "POSTGRESQL:u:hunter2@host/db", "postgres//u:hunter2@host/db", "u:hunter2@host/db",
		"postgres:/host/db?password=hunter2", "user=u password=hunter2", "postgres://u:hunter2%zz@host:port/db",
	} {
		for _, err := range []error{errorOf(store.Open(t.Context(), source)), errorOf(store.OpenReadOnly(t.Context(), source))} {
			if err == nil || strings.Contains(err.Error(), "hunter2") {
				t.Errorf("%s: actual error %v, expected one without the password", source, err)
			}
		}
	}
	assertEqual(t, len(must(os.ReadDir("."))), 0)
}
