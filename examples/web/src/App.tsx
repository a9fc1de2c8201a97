/** The frame around the three pages, which holds their games so that each outlives its page. */

import { render, type VNode } from "preact";
import { useEffect, useState } from "preact/hooks";

import { PlayPage } from "./checkers/PlayPage";
import { SAVED_GAME } from "./checkers/saved";
import { Notices, useNotices } from "./shell/Notices";
import { PAGES, useRoute } from "./shell/route";
import { useStored } from "./shell/storage";
import { SAVED_MATCH } from "./square/saved";
import { SquarePage } from "./square/SquarePage";
import { StudyPage } from "./study/StudyPage";
import { useStudy } from "./study/useStudy";
import { initialLanguage, type Language, rememberLanguage, WORDS, WordsContext } from "./words";

export function start(root: HTMLElement): void {
  root.textContent = "";
  render(<App />, root);
}

function App(): VNode {
  const [language, setLanguage] = useState(initialLanguage);
  const words = WORDS[language];
  const route = useRoute();
  const { notices, notify, dismiss } = useNotices();
  const [game, setGame] = useStored(SAVED_GAME, notify);
  const [match, setMatch] = useStored(SAVED_MATCH, notify);
  const study = useStudy(route.link, notify);

  useEffect(() => {
    document.documentElement.lang = language;
    document.title = words.site.title;
  }, [language, words]);

  const otherLanguage: Language = language === "en" ? "cs" : "en";
  function switchLanguage(): void {
    rememberLanguage(otherLanguage);
    setLanguage(otherLanguage);
  }

  return (
    <WordsContext.Provider value={words}>
      <header class="top">
        <nav>
          {PAGES.map((page) => (
            <a key={page} href={`#${page}`} aria-current={page === route.page ? "page" : undefined}>
              {words.site.pages[page]}
            </a>
          ))}
        </nav>
        <button lang={otherLanguage} onClick={switchLanguage}>
          {WORDS[otherLanguage].site.language}
        </button>
      </header>
      <main>
        <h1 class="unseen">{words.site.pages[route.page]}</h1>
        <Notices notices={notices} onDismiss={dismiss} />
        {route.page === "checkers" && (
          <PlayPage saved={game} onChange={setGame} onStudy={study.open} />
        )}
        {route.page === "square" && <SquarePage saved={match} onChange={setMatch} />}
        {route.page === "study" && <StudyPage study={study} />}
      </main>
    </WordsContext.Provider>
  );
}
