/** Starts the site, or says that it cannot. */

import "./style/page.css";
import "./style/board.css";
import "./style/checkers.css";
import "./style/square.css";
import "./style/study.css";
import { initialLanguage, WORDS } from "./words";

const root = document.getElementById("app") ?? document.body;
const words = WORDS[initialLanguage()];
root.textContent = words.site.loading;

// This import waits for the WebAssembly module, which is what an old browser would fail on.
import("./App").then(
  ({ start }) => start(root),
  () => (root.textContent = words.site.cannotStart),
);
