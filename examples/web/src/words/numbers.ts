/** A phrase for each of these values of a setting. */
export function each(
  numbers: number[],
  phrase: (number: number) => string,
): Record<string, string> {
  return Object.fromEntries(numbers.map((number) => [number, phrase(number)]));
}
