/** Keeps a page's game in the browser, so that it survives a reload. */

import { useCallback, useEffect, useState } from "preact/hooks";

import { download } from "./download";
import type { Notice, Notify } from "./Notices";
import type { Page } from "./route";

/** How a page's state is stored. It is written by `JSON.stringify`. */
export interface StoredForm<T> {
  page: Page;
  fresh: () => T;
  /** It throws unless the data is sound. */
  read: (data: unknown) => T;
}

const UNAVAILABLE: Notice = { topic: "storage", text: (words) => words.storage.unavailable };

/** The keys whose damaged text could not be copied, and which must therefore not be written. */
const protectedKeys = new Set<string>();

/** Other sites may share this storage, as all projects on one host do. */
function keyOf(page: Page): string {
  return `checkers-and-square.${page}`;
}

/** Moves text that cannot be read, perhaps because a later release wrote it, to a free key. */
function setAside(page: Page, text: string, notify: Notify): void {
  notify({
    topic: `damaged ${page}`,
    text: (words) => words.storage.damaged(words.site.pages[page]),
    action: {
      label: (words) => words.storage.downloadCopy,
      run: () => download(`${page}.json`, text),
    },
  });
  const key = keyOf(page);
  let copy = 1;
  while (localStorage.getItem(`${key}.damaged-${copy}`) !== null) {
    copy += 1;
  }
  protectedKeys.add(key);
  localStorage.setItem(`${key}.damaged-${copy}`, text);
  localStorage.removeItem(key);
  protectedKeys.delete(key);
}

function load<T>(form: StoredForm<T>, notify: Notify): T | null {
  try {
    const text = localStorage.getItem(keyOf(form.page));
    if (text === null) {
      return null;
    }
    try {
      return form.read(JSON.parse(text));
    } catch {
      setAside(form.page, text, notify);
    }
  } catch {
    notify(UNAVAILABLE);
  }
  return null;
}

function save(page: Page, value: unknown): boolean {
  if (protectedKeys.has(keyOf(page))) {
    return false;
  }
  try {
    localStorage.setItem(keyOf(page), JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function useStored<T>(form: StoredForm<T>, notify: Notify): [T, (value: T) => void] {
  const [value, setValue] = useState(() => load(form, notify) ?? form.fresh());

  // A second tab follows the first, or its next move would overwrite the first one's game.
  useEffect(() => {
    function follow(event: StorageEvent): void {
      if (event.key === keyOf(form.page)) {
        setValue((current) => load(form, notify) ?? current);
      }
    }
    addEventListener("storage", follow);
    return () => removeEventListener("storage", follow);
  }, [form, notify]);

  const store = useCallback(
    (next: T) => {
      setValue(next);
      if (!save(form.page, next)) {
        notify(UNAVAILABLE);
      }
    },
    [form, notify],
  );
  return [value, store];
}
