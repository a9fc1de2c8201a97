/** Messages above the page, which stay until they are closed. */

import type { VNode } from "preact";
import { useCallback, useState } from "preact/hooks";

import { type Phrase, useWords } from "../words";

export interface Notice {
  /** A notice replaces an earlier one on the same topic. */
  topic: string;
  text: Phrase;
  action?: { label: Phrase; run: () => void };
}

export type Notify = (notice: Notice) => void;

export function useNotices(): { notices: Notice[]; notify: Notify; dismiss: Notify } {
  const [notices, setNotices] = useState<Notice[]>([]);
  const dismiss = useCallback((notice: Notice) => {
    setNotices((shown) => shown.filter(({ topic }) => topic !== notice.topic));
  }, []);
  const notify = useCallback(
    (notice: Notice) => {
      dismiss(notice);
      setNotices((shown) => [...shown, notice]);
    },
    [dismiss],
  );
  return { notices, notify, dismiss };
}

export function Notices(props: { notices: Notice[]; onDismiss: Notify }): VNode {
  const words = useWords();
  return (
    <>
      {props.notices.map((notice) => (
        <div key={notice.topic} class="notice" role="alert">
          <p>{notice.text(words)}</p>
          {notice.action && (
            <button onClick={notice.action.run}>{notice.action.label(words)}</button>
          )}
          <button onClick={() => props.onDismiss(notice)}>{words.site.close}</button>
        </div>
      ))}
    </>
  );
}
