package notation

import (
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"

	"arrakis/dune/board"
	"arrakis/dune/catalog"
	"arrakis/dune/codec"
	"arrakis/dune/engine"
	"arrakis/dune/enum"
	"arrakis/dune/state"
)

const (
	formatVersion = 1
	// MaxSaveBytes is the size limit of a save. A late game takes about 10,000 bytes.
	MaxSaveBytes = 4 << 20

	digestPrefix = `,"digest":"`
)

// ErrDigest reports that a save is valid but was modified after it was written.
var ErrDigest = errors.New("its digest does not match, so it was changed after it was written")

type saveDocument struct {
	Format    int              `json:"format"`
	Position  Position         `json:"position"`
	Pending   pendingSection   `json:"pending"`
	Knowledge knowledgeSection `json:"known"`
	Digest    string           `json:"digest,omitzero"` // the CRC-32 of all bytes before this field
}

// ZeroSave returns the zero value of the save document, so that the stored-format test can list its fields.
func ZeroSave() any { return saveDocument{} }

// pendingSection holds the state within a phase, which a Position omits.
type pendingSection struct {
	Turn  int           `json:"turn"`
	Phase catalog.Phase `json:"phase"`
	state.BiddingState
	Battle        state.Battle                       `json:"battle,omitzero"`
	FoughtIn      map[catalog.Leader]board.Territory `json:"fought_in,omitzero"`
	Counters      []engine.CounterEntry              `json:"marks,omitzero"`
	DecisionCount int                                `json:"asked"`
	Stack         []engine.SavedFrame                `json:"stack"`
}

// knowledgeSection holds what is known publicly and by each seat.
type knowledgeSection struct {
	state.PublicKnowledge
	Seats   map[catalog.Faction]seatKnowledge `json:"seats"`
	Answers []engine.AnswerEntry              `json:"truths,omitzero"`
}

type seatKnowledge struct {
	state.PlayerKnowledge
	KnownHands       map[catalog.Faction]catalog.Cards  `json:"hands,omitzero"`
	TraitorSightings map[catalog.Leader]catalog.Faction `json:"traitors,omitzero"`
}

// Save writes a game as JSON. Equal games give equal bytes.
func Save(g *engine.Game) []byte { return AppendSave(make([]byte, 0, 12<<10), g) }

// AppendSave is like Save, but appends to out.
func AppendSave(out []byte, g *engine.Game) []byte {
	document := saveDocument{
		Format:    formatVersion,
		Position:  buildPiecePosition(&g.State),
		Pending:   pendingSection{g.Turn, g.Phase, g.BiddingState, g.Battle, enum.ToSparseMap[catalog.Leader](g.LeaderBattleTerritories[:]), g.Counters(), g.DecisionCount, g.SaveStack()},
		Knowledge: knowledgeSection{g.PublicKnowledge, map[catalog.Faction]seatKnowledge{}, g.AnswerHistory},
	}
	for player := range g.AllPlayers() {
		knowledge := seatKnowledge{PlayerKnowledge: player.Knowledge, TraitorSightings: enum.ToSparseMap[catalog.Leader](player.Knowledge.TraitorSightings[:])}
		for seat, cards := range player.Knowledge.KnownHands {
			enum.PutNonZero(&knowledge.KnownHands, g.Players[seat].Faction, cards)
		}
		document.Knowledge.Seats[player.Faction] = knowledge
	}
	return document.appendWithDigest(out, g.RuleSet())
}

// appendWithDigest appends s, whose Digest must be empty. The digest covers the bytes before it, so it is added after encoding.
func (s *saveDocument) appendWithDigest(out []byte, rules *engine.Rules) []byte {
	start := len(out)
	out = bytes.TrimSuffix(rules.Codec().Append(out, s), []byte("}"))
	return append(out, digestPrefix+computeDigest(out[start:])+`"}`...)
}

func computeDigest(data []byte) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE(data)) }

