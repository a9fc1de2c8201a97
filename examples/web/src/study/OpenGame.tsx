/** The dialog that reads a file or pasted text. */

import type { checkers } from "checkers-core";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

import { gameName, presetOptions } from "../checkers/sides";
import { ask } from "../computer";
import type { ListedGame } from "../computer/work";
import { Choice } from "../shell/Choice";
import { Dialog } from "../shell/Dialog";
import { explainFault } from "../shell/reasons";
import { type Phrase, useWords } from "../words";
import { GameList } from "./GameList";
import type { Study } from "./useStudy";

const MAX_MEBIBYTES = 32;
/** With one of these faults, a game has no first position. */
const FATAL = ["no-game", "too-large", "unknown-rules"];

async function listGames(input: string | File, rules: string): Promise<ListedGame[]> {
  const pdn = typeof input === "string" ? input : new Uint8Array(await input.arrayBuffer());
  return ask((work) => work.listGames(pdn, rules || undefined));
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

export function OpenGame({ study, onClose }: { study: Study; onClose: () => void }): VNode {
  const { archive, setArchive } = study;
  const words = useWords();
  const [pasted, setPasted] = useState("");
  const [rules, setRules] = useState(archive?.rules ?? "");
  const [problem, setProblem] = useState<{ text: Phrase } | null>(null);
  const say = (text: Phrase): void => setProblem({ text });

  // Only the last reading counts, and none does once the dialog is closed.
  const lastReading = useRef<{ input: string | File } | null>(null);
  useEffect(() => () => void (lastReading.current = null), []);

  function pick({ header, pdn }: ListedGame): void {
    const remarks = remarksOn(header);
    if (!header.faults.some((fault) => FATAL.includes(fault.kind))) {
      try {
        study.open({ rules: header.rules, pdn }, remarks);
        onClose();
        return;
      } catch {
        // Its first position cannot be read, which the remarks say.
      }
    }
    say(remarks ?? ((words) => words.study.noGames));
  }

  async function read(input: string | File, rules: string): Promise<void> {
    if ((typeof input === "string" ? input.length : input.size) > MAX_MEBIBYTES * 2 ** 20) {
      say((words) => words.study.tooLarge(MAX_MEBIBYTES));
      return;
    }
    say((words) => words.study.reading);
    const reading = { input };
    lastReading.current = reading;
    const games = await listGames(input, rules).catch(() => null);
    if (lastReading.current !== reading) {
      return;
    }
    lastReading.current = null;
    if (games === null) {
      say((words) => words.study.unreadable);
    } else if (games[0] === undefined) {
      say((words) => words.study.noGames);
    } else if (games.length === 1) {
      pick(games[0]);
    } else {
      setProblem(null);
      setArchive({ input, rules, games, wanted: "" });
    }
  }

  function chooseRules(chosen: string): void {
    setRules(chosen);
    const source = lastReading.current ?? archive;
    if (source !== null) {
      void read(source.input, chosen);
    }
  }

  function chooseFile(field: HTMLInputElement): void {
    const file = field.files?.[0];
    // The same file can then be chosen again, under other rules.
    field.value = "";
    if (file) {
      void read(file, rules);
    }
  }

  return (
    <Dialog
      title={words.study.openTitle}
      action={{
        label: words.study.open,
        run: () => read(pasted, rules),
        isDisabled: pasted.trim() === "",
      }}
      onClose={onClose}
    >
      <Choice
        label={words.study.rulesIfUnnamed}
        value={rules}
        options={[["", words.study.workOut], ...presetOptions(words)]}
        onChange={chooseRules}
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
      {archive !== null && (
        <GameList
          games={archive.games}
          wanted={archive.wanted}
          onSearch={(wanted) => setArchive({ ...archive, wanted })}
          onPick={pick}
        />
      )}
      <p class="remark pinned" role="alert">
        {problem?.text(words)}
      </p>
    </Dialog>
  );
}
