package tableview

import (
	"arrakis/internal/store"
	"arrakis/internal/table"
)

// SpectatorChatStatus is what a viewer without a seat sees of the spectators' chat, apart from its messages.
type SpectatorChatStatus struct {
	OwnName    string   `json:"name,omitempty" doc:"The name that the viewer writes under, once it is fixed."`
	IsMuted    bool     `json:"muted,omitempty" doc:"Nobody can write."`
	MutedNames []string `json:"muted_names,omitempty"`
}

// newSpectatorChatStatus returns nil for a player, and outside a game in progress.
func newSpectatorChatStatus(s *table.State, credential store.TokenHash) *SpectatorChatStatus {
	if s.Status != store.Playing || s.FindSeatByCredential(credential) != nil {
		return nil
	}
	status := &SpectatorChatStatus{OwnName: s.FindSeatlessName(credential), IsMuted: s.SpectatorChat.IsMuted}
	if author := s.SpectatorChat.FindAuthor(credential); author != nil {
		status.OwnName = author.Name
	}
	for _, author := range s.SpectatorChat.Authors {
		if author.IsMuted {
			status.MutedNames = append(status.MutedNames, author.Name)
		}
	}
	return status
}
