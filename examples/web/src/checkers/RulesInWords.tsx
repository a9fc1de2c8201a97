import { describeRules } from "checkers-core";
import type { VNode } from "preact";

import { useWords } from "../words";

/** The settings that say nothing new at these values. */
const UNREMARKABLE: Record<string, string | undefined> = {
  "empty-back-ranks": "0",
  "men-take": "any",
  "capture-lines": "as-moves",
  "king-move-limit": "none",
  endings: "none",
};

export function RulesInWords({ rules }: { rules: string }): VNode {
  const words = useWords().checkers;
  const { settings } = describeRules(rules);
  const [files = "", ranks = ""] = settings.size?.split("x") ?? [];
  const described = Object.entries(words.settings).filter(
    ([key]) => settings[key] !== UNREMARKABLE[key],
  );
  return (
    <>
      <p>{words.basics}</p>
      <ul class="rules">
        <li>
          <b>{words.size}</b> {words.sizeValue(files, ranks)}.
        </li>
        {described.map(([key, { name, values }]) => (
          <li key={key}>
            <b>{name}:</b> {values[settings[key] ?? ""] ?? settings[key]}.
          </li>
        ))}
      </ul>
    </>
  );
}
