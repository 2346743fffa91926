package main

import "testing"

func TestAGameIsPlayedToItsEnd(t *testing.T) {
	if err := playGame(1); err != nil {
		t.Fatal(err)
	}
}
