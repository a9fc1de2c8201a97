/** The choice of language. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";

import { cs } from "./cs";
import { en, type Words } from "./en";

export type { Words };

/** A sentence that is kept until it is shown, so that it follows a change of language. */
export type Phrase = (words: Words) => string;

export const WORDS = { en, cs };
export type Language = keyof typeof WORDS;

const KEY = "language";

export const WordsContext = createContext<Words>(en);

export function useWords(): Words {
  return useContext(WordsContext);
}

function isLanguage(code: string | null): code is Language {
  return code !== null && Object.hasOwn(WORDS, code);
}

/** The language that was last chosen, or else the first of the browser's that the site has. */
export function initialLanguage(): Language {
  const wanted = navigator.languages.map((tag) => tag.slice(0, 2));
  try {
    return [localStorage.getItem(KEY), ...wanted].find(isLanguage) ?? "en";
  } catch {
    return wanted.find(isLanguage) ?? "en";
  }
}

export function rememberLanguage(language: Language): void {
  try {
    localStorage.setItem(KEY, language);
  } catch {
    // The games' own storage reports that nothing can be kept.
  }
}
