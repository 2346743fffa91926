import { signal } from "@preact/signals";
import { api, unwrapResponse } from "../api/client";
import type { Preferences, Profile } from "../api/types";
import { playerName } from "../lobby/createTable";

/** The profile of this device: null for a guest, and undefined until it has loaded. */
export const currentProfile = signal<Profile | null | undefined>(undefined);
let isRequested = false;

export function setCurrentProfile(profile: Profile | null) {
  if (profile) playerName.value = profile.name;
  currentProfile.value = profile;
}

export async function reloadProfile() {
  isRequested = true;
  const nameBefore = playerName.peek();
  const { profile } = await unwrapResponse(api.GET("/api/profile"));
  const isNameEdited = playerName.peek() !== nameBefore;
  if (isNameEdited) currentProfile.value = profile ?? null;
  else setCurrentProfile(profile ?? null);
}

/** Returns the profile of this device: null for a guest, and undefined until it has loaded. */
export function useProfile() {
  if (!isRequested) {
    reloadProfile().catch(() => {
      isRequested = false;
    });
  }
  return currentProfile.value;
}

/** Replaces the preferences that `changes` names, and keeps the others. */
export async function updatePreferences(changes: Preferences) {
  setPreferences(await unwrapResponse(api.POST("/api/profile/preferences", { body: changes })));
}

/** Shows `preferences`, which the server has stored. */
export function setPreferences(preferences: Preferences) {
  if (currentProfile.value) currentProfile.value = { ...currentProfile.value, preferences };
}

/** Loads the page anew after a sign-out, so that nothing of the profile stays in memory. */
export function reloadAsGuest() {
  playerName.value = "";
  location.reload();
}
