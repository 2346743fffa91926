package store_test

import (
	"testing"
	"time"

	"arrakis/internal/store"
	"arrakis/internal/store/storetest"
)

func TestOtherNodesAreNotifiedOfCommitsAfterReconnecting(t *testing.T) {
	source := storetest.NewPostgresURL(t)
	f, other := fixture{storetest.OpenAt(t, source), t, source}, storetest.OpenAt(t, source)
	received := make(chan store.GameVersion, 1000)
	go other.Watch(t.Context(), func(version store.GameVersion) { received <- version })
	g := f.createGame("a")
	// A notification may be lost while a listener connects, so commit until a new one arrives.
	waitForNotification := func() {
		startVersion := g.Version
		for {
			select {
			case version := <-received:
				if version.ID == g.ID && version.Version > startVersion {
					return
				}
			case <-time.After(50 * time.Millisecond):
				g = f.commitMoves(g, 0)
				if g.Version > startVersion+600 {
					t.Fatal("no notification arrived")
				}
			}
		}
	}
	waitForNotification()
	assertEqual(t, storetest.DropListeners(t, source), 2)
	waitForNotification()
}
