package league

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"arrakis/internal/apierror"
	"arrakis/internal/hub"
	"arrakis/internal/profile"
	"arrakis/internal/store"
)

const (
	idLength          = 16
	maxRecentRequests = 64
)

// Service manages the leagues in a store. It is safe for concurrent use, on any number of nodes.
type Service struct {
	store    *store.Store
	hub      *hub.Hub
	profiles *profile.Service
	// NewSeed returns the seed of one command's pairings. If it is nil, they are random. Set it before first use.
	NewSeed func() [32]byte
}

// New returns the service for the leagues in s, and adds their data to the export and deletion of profiles.
// Call Run for its background work.
func New(s *store.Store, tables *hub.Hub, profiles *profile.Service) *Service {
	service := &Service{store: s, hub: tables, profiles: profiles}
	profiles.AddDataSource(profile.DataSource{
		Name: "leagues", Tables: []string{"league_profiles"}, Export: service.exportProfile, Delete: service.deleteProfile,
	})
	return service
}

// A Request says who acts on which league.
type Request struct {
	LeagueID  string
	ProfileID store.ProfileID // empty for a guest
	// IdempotencyKey, if set, identifies the request with its content. A recent repeat has no effect.
	IdempotencyKey string
}

func (r Request) hashKey() store.TokenHash {
	return store.HashToken(fmt.Sprintf("league %s %s", r.ProfileID, r.IdempotencyKey))
}

func newID() string { return strings.ToLower(store.NewToken()[:idLength]) }

// Create founds a league, and returns its ID.
func (s *Service) Create(ctx context.Context, request Request, command CreateLeague) (string, error) {
	id := newID()
	if request.IdempotencyKey != "" {
		id = fmt.Sprintf("%.*x", idLength/2, request.hashKey())
	}
	tx, err := s.newTransaction(ctx, &snapshot{id: id}, request.ProfileID, command)
	if err != nil {
		return "", err
	}
	if err := tx.executeCommand(command); err != nil {
		return "", err
	}
	if err := s.commitSnapshot(ctx, tx.snapshot, nil); err != nil && !errors.Is(err, store.ErrConflict) { // a conflict is a repeat
		return "", err
	}
	return id, nil
}

// Execute applies command to the league, and then creates or changes the tables that this calls for.
func (s *Service) Execute(ctx context.Context, request Request, command Command) error {
	committed, err := s.commitCommand(ctx, request, command)
	if err != nil {
		return err
	}
	return s.syncTables(ctx, committed)
}

// commitCommand applies command by compare-and-swap, again after each conflict, and returns the state that it stored.
func (s *Service) commitCommand(ctx context.Context, request Request, command Command) (*snapshot, error) {
	for {
		tx, err := s.beginTransaction(ctx, request, command)
		if err != nil {
			return nil, err
		}
		if request.IdempotencyKey != "" {
			if slices.Contains(tx.RecentRequests, request.hashKey()) {
				return tx.snapshot, nil
			}
			tx.RecentRequests = append(tx.RecentRequests[max(len(tx.RecentRequests)-maxRecentRequests+1, 0):], request.hashKey())
		}
		oldProfiles := tx.buildProfileIndex()
		if err := tx.executeCommand(command); err != nil {
			return nil, err
		}
		if err := s.commitSnapshot(ctx, tx.snapshot, oldProfiles); !errors.Is(err, store.ErrConflict) {
			return tx.snapshot, err
		}
	}
}

func (s *Service) beginTransaction(ctx context.Context, request Request, command Command) (*transaction, error) {
	seasonNumber := 0
	if entry, ok := command.(EnterResult); ok {
		seasonNumber = entry.SeasonNumber
	}
	loaded, err := s.loadWithGames(ctx, request.LeagueID, seasonNumber)
	if err != nil {
		return nil, err
	}
	return s.newTransaction(ctx, loaded, request.ProfileID, command)
}

func (s *Service) newTransaction(ctx context.Context, loaded *snapshot, profileID store.ProfileID, command Command) (*transaction, error) {
	tx := &transaction{snapshot: loaded, sender: sender{ProfileID: profileID}, now: s.store.Now(), random: s.newRandom()}
	switch command.(type) {
	case CreateLeague, JoinLeague:
	default:
		return tx, nil
	}
	leagues, err := s.store.Leagues().ListByProfile(ctx, profileID, true)
	if err != nil {
		return nil, err
	}
	if len(leagues) >= MaxLeaguesPerProfile {
		return nil, apierror.TooMany.Errorf("A profile can be in at most %d leagues. Leave or delete one first.", MaxLeaguesPerProfile)
	}
	own, err := s.profiles.Get(ctx, profileID)
	tx.sender.Name = own.Name
	return tx, err
}

