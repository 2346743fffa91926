package table

import (
	"cmp"
	"net/url"
	"slices"

	"arrakis/internal/apierror"
	"arrakis/internal/store"
)

const maxSubscriptionBytes = 2048

// PushSubscription is a browser's Web Push address.
type PushSubscription struct {
	Endpoint string          `json:"endpoint"`
	P256dh   string          `json:"p256dh"`
	Auth     string          `json:"auth"`
	Site     string          `json:"site,omitempty" doc:"The origin at which the browser reaches this server."`
	Device   store.TokenHash `json:"device,omitempty" hidden:"true"`
	// ProfileID is set if Device holds the seat through a profile.
	ProfileID store.ProfileID `json:"profile,omitempty" hidden:"true"`
}

// getCredential returns the credential through which s.Device holds its seat.
func (s *PushSubscription) getCredential() store.TokenHash {
	return cmp.Or(s.ProfileID.Credential(), s.Device)
}

// SetPushSubscription starts Web Push to the sender's device, or stops it if Subscription is nil.
type SetPushSubscription struct {
	Subscription *PushSubscription `json:"subscription,omitempty"`
}

func (c SetPushSubscription) apply(tx *transition) error {
	seat, device := tx.senderSeat, cmp.Or(tx.env.SenderDevice, tx.credential)
	seat.removeSubscription(device)
	if c.Subscription == nil {
		return nil
	}
	subscription := *c.Subscription
	subscription.Device, subscription.ProfileID = device, tx.credential.ProfileID()
	seat.PushSubscriptions = appendDroppingOldest(seat.PushSubscriptions, subscription, MaxDevicesPerSeat)
	return subscription.Validate()
}

// Validate returns an error if s is too large, or its endpoint is not an HTTPS URL.
func (s *PushSubscription) Validate() error {
	if endpoint, err := url.Parse(s.Endpoint); err != nil || endpoint.Scheme != "https" || endpoint.Host == "" {
		return apierror.Invalid.Errorf("A push endpoint must be an https address.")
	}
	return ValidateRange("The size of a subscription", len(s.Endpoint+s.P256dh+s.Auth+s.Site), 1, maxSubscriptionBytes)
}

// FindSubscription returns the subscription of device, or nil.
func (s *Seat) FindSubscription(device store.TokenHash) *PushSubscription {
	return findDeviceSubscription(s.PushSubscriptions, device)
}

func findDeviceSubscription(subscriptions []PushSubscription, device store.TokenHash) *PushSubscription {
	for i := range subscriptions {
		if subscriptions[i].Device == device {
			return &subscriptions[i]
		}
	}
	return nil
}

// findSubscription returns the subscription of device at any seat, or nil.
func findSubscription(s *State, device store.TokenHash) *PushSubscription {
	if seat := findSubscribedSeat(s, device); seat != nil {
		return seat.FindSubscription(device)
	}
	return nil
}

// findSubscribedSeat returns the seat that has a subscription of device, or nil.
func findSubscribedSeat(s *State, device store.TokenHash) *Seat {
	return s.findSeat(func(seat *Seat) bool { return seat.FindSubscription(device) != nil })
}

// moveSubscriptionToProfile keeps the subscription of device, which now holds s through the profile id.
func (s *Seat) moveSubscriptionToProfile(device store.TokenHash, id store.ProfileID) {
	s.PushSubscriptions = slices.Clone(s.PushSubscriptions)
	if subscription := s.FindSubscription(device); subscription != nil {
		subscription.ProfileID = id
	}
}

func (s *Seat) removeSubscription(device store.TokenHash) {
	s.PushSubscriptions = copyWithoutMatches(s.PushSubscriptions, func(subscription PushSubscription) bool { return subscription.Device == device })
}
