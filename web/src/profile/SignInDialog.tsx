import { api, sendWithRetry } from "../api/client";
import type { GameLink, SignInPreview, SignInProof } from "../api/types";
import { formatCount } from "../data/catalog";
import { Dialog } from "../ui/Dialog";
import { useExclusiveRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";
import { completeSignIn } from "./completeSignIn";

export interface PendingSignIn {
  proof: SignInProof;
  preview: SignInPreview;
}

function GameLinks({ games }: { games: GameLink[] }) {
  return (
    <ul class="sign-in-games">
      {games.map(({ id, name }) => (
        <li key={id}>
          <a href={`/t/${id}`} target="_blank" rel="noreferrer">
            <bdi>{name}</bdi>
          </a>
        </li>
      ))}
    </ul>
  );
}

/** Says what a sign-in would do, and performs it on confirmation. */
export function SignInDialog({ proof, preview, onClose }: PendingSignIn & { onClose: () => void }) {
  const { profile, name, merged, blocking, replaces } = preview;
  const [runRequest, failure] = useExclusiveRequest();
  const signIn = async () =>
    completeSignIn(
      await sendWithRetry((init) => api.POST("/api/profile/sign-in", { body: { ...proof, profile }, ...init })),
    );
  const isBlocked = blocking.length > 0;
  return (
    <Dialog
      title={
        <>
          Sign in as <bdi>{name}</bdi>?
        </>
      }
      onClose={onClose}
    >
      <div class="stack">
        {isBlocked ? (
          <>
            <p>
              Not yet: this browser and the profile each take part in the games below, and one person cannot hold two
              places at a table. Hand this browser’s seat over or leave it, or sign in with another browser.
            </p>
            <GameLinks games={blocking} />
          </>
        ) : (
          <>
            <p>
              <b>Go on only if this is your own profile.</b> If someone else sent you this link or code, cancel: they
              would see your hand and could play your seats.
            </p>
            {merged.length > 0 && (
              <>
                <p>The profile gets this browser’s {formatCount(merged.length, "game")}, for good:</p>
                <GameLinks games={merged} />
              </>
            )}
            {replaces && <p>The profile has the most devices allowed, so “{replaces.label}” will be signed out.</p>}
          </>
        )}
        <RefusalMessage content={failure} />
        <div class="row">
          <button type="button" class="btn" onClick={onClose}>
            Cancel
          </button>
          {!isBlocked && (
            <button type="button" class="btn primary" onClick={() => runRequest(signIn)}>
              This is my profile: sign in
            </button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
