import "./learn.css";
import { useEffect, useState } from "preact/hooks";
import { api, unwrapResponse } from "../api/client";
import type { LessonTitle } from "../api/types";
import { Icon } from "../art/Icon";
import { turnPhases } from "../game/PhaseTrack";
import { Page } from "../shell/Page";
import { useRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";
import { GuidedGameButton } from "./GuidedGameButton";
import { finishedLessonIds } from "./progress";

const iconsByLesson: Record<string, string> = {
  ...Object.fromEntries(turnPhases),
  traitors: "skull",
  alliances: "alliance",
};

export default function Lessons() {
  const [lessons, setLessons] = useState<LessonTitle[]>();
  const [runRequest, failure] = useRequest();
  useEffect(() => void runRequest(() => unwrapResponse(api.GET("/api/lessons")).then(setLessons)), []);
  return (
    <Page>
      <h1>Learn to play</h1>
      <p>
        Six factions fight for a desert planet. Gather spice, spend it on cards and shipping, and win by holding three
        of the five strongholds at the end of a turn.
      </p>
      <p class="muted">A turn has nine phases. Each lesson takes about a minute, on the real board.</p>
      <RefusalMessage content={failure} />
      <ol class="lessons">
        {lessons?.map(({ id, title, about }) => (
          <li key={id}>
            <a class="panel" href={`/learn/${id}`}>
              <Icon name={iconsByLesson[id] ?? "book"} size={38} strokeWidth={1.2} />
              <span class="grow">
                <b>{title}</b>
                <span class="muted">{about}</span>
              </span>
              {finishedLessonIds.value.includes(id) && <span class="done">Done</span>}
            </a>
          </li>
        ))}
      </ol>
      <section class="panel row">
        <p class="grow">Then take on five easy bots, with a guide at your side and a hint whenever you want one.</p>
        <GuidedGameButton />
      </section>
    </Page>
  );
}
