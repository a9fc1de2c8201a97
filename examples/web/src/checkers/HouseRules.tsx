import type { VNode } from "preact";

import { Choice, numberOptions } from "../shell/Choice";
import { useWords } from "../words";

const SIDES = numberOptions([4, 6, 8, 10, 12]);

interface HouseRulesProps {
  settings: Record<string, string>;
  onChange: (key: string, value: string) => void;
}

/** A drop-down list for each setting of the rules. */
export function HouseRules({ settings, onChange }: HouseRulesProps): VNode {
  const words = useWords().checkers;
  const [files = "", ranks = ""] = settings.size?.split("x") ?? [];
  return (
    <>
      <div class="pair">
        <Choice
          label={words.across}
          value={files}
          options={SIDES}
          onChange={(value) => onChange("size", `${value}x${ranks}`)}
        />
        <Choice
          label={words.deep}
          value={ranks}
          options={SIDES}
          onChange={(value) => onChange("size", `${files}x${value}`)}
        />
      </div>
      {Object.entries(words.settings).map(([key, { name, values }]) => (
        <Choice
          key={key}
          label={name}
          value={settings[key] ?? ""}
          options={Object.entries(values)}
          onChange={(value) => onChange(key, value)}
        />
      ))}
    </>
  );
}
