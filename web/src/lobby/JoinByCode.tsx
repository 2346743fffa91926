import "./lobby.css";
import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, unwrapResponse } from "../api/client";
import { Page } from "../shell/Page";
import { useRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";
import { CodeForm } from "./CodeForm";

/** Redirects to the table that `code` names, or shows the error and asks for the code again. */
export default function JoinByCode({ code }: { code: string }) {
  const { route } = useLocation();
  const [runRequest, failure] = useRequest();
  const findTable = () => unwrapResponse(api.GET("/api/codes/{code}", { params: { path: { code } } }));
  const openTable = () => void runRequest(async () => route(`/t/${(await findTable()).id}`, true));
  useEffect(openTable, [code]);
  return (
    <Page>
      <h1>Join a table</h1>
      <RefusalMessage content={failure} />
      {failure && <CodeForm key={code} initialCode={code} onRetry={openTable} />}
    </Page>
  );
}
