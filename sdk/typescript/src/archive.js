// Reads the ZIP file in which the service sends all of a player's games.

import { refusal } from "./errors.js";

const END = 0x06054b50;
const DEFLATED = 8;

/**
 * The name and text of each file whose name matches.
 * @param {Uint8Array} zip
 * @param {RegExp} wanted
 * @returns {AsyncGenerator<[string, string]>}
 */
export async function* unzip(zip, wanted) {
  const view = new DataView(zip.buffer, zip.byteOffset, zip.byteLength);
  const short = (/** @type {number} */ at) => view.getUint16(at, true);
  const long = (/** @type {number} */ at) => view.getUint32(at, true);
  if (typeof DecompressionStream === "undefined") {
    throw refusal("INVALID_INPUT", "Nothing here can unzip that. Pass its files' texts by name.");
  }
  try {
    let end = zip.length - 22;
    while (long(end) !== END) end--;
    // The offsets are those of the central directory and the local header, in PKWARE's APPNOTE.
    for (let left = short(end + 10), at = long(end + 16); left > 0; left--) {
      const name = new TextDecoder().decode(zip.subarray(at + 46, at + 46 + short(at + 28)));
      if (wanted.test(name)) {
        const header = long(at + 42);
        const start = header + 30 + short(header + 26) + short(header + 28);
        let stream = new Blob([zip.slice(start, start + long(at + 20))]).stream();
        if (short(at + 10) === DEFLATED) {
          stream = stream.pipeThrough(new DecompressionStream("deflate-raw"));
        }
        yield [name, await new Response(stream).text()];
      }
      at += 46 + short(at + 28) + short(at + 30) + short(at + 32);
    }
  } catch {
    throw refusal("INVALID_INPUT", "That is not a whole ZIP file.");
  }
}
