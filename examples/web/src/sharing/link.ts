/**
 * A link that holds a game: `#study/1/`, and then a `Source` as JSON, packed by zlib and written in
 * base64url. The checksum of zlib shows a link that was cut short.
 */

import * as v from "valibot";

/** One game in PDN, with the rules under which to read it if it names none. */
export interface Source {
  rules: string;
  pdn: string;
}

const VERSION = "1/";
/** A link may unpack to this much, which is more than the largest game that can be read. */
const MAX_BYTES = 8 * 2 ** 20;
const SCHEMA = v.object({ rules: v.string(), pdn: v.string() });

export async function linkTo({ rules, pdn }: Source): Promise<string> {
  const json = new Blob([JSON.stringify({ rules, pdn })]);
  const packed = json.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const base64url = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(`#study/${VERSION}${base64url}`, location.href).href;
}

function limited(): TransformStream<Uint8Array, Uint8Array> {
  let bytes = 0;
  return new TransformStream({
    transform(chunk, output) {
      bytes += chunk.length;
      if (bytes > MAX_BYTES) {
        throw new Error("the link unpacks to too much");
      }
      output.enqueue(chunk);
    },
  });
}

/** Reads what follows `#study/`. It fails unless that is sound. */
export async function readLink(link: string): Promise<Source> {
  if (!link.startsWith(VERSION)) {
    throw new Error("the link has another version");
  }
  const base64 = link.slice(VERSION.length).replaceAll("-", "+").replaceAll("_", "/");
  const packed = new Blob([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))]);
  const json = packed.stream().pipeThrough(new DecompressionStream("deflate"));
  return v.parse(SCHEMA, await new Response(json.pipeThrough(limited())).json());
}