// Load decodes and validates a save (SAVE-5). If only the digest is wrong, it returns both the game
// and ErrDigest, so that tests can exercise the validation alone.
func Load(rules *engine.Rules, data []byte) (*engine.Game, error) {
	return LoadWithCache(rules, data, nil)
}

// LoadWithCache is Load, but takes from cache the parts that data shares with the previous save. cache may be nil.
func LoadWithCache(rules *engine.Rules, data []byte, cache *codec.DecodeCache) (*engine.Game, error) {
	if len(data) > MaxSaveBytes {
		return nil, fmt.Errorf("it is over %d bytes long", MaxSaveBytes)
	}
	var document saveDocument
	err := rules.Codec().DecodeWithCache(data, &document, cache)
	if document.Format != formatVersion && (err == nil || document.Format != 0) {
		return nil, fmt.Errorf("it has format %d, and this program reads format %d", document.Format, formatVersion)
	}
	if err != nil {
		return nil, err
	}
	g, err := document.restoreGame(rules)
	if err != nil {
		return nil, err
	}
	if !document.matchesDigest(data) && !document.matchesDigest(document.encodeCanonically(rules)) {
		return g, ErrDigest
	}
	return g, nil
}

// encodeCanonically returns s as Save writes it, which undoes any reformatting by an editor.
func (s *saveDocument) encodeCanonically(rules *engine.Rules) []byte {
	withoutDigest := *s
	withoutDigest.Digest = ""
	return withoutDigest.appendWithDigest(nil, rules)
}

func (s *saveDocument) matchesDigest(data []byte) bool {
	digestOffset := bytes.LastIndex(data, []byte(digestPrefix))
	return digestOffset > 0 && computeDigest(data[:digestOffset]) == s.Digest && string(data[digestOffset:]) == digestPrefix+s.Digest+`"}`
}

func (s *saveDocument) restoreGame(rules *engine.Rules) (*engine.Game, error) {
	var restored state.State
	if err := s.Position.fillState(&restored); err != nil {
		return nil, err
	}
	if err := s.Position.restoreRevivableLeaders(&restored); err != nil {
		return nil, err
	}
	if s.Position.Marks != nil || s.Position.Promises != nil {
		return nil, errors.New("a save has marks in pending and promises in known, not in position")
	}
	pending := &s.Pending
	if pending.Turn != restored.Turn || pending.Phase != restored.Phase {
		return nil, fmt.Errorf("the pending steps are from %s of turn %d, and the position from %s of turn %d", pending.Phase, pending.Turn, restored.Phase, restored.Turn)
	}
	restored.BiddingState = pending.BiddingState
	restored.Battle = pending.Battle
	restored.DecisionCount = pending.DecisionCount
	enum.CopyToArray(restored.LeaderBattleTerritories[:], pending.FoughtIn)
	if err := s.Knowledge.fillState(&restored); err != nil {
		return nil, err
	}
	restored.InitDerivedFields()
	g := engine.NewFromState(rules, &restored)
	g.AnswerHistory = s.Knowledge.Answers
	return g, g.RestoreStack(pending.Stack, slices.Clone(pending.Counters)) // a game modifies its counters in place
}

func (k *knowledgeSection) fillState(s *state.State) error {
	s.PublicKnowledge = k.PublicKnowledge
	for player := range s.AllPlayers() {
		knowledge, ok := k.Seats[player.Faction]
		if !ok || len(k.Seats) != s.SeatCount {
			return errors.New("known.seats must list exactly the factions in position.factions")
		}
		player.Knowledge = knowledge.PlayerKnowledge
		enum.CopyToArray(player.Knowledge.TraitorSightings[:], knowledge.TraitorSightings)
		for holder, cards := range knowledge.KnownHands {
			if !s.Seated.Has(holder) {
				return fmt.Errorf("known.seats.%s.hands lists %s, who are not in the game", player.Faction, holder)
			}
			player.Knowledge.KnownHands[s.SeatIndex(holder)] = cards
		}
	}
	return nil
}
