package profile_test

import (
	"slices"
	"testing"

	"arrakis/internal/profile"
	"arrakis/internal/profile/profiletest"
	"arrakis/internal/store"
)

func (n node) signIn(t *testing.T, device store.TokenHash, id profile.ID, link profile.DeviceLink) profile.Identity {
	must(n.SignIn(t.Context(), profile.Guest{Device: device, Label: string(device)}, profile.SignInRequest{LinkSecret: link.Secret, ConfirmedProfileID: id}))
	return profile.Identity{Device: device, ProfileID: id}
}

func (n node) addPasskey(t *testing.T, sender profile.Identity, label string) *authenticator {
	key := newAuthenticator(sender.ProfileID)
	credential := key.createCredential(must(n.BeginPasskeyRegistration(t.Context(), sender, origin)), origin)
	mustSucceed(n.FinishPasskeyRegistration(t.Context(), sender, origin, label, credential))
	return key
}

func (n node) redeemPasskey(t *testing.T, device store.TokenHash, key *authenticator) profile.DeviceLink {
	guest := profile.Identity{Device: device}
	return must(n.FinishPasskeyLogin(t.Context(), guest, origin, key.signChallenge(must(n.BeginPasskeyLogin(t.Context(), guest, origin)), origin)))
}

func (n node) signOutOther(t *testing.T, sender profile.Identity, label string) string {
	devices := must(n.ListDevices(t.Context(), sender))
	index := slices.IndexFunc(devices, func(device profile.DeviceSummary) bool { return device.Label == label })
	return must(n.SignOut(t.Context(), sender, devices[index].ID))
}

func (n node) assertPasskeyLabels(t *testing.T, id profile.ID, expected ...string) {
	t.Helper()
	var actual []string
	for _, passkey := range must(n.ListPasskeys(t.Context(), id)) {
		actual = append(actual, passkey.Label)
	}
	if !slices.Equal(actual, expected) {
		t.Errorf("passkeys: actual %q, expected %q", actual, expected)
	}
}

func TestSignOutOfAnotherDeviceEndsItsPasskeysAndRecoveryCode(t *testing.T) {
	runOnTwoNodes(t, func(t *testing.T, first, second node) {
		ctx, laptop := t.Context(), profiletest.Create(t, first.Service, "Ann")
		first.addPasskey(t, laptop, "kept")
		stolen := first.signIn(t, "stolen", laptop.ProfileID, first.redeemPasskey(t, "stolen", first.addPasskey(t, laptop, "used")))
		pendingLink := first.redeemPasskey(t, "other", first.addPasskey(t, stolen, "added"))
		stolenCode := must(first.ReplaceRecoveryCode(ctx, stolen))

		newCode := second.signOutOther(t, laptop, "stolen")
		first.assertPasskeyLabels(t, laptop.ProfileID, "kept")
		guest := profile.Identity{Device: "other"}
		_, err := first.PreviewSignIn(ctx, guest, profile.Proof{LinkSecret: pendingLink.Secret})
		assertErrorContains(t, err, "does not work")
		_, err = first.PreviewSignIn(ctx, guest, profile.Proof{RecoveryCode: stolenCode})
		assertErrorContains(t, err, "No profile has this recovery code")
		_, err = first.ReplaceRecoveryCode(ctx, stolen) // identified before the sign-out
		assertErrorContains(t, err, "signed out")
		must(first.PreviewSignIn(ctx, guest, profile.Proof{RecoveryCode: newCode}))
	})
}

func TestOtherSignOutsKeepPasskeysAndTheRecoveryCode(t *testing.T) {
	runOnTwoNodes(t, func(t *testing.T, first, second node) {
		ctx, laptop := t.Context(), profiletest.Create(t, first.Service, "Ann")
		first.addPasskey(t, laptop, "kept")
		code := must(first.ReplaceRecoveryCode(ctx, laptop))
		first.signIn(t, "phone", laptop.ProfileID, must(first.CreateDeviceLink(ctx, laptop)))
		if actual := second.signOutOther(t, laptop, "phone"); actual != "" {
			t.Errorf("new recovery code: actual %q, expected none", actual)
		}
		must(second.SignOut(ctx, laptop, ""))
		first.assertPasskeyLabels(t, laptop.ProfileID, "kept")
		must(first.PreviewSignIn(ctx, profile.Identity{Device: laptop.Device}, profile.Proof{RecoveryCode: code}))
	})
}
