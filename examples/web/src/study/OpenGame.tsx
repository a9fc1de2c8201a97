/** The dialog that reads a file or pasted text. */

import type { checkers } from "checkers-core";
import type { VNode } from "preact";
import { useState } from "preact/hooks";

import { gameName, presetOptions } from "../checkers/sides";
import { ask } from "../computer";
import type { ListedGame } from "../computer/work";
import type { Source } from "../sharing/link";
import { Choice } from "../shell/Choice";
import { Dialog } from "../shell/Dialog";
import { explainFault } from "../shell/reasons";
import { type Phrase, useWords } from "../words";
import { GameList } from "./GameList";

const MAX_MEBIBYTES = 32;
/** With one of these faults, a game has no first position. */
const FATAL = ["no-game", "too-large", "unknown-rules"];

interface OpenGameProps {
  games: ListedGame[];
  onGames: (games: ListedGame[]) => void;
  /** It throws if the game has no position. */
  onOpen: (source: Source) => void;
  onRemark: (remark: Phrase) => void;
  onClose: () => void;
}

/** What had to be guessed about a game, and the first thing that is wrong with it. */
function remarksOn(header: checkers.Header): Phrase | null {
  const faults = header.faults.filter((fault) => fault.kind !== "irregular");
  const phrases = faults.slice(0, 1).map(explainFault);
  if (faults.length > 1) {
    phrases.push((words) => words.study.moreFaults(faults.length - 1));
  }
  if (header.rules_guessed && !faults.some((fault) => FATAL.includes(fault.kind))) {
    phrases.push((words) => words.study.guessed(gameName(header.rules, words)));
  }
  return phrases.length === 0 ? null : (words) => phrases.map((phrase) => phrase(words)).join(" ");
}

export function OpenGame(props: OpenGameProps): VNode {
  const words = useWords();
  const [pasted, setPasted] = useState("");
  const [rules, setRules] = useState("");
  const [problem, setProblem] = useState<{ text: Phrase } | null>(null);
  const say = (text: Phrase): void => setProblem({ text });

  function pick({ header, pdn }: ListedGame): void {
    const remarks = remarksOn(header);
    const isFatal = header.faults.some((fault) => FATAL.includes(fault.kind));
    if (isFatal || !tryToOpen({ rules: header.rules, pdn })) {
      say(remarks ?? ((words) => words.study.noGames));
      return;
    }
    if (remarks !== null) {
      props.onRemark(remarks);
    }
    props.onClose();
  }

  function tryToOpen(source: Source): boolean {
    try {
      props.onOpen(source);
      return true;
    } catch {
      return false;
    }
  }

  async function read(input: string | File): Promise<void> {
    if ((typeof input === "string" ? input.length : input.size) > MAX_MEBIBYTES * 2 ** 20) {
      say((words) => words.study.tooLarge(MAX_MEBIBYTES));
      return;
    }
    say((words) => words.study.reading);
    let games;
    try {
      const pdn = typeof input === "string" ? input : new Uint8Array(await input.arrayBuffer());
      games = await ask((work) => work.listGames(pdn, rules || undefined));
    } catch {
      say((words) => words.study.unreadable);
      return;
    }
    const [first] = games;
    if (first === undefined) {
      say((words) => words.study.noGames);
    } else if (games.length === 1) {
      pick(first);
    } else {
      setProblem(null);
      props.onGames(games);
    }
  }

  function chooseFile(field: HTMLInputElement): void {
    const file = field.files?.[0];
    // The same file can then be chosen again, under other rules.
    field.value = "";
    if (file) {
      void read(file);
    }
  }

  return (
    <Dialog
      title={words.study.openTitle}
      action={{
        label: words.study.open,
        run: () => read(pasted),
        isDisabled: pasted.trim() === "",
      }}
      onClose={props.onClose}
    >
      <Choice
        label={words.study.rulesIfUnnamed}
        value={rules}
        options={[["", words.study.workOut], ...presetOptions(words)]}
        onChange={setRules}
      />
      <label class="file">
        {words.study.file}
        <input type="file" class="unseen" onChange={(event) => chooseFile(event.currentTarget)} />
      </label>
      <label class="field">
        {words.study.paste}
        <textarea
          rows={3}
          spellcheck={false}
          value={pasted}
          onInput={(event) => setPasted(event.currentTarget.value)}
        />
      </label>
      {props.games.length > 0 && <GameList games={props.games} onPick={pick} />}
      <p class="remark pinned" role="alert">
        {problem?.text(words)}
      </p>
    </Dialog>
  );
}
