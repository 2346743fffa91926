import type { Page } from "@playwright/test";
import type { CreatedProfile } from "../src/api/types";
import { callApi } from "./fixtures";

/** Signs the browser of `page` in to a new profile. A page that is already open must be reloaded to show it. */
export const createProfile = (page: Page, name: string) => callApi<CreatedProfile>(page, "/api/profile", { name });
