import type { Profile } from "../api/types";
import { moveGuestRuleSetsToProfile } from "../rulesets/savedRuleSets";
import { setCurrentProfile } from "./currentProfile";

/** Shows `profile` as this device's, and gives it the rule sets that the guest has saved. */
export async function completeSignIn(profile: Profile) {
  setCurrentProfile(profile);
  await moveGuestRuleSetsToProfile();
}
