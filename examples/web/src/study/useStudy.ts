/** The game under study, which links and the other pages may ask to replace. */

import { useEffect, useState } from "preact/hooks";

import { readLink, type Source } from "../sharing/link";
import { scrollToBoard } from "../shell/motion";
import type { Notify } from "../shell/Notices";
import { useStored } from "../shell/storage";
import { newStudy, SAVED_STUDY, type SavedStudy } from "./saved";

export interface Study {
  saved: SavedStudy;
  change: (saved: SavedStudy) => void;
  /** Goes to the page with another game. It throws if that has no position. */
  open: (source: Source) => void;
  /** A game that waits for leave to replace one with moves of the person's own. */
  waiting: SavedStudy | null;
  dropWaiting: () => void;
}

export function useStudy(link: string | null, notify: Notify): Study {
  const [saved, change] = useStored(SAVED_STUDY, notify);
  const [waiting, setWaiting] = useState<SavedStudy | null>(null);

  useEffect(() => {
    if (waiting !== null && !saved.isEdited) {
      change(waiting);
      setWaiting(null);
      scrollToBoard();
    }
  }, [waiting, saved, change]);

  useEffect(() => {
    if (link !== null) {
      readLink(link)
        .then((source) => setWaiting(newStudy(source)))
        .catch(() => notify({ topic: "link", text: (words) => words.study.badLink }))
        // Otherwise a reload would open the link again, over whatever has been done since.
        .finally(() => location.replace("#study"));
    }
  }, [link, notify]);

  function open(source: Source): void {
    setWaiting(newStudy(source));
    location.hash = "#study";
  }

  return { saved, change, open, waiting, dropWaiting: () => setWaiting(null) };
}
