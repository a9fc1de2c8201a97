import type { VNode } from "preact";
import { useId } from "preact/hooks";

interface ChoiceProps {
  label: string;
  value: string;
  /** Each value with its words. */
  options: [string, string][];
  onChange: (value: string) => void;
}

/** A drop-down list with its label. */
export function Choice({ label, value, options, onChange }: ChoiceProps): VNode {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Options that are shown as they are. */
export function numberOptions(numbers: number[]): [string, string][] {
  return numbers.map((number) => [String(number), String(number)]);
}
