import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, unwrapResponse } from "../api/client";
import { Page } from "../shell/Page";
import { Field } from "../ui/controls";
import { useExclusiveRequest } from "../ui/useRequest";
import { RefusalMessage } from "../words/Sentence";

/** Returns `file` gzipped. Some browsers unpack a download, which can take it over the server's size limit. */
async function ensureGzipped(file: Blob) {
  const [first, second] = new Uint8Array(await file.slice(0, 2).arrayBuffer());
  if (first === 0x1f && second === 0x8b) return file;
  return new Response(file.stream().pipeThrough(new CompressionStream("gzip"))).blob();
}

async function uploadGame(file: Blob) {
  const gzipped = await ensureGzipped(file);
  const headers = { "Content-Type": "application/gzip" };
  const { id } = await unwrapResponse(api.POST("/api/uploads", { body: "", bodySerializer: () => gzipped, headers }));
  return id;
}

/** Uploads an exported game, and opens its replay. */
export default function UploadPage() {
  const { route } = useLocation();
  const [runRequest, failure] = useExclusiveRequest();
  const [isUploading, setUploading] = useState(false);
  async function openFile(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    setUploading(true);
    await runRequest(async () => route(`/t/${await uploadGame(file)}/replay`));
    setUploading(false);
    input.value = ""; // so that choosing the same file again is a change
  }
  return (
    <Page>
      <h1>Open an exported game</h1>
      <section class="panel stack">
        <p>Watch the replay of a finished game from any Arrakis server, and play on from any of its moves.</p>
        <Field label="The file that Export saved">
          <input type="file" style={{ width: "100%" }} onChange={({ currentTarget }) => openFile(currentTarget)} />
        </Field>
        <p role="status">{isUploading && "Reading the game…"}</p>
        <RefusalMessage content={failure} />
        <p class="muted">
          Only those with its link can see it, and it counts for no record. This server keeps only the newest uploads,
          so keep your file.
        </p>
      </section>
    </Page>
  );
}
