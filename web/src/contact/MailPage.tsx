import { useState } from "preact/hooks";
import { api, unwrapResponse } from "../api/client";
import { Page } from "../shell/Page";
import { useExclusiveRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";

const actions = {
  confirm: {
    question: "Do you want a mail at this address when one of your games waits for you?",
    button: "Confirm my address",
    result: "Your address is confirmed.",
  },
  unsubscribe: {
    question: "Do you want no more mail about your games?",
    button: "Stop the mails",
    result: "You will get no more mail.",
  },
} as const;

/** The target of the links in a mail. It acts only on a click, because mail scanners open links. */
export default function MailPage() {
  const [runRequest, failure] = useExclusiveRequest();
  const [isDone, setDone] = useState(false);
  const linkParams = new URLSearchParams(location.hash.slice(1));
  const actionName = linkParams.has("unsubscribe") ? "unsubscribe" : "confirm";
  const token = linkParams.get(actionName);
  const { question, button, result } = actions[actionName];
  async function sendToken(token: string) {
    await unwrapResponse(api.POST(`/api/mail/${actionName}`, { params: { query: { token } } }));
    setDone(true);
  }
  return (
    <Page>
      <h1>Notices by mail</h1>
      <section class="panel stack">
        <p role="status">
          {token ? (isDone ? result : question) : "This link is incomplete. Copy all of it from the mail."}
        </p>
        <RefusalMessage content={failure} />
        <div class="row">
          {token && !isDone && (
            <button type="button" class="btn primary" onClick={() => runRequest(() => sendToken(token))}>
              {button}
            </button>
          )}
          <a href="/profile">Go to your profile</a>
        </div>
      </section>
    </Page>
  );
}
