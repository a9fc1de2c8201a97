import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { Dialog } from "../shell/Dialog";
import { download } from "../shell/download";
import { type Phrase, useWords } from "../words";
import { linkTo, type Source } from "./link";

/** The buttons that take a game away, as a file or as a link. */
export function Exports(props: { source: () => Source; onDownload?: () => void }): VNode {
  const words = useWords().study;
  const [link, setLink] = useState<string | null>(null);

  function save(): void {
    download("game.pdn", props.source().pdn);
    props.onDownload?.();
  }

  return (
    <>
      <button onClick={save}>{words.download}</button>
      <button onClick={() => linkTo(props.source()).then(setLink)}>{words.link}</button>
      {link !== null && <LinkDialog link={link} onClose={() => setLink(null)} />}
    </>
  );
}

function LinkDialog({ link, onClose }: { link: string; onClose: () => void }): VNode {
  const words = useWords();
  const [result, setResult] = useState<{ text: Phrase } | null>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      setResult({ text: (words) => words.study.copied });
    } catch {
      // A browser may forbid it, and a site without HTTPS has no clipboard at all.
      setResult({ text: (words) => words.study.copyByHand });
    }
  }

  return (
    <Dialog title={words.study.linkTitle} onClose={onClose}>
      <div class="typed">
        <input
          readOnly
          aria-label={words.study.link}
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <button type="button" class="main" onClick={copy}>
          {words.study.copy}
        </button>
      </div>
      <p role="status">{result?.text(words)}</p>
    </Dialog>
  );
}
