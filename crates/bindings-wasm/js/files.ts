/** Reads one of the package's own files, from the disk in Node and from the site in a browser. */
export async function readFile(url: URL): Promise<Uint8Array<ArrayBuffer>> {
  if (url.protocol === "file:" && typeof process !== "undefined") {
    // An `import` of this module would trouble bundlers that build for browsers.
    return process.getBuiltinModule("node:fs/promises").readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) {
    throw new Error(`${url.href} could not be fetched: status ${response.status}`);
  }
  return new Uint8Array(await response.arrayBuffer());
}
