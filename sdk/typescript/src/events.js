// Server-sent events. EventSource would do, but it cannot send a token.

import { errorOf } from "./errors.js";

/** React Native's fetch gives a reply only once all of it has come. */
export const canStream = () => typeof Response !== "undefined" && "body" in Response.prototype;

/**
 * The data of each event in a stream, whose `end` event is thrown.
 * @param {() => Promise<Uint8Array | undefined>} read Gives the next chunk, or nothing at the end.
 * @returns {AsyncGenerator<any>}
 */
export async function* serverSentEvents(read) {
  const decoder = new TextDecoder();
  let unfinished = "";
  for (let chunk; (chunk = await read());) {
    const events = (unfinished + decoder.decode(chunk, { stream: true })).split("\n\n");
    unfinished = events.pop() ?? "";
    for (const event of events) {
      // Not with the `m` flag, to which U+2028 in a user's text would end the line.
      const [, data] = /(?:^|\n)data: ([^\n]*)/.exec(event) ?? [];
      const [, name = "message"] = /(?:^|\n)event: ([^\n]*)/.exec(event) ?? [];
      if (data && name === "end") throw errorOf(JSON.parse(data));
      if (data && name === "message") yield JSON.parse(data);
    }
  }
}