func (s *Service) newRandom() *rand.Rand {
	if s.NewSeed == nil {
		return rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	}
	return rand.New(rand.NewChaCha8(s.NewSeed()))
}

// commitSnapshot stores next, or deletes it if it has no organiser. It fails with store.ErrConflict if the league has changed.
func (s *Service) commitSnapshot(ctx context.Context, next *snapshot, oldProfiles map[store.ProfileID]bool) error {
	if len(next.listOrganisers()) == 0 {
		return s.store.Leagues().Delete(ctx, next.id, next.row.Version)
	}
	row := next.row
	row.ID, row.Name = next.id, next.Settings.Name
	if next.isCurrentSeason() {
		row.NeedsSync = next.season.needsSync()
	}
	seasonState, seasonErr := json.Marshal(&next.season)
	next.SeasonByteCount += len(seasonState)
	if row.SeasonNumber == next.seasonNumber {
		next.SeasonByteCount -= len(row.SeasonState)
	}
	state, stateErr := json.Marshal(&next.League)
	if err := errors.Join(stateErr, seasonErr); err != nil {
		return err
	}
	if row.SeasonNumber == next.seasonNumber && bytes.Equal(row.SeasonState, seasonState) {
		seasonState = nil
	}
	row.State, row.SeasonNumber, row.SeasonState = state, next.seasonNumber, seasonState
	return s.store.Leagues().Commit(ctx, row, oldProfiles, next.buildProfileIndex())
}

// loadSnapshot returns the league id with a season, which is the current one if seasonNumber is 0, and without games.
func loadSnapshot(ctx context.Context, s *store.Store, id string, seasonNumber int) (*snapshot, error) {
	if seasonNumber < 0 || seasonNumber > MaxSeasons {
		return nil, errNoSuchLeague
	}
	row, err := s.Leagues().Load(ctx, id, seasonNumber)
	if errors.Is(err, store.ErrNotFound) {
		return nil, errNoSuchLeague
	}
	if err != nil {
		return nil, err
	}
	loaded := &snapshot{id: id, row: row, seasonNumber: row.SeasonNumber}
	if err := errors.Join(json.Unmarshal(row.State, &loaded.League), json.Unmarshal(row.SeasonState, &loaded.season)); err != nil {
		return nil, fmt.Errorf("%w: %w", store.ErrCorrupt, err)
	}
	return loaded, nil
}

// loadWithGames is loadSnapshot with the statuses and results of the season's online tables.
func (s *Service) loadWithGames(ctx context.Context, id string, seasonNumber int) (*snapshot, error) {
	loaded, err := loadSnapshot(ctx, s.store, id, seasonNumber)
	if err != nil {
		return nil, err
	}
	gameIDs := loaded.season.listGameIDs()
	statuses, err := s.store.Leagues().LoadGameStatuses(ctx, gameIDs) // first, so that a game that ends meanwhile has its result
	if err != nil {
		return nil, err
	}
	results, err := s.store.Results().LoadAll(ctx, gameIDs)
	loaded.games = newGameSet(&loaded.League, &loaded.season, statuses, results)
	return loaded, err
}

// CreateInvitation returns the secret of a new invitation, which replaces the previous one. Only its hash is stored.
func (s *Service) CreateInvitation(ctx context.Context, request Request) (string, error) {
	secret := store.NewToken()
	request.IdempotencyKey = "" // a repeat must store the secret that it returns
	return secret, s.Execute(ctx, request, setInvitation{store.HashToken(secret)})
}

// ImportRoster adds the names in file as members. With isPreview, it only reports what it would do.
func (s *Service) ImportRoster(ctx context.Context, request Request, file []byte, isPreview bool) (RosterReport, error) {
	command := importRoster{file, new(RosterReport)}
	if !isPreview {
		request.IdempotencyKey = "" // a repeat finds only duplicates
		err := s.Execute(ctx, request, command)
		return *command.report, err
	}
	tx, err := s.beginTransaction(ctx, request, command)
	if err != nil {
		return RosterReport{}, err
	}
	err = tx.executeCommand(command)
	return *command.report, err
}
