/**
 * Damages the golden stored forms at random, from a fixed seed. Whatever is left of one, the page
 * must show a board and raise no error. FUZZ_SECONDS runs each test for that long instead.
 */

import { deflateSync, inflateSync } from "node:zlib";

import fc from "fast-check";

import { expect, openStored, readGolden, test } from "./site";

const QUICK_RUNS = 12;
const LINK_START = "study/1/";

const seconds = Number(process.env.FUZZ_SECONDS ?? 0);
const effort =
  seconds > 0
    ? { seed: 1, numRuns: 1_000_000, interruptAfterTimeLimit: seconds * 1000 }
    : { seed: 1, numRuns: QUICK_RUNS };

/** The value with one of its parts changed. Small changes get furthest into a reader. */
function damaged(value: unknown): fc.Arbitrary<unknown> {
  const anything = fc.jsonValue({ maxDepth: 1 });
  if (typeof value === "string") {
    const insertion = fc.oneof(fc.string({ maxLength: 3 }), fc.constantFrom("", ...value));
    const spliced = fc
      .tuple(fc.nat(value.length), fc.nat(8), insertion)
      .map(([start, length, text]) => value.slice(0, start) + text + value.slice(start + length));
    return fc.oneof({ arbitrary: spliced, weight: 5 }, { arbitrary: anything, weight: 1 });
  }
  if (typeof value === "number") {
    return fc.oneof(fc.integer({ min: -1, max: 30 }), fc.maxSafeInteger(), anything);
  }
  if (typeof value !== "object" || value === null || Object.keys(value).length === 0) {
    return anything;
  }
  return fc
    .constantFrom(...Object.entries(value))
    .chain(([key, part]) =>
      fc
        .option(damaged(part), { nil: undefined, freq: 10 })
        .map((changed) => Object.assign(structuredClone(value), { [key]: changed })),
    );
}

test.skip(({ isMobile }) => isMobile, "what is read does not depend on the screen");
test.beforeEach(() => test.setTimeout(test.info().timeout + seconds * 1000));

for (const name of ["checkers", "square", "study"]) {
  test(`storage for ${name} that is damaged at random opens, or is kept`, async ({
    page,
    faults,
  }) => {
    const opens = fc.asyncProperty(
      damaged(JSON.parse(readGolden(`${name}.json`))),
      async (form) => {
        const text = JSON.stringify(form);
        await openStored(page, name, text);
        await expect(page.getByRole("grid")).toBeVisible();
        expect(faults).toEqual([]);
        if ((await page.getByText("could not be read").count()) > 0) {
          expect(await page.evaluate(() => Object.values(localStorage))).toContain(text);
        }
        await page.evaluate(() => localStorage.clear());
      },
    );
    await fc.assert(opens, effort);
  });
}

test("a link that is damaged at random opens, or is refused", async ({ page, faults }) => {
  const packed = Buffer.from(readGolden("link.txt").trim().slice(LINK_START.length), "base64url");
  const source: unknown = JSON.parse(inflateSync(packed).toString());
  const opens = fc.asyncProperty(damaged(source), async (form) => {
    await page.goto("about:blank");
    await page.goto(`/#${LINK_START}${deflateSync(JSON.stringify(form)).toString("base64url")}`);
    // The page takes the game out of its address once it has dealt with it.
    await expect(page).toHaveURL(/#study$/);
    await expect(page.getByRole("grid")).toBeVisible();
    expect(faults).toEqual([]);
  });
  await fc.assert(opens, effort);
});
