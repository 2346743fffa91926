/** Splits text into lower-case words. An apostrophe does not end a word, so "tueks" finds "Tuek's". */
export const tokenize = (text: string) =>
  text
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}]+/gu) ?? [];
