import { api, unwrapResponse } from "../api/client";
import type { NamedRuleSet, RuleSet } from "../api/types";
import { currentProfile, setPreferences, useProfile } from "../profile/currentProfile";
import { createStoredSignal } from "../ui/storedSignal";
import { extractRuleSet } from "./ruleSet";

type SavedRuleSet = Required<NamedRuleSet>;

export const maxRuleSetNameLength = 60;

/** The rule sets that this browser has saved as a guest. */
const guestRuleSets = createStoredSignal<SavedRuleSet[]>("ruleSets", []);

const compareNames = new Intl.Collator("en", { sensitivity: "accent" }).compare;

/** Whether two names differ at most in case and surrounding space. */
export const isSameName = (a: string, b: string) => compareNames(a.trim(), b.trim()) === 0;

/** Returns the rule sets of the profile, or of this browser for a guest, sorted by name. */
export function useSavedRuleSets() {
  const profile = useProfile();
  const ruleSets = profile ? ((profile.preferences.rule_sets ?? []) as SavedRuleSet[]) : guestRuleSets.value;
  return ruleSets.toSorted((a, b) => compareNames(a.name, b.name));
}

function deleteGuestRuleSet(name: string) {
  guestRuleSets.value = guestRuleSets.value.filter((saved) => !isSameName(saved.name, name));
}

async function putProfileRuleSet(body: NamedRuleSet) {
  setPreferences(await unwrapResponse(api.POST("/api/profile/rule-sets", { body })));
}

export async function deleteRuleSet(name: string) {
  if (currentProfile.value) await putProfileRuleSet({ name });
  else deleteGuestRuleSet(name);
}

/** Saves `ruleSet` under `name`, replacing a set with the same name. */
export async function saveRuleSet(name: string, ruleSet: RuleSet) {
  const added = { name: name.trim(), rule_set: extractRuleSet(ruleSet) };
  if (currentProfile.value) return putProfileRuleSet(added);
  deleteGuestRuleSet(name);
  guestRuleSets.value = [...guestRuleSets.value, added];
}

/** Moves the guest's rule sets to the profile. One whose name is taken, or that is refused, stays in this browser. */
export async function moveGuestRuleSetsToProfile() {
  for (const saved of guestRuleSets.value) {
    if (currentProfile.value?.preferences.rule_sets?.some(({ name }) => isSameName(name, saved.name))) continue;
    await putProfileRuleSet(saved).then(
      () => deleteGuestRuleSet(saved.name),
      () => {},
    );
  }
}
