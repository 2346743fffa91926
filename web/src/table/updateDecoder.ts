import type { EditUpdate, Update } from "../api/types";

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** Returns a function that turns each message of one socket, in order, into the whole update. */
export function createUpdateDecoder() {
  // The edits count bytes of UTF-8, not the UTF-16 units of a string.
  let viewBytes = new Uint8Array();
  return ({ edits, ...logDelta }: EditUpdate): Update => {
    const parts: Uint8Array[] = [];
    let readOffset = 0;
    for (const [keepCount, dropCount, insertedText] of edits) {
      parts.push(viewBytes.subarray(readOffset, readOffset + keepCount), encoder.encode(insertedText));
      readOffset += keepCount + dropCount;
    }
    viewBytes = concatenateBytes(parts);
    return { ...JSON.parse(decoder.decode(viewBytes)), ...logDelta };
  };
}

function concatenateBytes(parts: Uint8Array[]) {
  const bytes = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    bytes.set(part, offset);
    offset += part.length;
  }
  return bytes;
}
