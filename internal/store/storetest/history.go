package storetest

import (
	"bytes"

	"arrakis/internal/store"
)

// PackHistory returns entries as a PackedHistory.
func PackHistory(entries []store.HistoryEntry) store.PackedHistory {
	var packer store.HistoryPacker
	for _, entry := range entries {
		packer.AddEntry(entry)
	}
	return packer.Finish()
}

// ListEntries returns the history of archive, unpacked.
func ListEntries(archive store.Archive) (entries []store.HistoryEntry) {
	err := archive.History.Walk(func(entry store.HistoryEntry) error {
		entry.Position = bytes.Clone(entry.Position)
		entries = append(entries, entry)
		return nil
	})
	if err != nil {
		panic(err)
	}
	return entries
}
