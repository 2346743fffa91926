import type { ComponentType } from "preact";
import { ContactSections } from "../contact/ProfileContact";
import { RecordSection } from "../record/RecordSection";
import { AccessSection } from "./AccessSection";
import { DataSection } from "./DataSection";
import { PlaySettingsSection } from "./PlaySettingsSection";
import type { ProfileProps } from "./ProfileSection";

/** The sections of a signed-in person's profile page, in order. Each renders a ProfileSection. */
export const profileSections: ComponentType<ProfileProps>[] = [
  RecordSection,
  AccessSection,
  ContactSections,
  PlaySettingsSection,
  DataSection,
];
