/** The worker's entry. It says when it is ready, since a message that came sooner would be lost. */

import { expose } from "comlink";

import("./work").then(
  ({ work }) => {
    expose(work);
    postMessage("ready");
  },
  () => postMessage("failed"),
);
