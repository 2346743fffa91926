import { api, unwrapResponse } from "../api/client";

/** WebAuthn needs a secure context, and a host name rather than an IP address. */
export const isPasskeySupported = () =>
  !!window.PublicKeyCredential?.parseCreationOptionsFromJSON && !/^[\d.]+$|^\[/.test(location.hostname);

const messagesByErrorName: Record<string, string> = {
  NotAllowedError: "The passkey request was cancelled or timed out.",
  InvalidStateError: "This device has a passkey for your profile already.",
};

/** Returns the result of a WebAuthn request as the body that the server expects. */
async function encodeCredential(request: Promise<Credential | null>) {
  const credential = await request.catch((error: Error) => {
    throw new Error(messagesByErrorName[error.name] ?? error.message);
  });
  return { json: JSON.stringify(credential) };
}

export async function addPasskey() {
  const { json } = await unwrapResponse(api.POST("/api/profile/passkey-options"));
  const publicKey = PublicKeyCredential.parseCreationOptionsFromJSON(JSON.parse(json));
  const body = await encodeCredential(navigator.credentials.create({ publicKey }));
  await unwrapResponse(api.POST("/api/profile/passkeys", { body }));
}

/** Asks for a passkey, and returns the secret of a device link to its profile. */
export async function exchangePasskeyForLink() {
  const { json } = await unwrapResponse(api.POST("/api/profile/passkey-challenge"));
  const publicKey = PublicKeyCredential.parseRequestOptionsFromJSON(JSON.parse(json));
  const body = await encodeCredential(navigator.credentials.get({ publicKey }));
  return (await unwrapResponse(api.POST("/api/profile/passkey-link", { body }))).secret;
}
