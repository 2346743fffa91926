import { getServerInfo } from "../api/about";

/** The link to a table that other people and devices can open. */
export const buildTableUrl = (id: string) => `${getServerInfo()?.url ?? location.origin}/t/${id}`;

/** Whether the host of `url` is a loopback address. */
export const isLoopbackUrl = (url: string) => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);
