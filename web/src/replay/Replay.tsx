import "./replay.css";
import { useEffect, useMemo } from "preact/hooks";
import type { Table } from "../api/types";
import { EditionScope } from "../edition/EditionScope";
import { GameLayout } from "../game/GameLayout";
import { MistakeOverlay } from "../review/MistakeOverlay";
import { ReviewPanel } from "../review/ReviewPanel";
import { ReviewSession } from "../review/reviewSession";
import { Page } from "../shell/Page";
import { isCompactLayout } from "../ui/compactLayout";
import { useRequest } from "../ui/useRequest";
import { formatQuery, getQueryParameter, useUrlQuery } from "../ui/useUrlQuery";
import { RefusalMessage } from "../words/Sentence";
import { PlayFromHere } from "./PlayFromHere";
import { ReplayControls } from "./ReplayControls";
import { ReplaySession } from "./replaySession";

export default function Replay({ id }: { id: string }) {
  const session = useMemo(() => new ReplaySession(id), [id]);
  const [runRequest, failure] = useRequest();
  useEffect(() => {
    runRequest(() => session.open(Number(getQueryParameter("move")), getQueryParameter("as")));
  }, [session]);
  const table = session.table.value;
  if (!table || !session.snapshot.value)
    return failure ? (
      <Page>
        <h1>Replay</h1>
        <RefusalMessage content={failure} />
      </Page>
    ) : null;
  return <ReplayScreen id={id} session={session} table={table} />;
}

interface ReplayScreenProps {
  id: string;
  session: ReplaySession;
  table: Table;
  /** A caster's view has no viewpoint other than "all". */
  isCaster?: boolean;
}

export function ReplayScreen({ id, session, table, isCaster }: ReplayScreenProps) {
  const [runRequest, failure] = useRequest();
  const step = session.step.value;
  const showsAllSecrets = session.viewpoint.value === "all";
  const review = useMemo(() => new ReviewSession(id), [id]);
  const query = {
    move: step ? `${step}` : "",
    as: showsAllSecrets ? "" : session.viewpoint.value,
    tab: review.isOpen.value ? "review" : "",
  };
  useUrlQuery(query);
  const seek = (targetStep: number, viewpoint?: string) => runRequest(() => session.seek(targetStep, viewpoint));
  const controls = (
    <ReplayControls
      session={session}
      table={table}
      isViewpointFixed={isCaster}
      hasFailed={!!failure}
      linkQuery={formatQuery({ ...query, move: `${step}` })}
      onSeek={seek}
    />
  );
  const reviewTab = {
    name: "Review",
    isInitial: getQueryParameter("tab") === "review",
    content: <ReviewPanel session={review} turns={session.turns.value} step={step} onSeek={seek} />,
  };
  const mistake = review.findMistake(session.replayStep.value);
  return (
    <EditionScope rules={table.settings.rules}>
      <GameLayout
        session={session}
        abovePrompt={
          <>
            {!isCaster && step < session.lastStep.value && <PlayFromHere tableId={id} step={step} />}
            {showsAllSecrets && <small class="muted">Pick a faction to see behind its shield.</small>}
            <RefusalMessage content={failure} />
          </>
        }
        footer={controls}
        tabs={isCaster ? [] : [reviewTab]}
        renderMapOverlay={
          mistake && ((scale) => <MistakeOverlay mistake={mistake} view={session.view.value} scale={scale} />)
        }
        isBattleCollapsed={review.isOpen.value && isCompactLayout.value}
        topBarButtons={
          <a class="btn quiet" href={`/t/${id}`}>
            Leave
          </a>
        }
        renderPlayer={(faction) => table.seats.find((seat) => seat.faction === faction)?.name}
      />
    </EditionScope>
  );
}
