package record

import (
	"context"
	"slices"

	"arrakis/internal/rating"
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// establishedGameCount is the number of rated games from which a rating is no longer provisional.
const establishedGameCount = 10

// rateResult implements store.RateFunc. A substitute is not rated: the seat counts for the player who began in it.
func rateResult(result *store.Result, before []store.Rating) []store.Rating {
	players := make([]rating.Player, len(result.Seats))
	for i, seat := range result.Seats {
		players[i] = rating.Player{Skill: toSkill(before[i]), Outcome: rating.Lost, Side: max(seat.Faction, seat.Ally)}
		if seat.IsForfeited {
			players[i].Outcome = rating.Forfeited
		} else if seat.HasWon {
			players[i].Outcome = rating.Won
		}
	}
	var after []store.Rating
	for i, skill := range rating.RateGame(players) {
		after = append(after, store.Rating{
			GameID: result.GameID, ProfileID: result.Seats[i].RatedProfileID, FinishedAt: result.FinishedAt, GameCount: before[i].GameCount + 1,
			Mean: skill.Mean, Deviation: skill.Deviation, MeanChange: skill.Mean - players[i].Skill.Mean,
		})
	}
	return after
}

func toSkill(stored store.Rating) rating.Skill {
	if stored.GameCount == 0 {
		return rating.NewSkill()
	}
	return rating.Skill{Mean: stored.Mean, Deviation: stored.Deviation}
}

// Rating is a player's rating as people see it.
type Rating struct {
	Points        int  `json:"points" doc:"1,000 before the first rated game."`
	GameCount     int  `json:"games" doc:"Rated games so far."`
	IsProvisional bool `json:"provisional,omitempty" doc:"It rests on fewer than ten games."`
}

func newRating(stored store.Rating) Rating {
	return Rating{Points: rating.ToPoints(toSkill(stored).Mean), GameCount: stored.GameCount, IsProvisional: stored.GameCount < establishedGameCount}
}

// computePointsChange returns the difference of the rounded ratings, so that the changes shown add up.
func computePointsChange(mean, meanChange float64) int {
	return rating.ToPoints(mean) - rating.ToPoints(mean-meanChange)
}

// TableRatings holds the ratings of the players at a table.
type TableRatings struct {
	Seats     []SeatRating `json:"seats" doc:"Empty unless the table is rated, or is a lobby that asks to be. A substitute is left out."`
	IsPending bool         `json:"pending,omitempty" doc:"The game is over, and is not rated yet. Ask again."`
}

// SeatRating is the rating of one seat's player.
type SeatRating struct {
	SeatIndex   int    `json:"seat"`
	Rating      Rating `json:"rating" doc:"Once the game is over, as the game left it."`
	Change      *int   `json:"change,omitempty" doc:"The points that the game gave or took."`
	IsForfeited bool   `json:"forfeited,omitempty" doc:"The player left the game to a bot."`
}

// GetTableRatings returns the ratings at a table, which everyone who can see the table may read.
func (s *Service) GetTableRatings(ctx context.Context, tableID string) (TableRatings, error) {
	ratings := TableRatings{Seats: []SeatRating{}}
	t, err := s.hub.GetTable(ctx, tableID)
	if err != nil {
		return ratings, err
	}
	seatIndexes := listRatedSeatIndexes(&t.State)
	if len(seatIndexes) == 0 {
		return ratings, nil
	}
	s.applyNewResults(ctx)
	if t.Result(tableID) != nil {
		return s.getRatingsAfterGame(ctx, tableID, t, seatIndexes)
	}
	for _, i := range seatIndexes {
		stored, err := s.results.LoadRating(ctx, string(t.Seats[i].ProfileID))
		if err != nil {
			return ratings, err
		}
		ratings.Seats = append(ratings.Seats, SeatRating{SeatIndex: i, Rating: newRating(stored)})
	}
	return ratings, nil
}

// listRatedSeatIndexes returns the seats whose present owner is rated at the table, or would be.
func listRatedSeatIndexes(s *table.State) (indexes []int) {
	isRatedLobby := s.Status == store.Lobby && s.Settings.IsRated
	for i := range s.Seats {
		if id := s.Seats[i].ProfileID; id != "" && (isRatedLobby || s.IsRated() && s.RatedSeats[i].ProfileID == id) {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func (s *Service) getRatingsAfterGame(ctx context.Context, tableID string, t *table.Table, seatIndexes []int) (TableRatings, error) {
	stored, err := s.results.ListGameRatings(ctx, tableID)
	ratings := TableRatings{Seats: []SeatRating{}, IsPending: len(stored) == 0}
	for _, i := range seatIndexes {
		index := slices.IndexFunc(stored, func(r store.Rating) bool { return r.ProfileID == string(t.RatedSeats[i].ProfileID) })
		if index >= 0 {
			after := stored[index]
			ratings.Seats = append(ratings.Seats, SeatRating{
				SeatIndex: i, Rating: newRating(after), Change: new(computePointsChange(after.Mean, after.MeanChange)), IsForfeited: t.RatedSeats[i].IsForfeited,
			})
		}
	}
	return ratings, err
}
