package server_test

import (
	"arrakis/internal/profile"
	"arrakis/internal/server"
)

// createProfile makes a profile for the device viewer, with viewer as its name.
func (f *fixture) createProfile(viewer string) profile.Created {
	f.Helper()
	response := f.sendRequest(viewer, post, "/api/profile", server.ProfileNameRequest{Name: viewer})
	f.assertResponse(response, 200, "recovery_code")
	return decodeResponse[profile.Created](f, response)
}

// getAccess returns the devices and passkeys of the profile of viewer.
func (f *fixture) getAccess(viewer string) server.AccessResponse {
	f.Helper()
	return decodeResponse[server.AccessResponse](f, f.sendRequest(viewer, get, "/api/profile/access", nil))
}

// createDeviceLink returns a request that signs a device in to the profile of viewer.
func (f *fixture) createDeviceLink(viewer string) profile.SignInRequest {
	f.Helper()
	link := decodeResponse[profile.DeviceLink](f, f.sendRequest(viewer, post, "/api/profile/links", nil))
	own := decodeResponse[server.OwnProfileResponse](f, f.sendRequest(viewer, get, "/api/profile", nil))
	return profile.SignInRequest{LinkSecret: link.Secret, ConfirmedProfileID: own.Profile.ID}
}

// signIn adds device to the profile of viewer.
func (f *fixture) signIn(device, viewer string) {
	f.Helper()
	f.assertResponse(f.sendRequest(device, post, "/api/profile/sign-in", f.createDeviceLink(viewer)), 200, "")
}
