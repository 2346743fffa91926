import { useLocation } from "preact-iso";
import { startGuidedGame } from "../lobby/createTable";
import { useExclusiveRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";

export function GuidedGameButton() {
  const { route } = useLocation();
  const [runRequest, failure] = useExclusiveRequest();
  return (
    <>
      <button type="button" class="btn primary" onClick={() => runRequest(async () => route(await startGuidedGame()))}>
        Play a guided first game
      </button>
      <RefusalMessage content={failure} />
    </>
  );
}
