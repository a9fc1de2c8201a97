/** The page's end of the worker. */

import { type Remote, wrap } from "comlink";

import type { Work } from "./work";

let started: Promise<{ remote: Remote<Work> }> | null = null;

function startWorker(): Promise<{ remote: Remote<Work> }> {
  return new Promise((resolve, reject) => {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    function fail(): void {
      worker.terminate();
      // The next request tries again.
      started = null;
      reject(new Error("the worker did not start"));
    }
    function hear(event: MessageEvent): void {
      if (event.data === "ready") {
        resolve({ remote: wrap<Work>(worker) });
      } else {
        fail();
      }
    }
    worker.addEventListener("error", fail);
    worker.addEventListener("message", hear, { once: true });
  });
}

/** Has the worker do something. It fails if the worker or the weights cannot be fetched. */
export async function ask<T>(request: (work: Remote<Work>) => Promise<T>): Promise<T> {
  started ??= startWorker();
  const { remote } = await started;
  return request(remote);
}
