/** The game under study, which links and the other pages may ask to replace. */

import { useEffect, useState } from "preact/hooks";

import type { ListedGame } from "../computer/work";
import { readLink, type Source } from "../sharing/link";
import { scrollToBoard } from "../shell/motion";
import type { Notify } from "../shell/Notices";
import { useStored } from "../shell/storage";
import type { Phrase } from "../words";
import { newStudy, SAVED_STUDY, type SavedStudy } from "./saved";

export interface Archive {
  input: string | File;
  /** The rules for games that name none. They are empty if they are worked out. */
  rules: string;
  games: ListedGame[];
  /** What is being searched for. */
  wanted: string;
}

export interface Study {
  saved: SavedStudy;
  change: (saved: SavedStudy) => void;
  /** Goes to the page with another game. It throws if that has no position. */
  open: (source: Source, remark?: Phrase | null) => void;
  /** What had to be guessed about the game, or is wrong with it. */
  remark: Phrase | null;
  /** The file that was last read, if it has several games. */
  archive: Archive | null;
  setArchive: (archive: Archive | null) => void;
  /** A game that waits for leave to replace one with moves of the person's own. */
  waiting: SavedStudy | null;
  dropWaiting: () => void;
}

export function useStudy(link: string | null, notify: Notify): Study {
  const [saved, change] = useStored(SAVED_STUDY, notify);
  const [waiting, setWaiting] = useState<SavedStudy | null>(null);
  const [archive, setArchive] = useState<Archive | null>(null);
  const [noted, setNoted] = useState<{ pdn: string; remark: Phrase | null } | null>(null);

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

  function open(source: Source, remark: Phrase | null = null): void {
    setWaiting(newStudy(source));
    setNoted({ pdn: source.pdn, remark });
    location.hash = "#study";
  }

  const remark = noted?.pdn === saved.pdn ? noted.remark : null;
  return {
    saved,
    change,
    open,
    remark,
    archive,
    setArchive,
    waiting,
    dropWaiting: () => setWaiting(null),
  };
}
