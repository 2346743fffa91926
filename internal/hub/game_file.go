package hub

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"slices"
	"sync"
	"time"

	"github.com/klauspost/compress/gzip"

	"arrakis/dune"
	"arrakis/dune/codec"
	"arrakis/dune/game"
	"arrakis/dune/spelling"
	"arrakis/internal/apierror"
	"arrakis/internal/gamefile"
	"arrakis/internal/store"
	"arrakis/internal/table"
	"arrakis/internal/tableview"
)

// ListDocumentZeroValues returns a zero value of each document that a table stores, for the test that pins their fields.
func ListDocumentZeroValues() map[string]any {
	return map[string]any{"table": table.State{}, "listing": tableview.StoredListing{}, "log": table.EntryLog{}, "chat": table.ChatMessage{}}
}

// ExportGame writes a finished game as a gzipped file for `arrakis import`, without private chat and credentials.
// It returns the table's name.
func (h *Hub) ExportGame(ctx context.Context, tableID string, w io.Writer) (tableName string, err error) {
	version, err := h.getFinishedGameSnapshot(ctx, tableID)
	if err != nil {
		return "", err
	}
	if err := h.exportSemaphore.Acquire(ctx, 1); err != nil {
		return "", err
	}
	defer h.exportSemaphore.Release(1)
	archive, err := h.store.ExportGame(ctx, tableID)
	if err != nil {
		return "", toUserError(err)
	}
	removePrivateData(&archive, &version.State)
	compressor := gzip.NewWriter(w)
	return version.Settings.Name, errors.Join(gamefile.Write(compressor, archive), compressor.Close())
}

// removePrivateData reduces archive, a finished game whose state is s, to what anyone may have.
func removePrivateData(archive *store.Archive, s *table.State) {
	archive.Chat = slices.DeleteFunc(archive.Chat, func(m store.ChatMessage) bool { return table.Audience(m.Audience) != table.Everyone })
	archive.Members = nil
	row := &archive.Game
	row.TableState = encodeState(new(s.CopyForExport()))
	row.Code = ""
	// The stored counters and time would reveal private messages and secret moves.
	row.MessageCount = len(archive.Chat)
	row.Version = 0
	row.Updated = s.LastActivityAt
}

// ImportGame stores the one finished game in input as a private table under a new ID, which it returns. The game has
// no result. input need not be trusted:
// only what ExportGame would write is kept. maxBytes limits its size after decompression. Validation uses every
// core, so the caller must limit concurrent calls.
func (h *Hub) ImportGame(ctx context.Context, input io.Reader, maxBytes int64) (tableID string, err error) {
	validators := gameFileValidators
	validators.Archive = func(archive *store.Archive) error {
		version, err := decodeRow(archive.Game)
		if err != nil {
			return err
		}
		if !version.Status.IsOver() || requireFinishedGame(version) != nil {
			return errors.New("the game is not over")
		}
		version.Settings.IsPublic, version.IsUploaded = false, true
		removePrivateData(archive, &version.State)
		archive.Game.ID, archive.Game.WakeAt = store.UploadIDPrefix+formatTableID(store.NewToken()), time.Time{}
		archive.Game.Created, archive.Game.Updated = time.Time{}, time.Time{}
		return normalizeArchive(archive)
	}
	archive, err := gamefile.Read(input, validators, maxBytes)
	if err != nil {
		return "", apierror.Invalid.Errorf("That is %v.", err)
	}
	if err := h.store.ImportGame(ctx, archive); err != nil {
		return "", toUserError(err)
	}
	return archive.Game.ID, nil
}

// gameFileValidators validate every document that a table will later read from a file.
var gameFileValidators = gamefile.Validators{
	TableState: validateState, Listing: validateDocument[tableview.StoredListing], Move: validateMove,
	Events: validateDocument[table.EntryLog], ChatMessageBody: validateDocument[table.ChatMessage], Position: validatePosition,
	Archive: normalizeArchive,
}

// ReadGames yields each game in an export or a record, validated and ready for store.ImportGame.
func ReadGames(input io.Reader) iter.Seq2[gamefile.Game, error] {
	return gamefile.ReadAll(input, gameFileValidators, gamefile.DefaultMaxBytes)
}

// ReadGameFile is ReadGames for a file that must hold exactly one game.
func ReadGameFile(input io.Reader) (store.Archive, error) {
	return gamefile.Read(input, gameFileValidators, gamefile.DefaultMaxBytes)
}

// normalizeArchive validates the state of archive against its game, and derives from both what else is stored.
func normalizeArchive(archive *store.Archive) error {
	version, err := decodeRow(archive.Game)
	if err != nil {
		return err
	}
	if err := version.ValidateAndNormalizeImported(); err != nil {
		return err
	}
	if version.LastActivityAt.IsZero() { // a record has no times
		version.LastActivityAt = time.Now()
		archive.Game.Listing = codec.AppendJSON(nil, tableview.NewStoredListing(&version.Table))
	}
	// The file has these columns too, but the table's state is authoritative.
	setIndexedColumns(&archive.Game, &version.State)
	archive.Members = listMembers(&version.State)
	archive.Result = version.Result(archive.Game.ID)
	if version.Status == store.Playing {
		archive.Game.WakeAt = time.Unix(1, 0) // the first Tick computes the real wake time
	}
	archive.Game.TableState = encodeState(&version.State)
	return nil
}

// decodeCachePool usually gives a goroutine the cache that it used last, which holds the previous position of its history.
var decodeCachePool = sync.Pool{New: func() any { return new(codec.DecodeCache) }}

func validatePosition(document []byte) error {
	cache := decodeCachePool.Get().(*codec.DecodeCache)
	defer decodeCachePool.Put(cache)
	_, err := dune.LoadWithCache(document, cache)
	return err
}

func validateMove(document []byte) error {
	var move game.Move
	if err := dune.Rules().Codec().Decode(document, &move); err != nil {
		return err
	}
	return validateSpelling(document, &move)
}

// validateDocument rejects a document with a field that T lacks, or with a misspelt name.
func validateDocument[T any](document []byte) error {
	decoded, err := gamefile.DecodeStrict[T](document)
	if err != nil {
		return err
	}
	return validateSpelling(document, decoded)
}

// validateSpelling rejects a misspelt name in decoded, with its location in document.
func validateSpelling(document []byte, decoded any) error {
	if misspelling := spelling.Check(decoded); misspelling != nil {
		return codec.LocateError(document, misspelling.Err, misspelling.Field)
	}
	return nil
}

func validateState(document []byte) error {
	var s table.State
	if err := cmp.Or(validateDocument[table.State](document), json.Unmarshal(document, &s)); err != nil {
		return err
	}
	return s.ValidateAndNormalizeImported()
}
