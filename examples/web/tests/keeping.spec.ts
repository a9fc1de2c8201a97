/** Storage, names and the languages. */

import { cs } from "../src/words/cs";
import { en } from "../src/words/en";
import {
  button,
  downloadOf,
  expect,
  expectAccessible,
  field,
  headline,
  openStored,
  readGolden,
  remark,
  tap,
  test,
} from "./site";

for (const name of ["checkers", "square", "study"]) {
  const golden = readGolden(`${name}.json`);

  test(`what version 1 stored for ${name} opens`, async ({ page }) => {
    await openStored(page, name, golden);
    await expect(page.getByRole("gridcell", { name: "last move" }).first()).toBeVisible();
    await expect(page.locator(".notice")).toHaveCount(0);
  });

  test(`damaged storage for ${name} is reported and kept`, async ({ page }) => {
    const damaged = [golden.slice(0, -20), golden.replace('"version": 1', '"version": 2'), "null"];
    for (const text of damaged) {
      await openStored(page, name, text);
      await expect(page.locator(".notice")).toContainText("could not be read");
      expect(await downloadOf(page, "Download the copy")).toBe(text);
      await expect(page.getByRole("grid")).toBeVisible();
    }
    const kept = await page.evaluate(() => Object.values(localStorage));
    expect(kept).toEqual(expect.arrayContaining(damaged));
    await expectAccessible(page);
  });
}

test("a link of version 1 opens", async ({ page }) => {
  await page.goto(`/#${readGolden("link.txt").trim()}`);
  await expect(button(page, "1. 11-15")).toBeVisible();
});

test("a browser that stores nothing says so, and plays on", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await page.goto("/");
  await tap(page, "c3", "d4");
  await expect(page.locator(".notice")).toContainText("not keeping your games");
  await expect(page.getByRole("status")).toContainText("Black played");
});

test("a second tab follows the first", async ({ page, context }) => {
  await page.goto("/");
  const second = await context.newPage();
  await second.goto("/#square");
  await expect(headline(second)).toHaveText("Red to move.");
  await tap(page, "c3", "d4");
  await second.getByRole("link", { name: "Checkers" }).click();
  await expect(second.locator(".score-sheet")).toContainText("11-15");
});

test("a name stays text, in the page and in PDN", async ({ page }) => {
  const name = '<i>"A"]</i>';
  await page.goto("/");
  await button(page, "New game").click();
  await field(page, "Red: name").fill(name);
  await button(page, "Start").click();
  await expect(headline(page)).toHaveText(`${name} (Red) to move.`);
  await button(page, "Study this game").click();
  await expect(button(page, "One move on")).toBeVisible();
  await expect(page.locator(".player").last()).toContainText(name);
});

test("Czech has words for all that English has", () => {
  const keysOf = (words: unknown): unknown =>
    typeof words === "object" && words !== null
      ? Object.entries(words).map(([key, value]) => [key, keysOf(value)])
      : typeof words;
  expect(keysOf(cs)).toEqual(keysOf(en));
});

test.describe("in a Czech browser", () => {
  test.use({ locale: "cs-CZ" });

  test("the site is in Czech, until English is chosen", async ({ page }) => {
    await page.goto("/");
    await expect(headline(page)).toHaveText("Na tahu je Červený.");
    await expect(page.locator("html")).toHaveAttribute("lang", "cs");
    await tap(page, "b6");
    await expect(remark(page)).toHaveText("Ten kámen patří soupeři.");
    for (const name of ["SQUARE", "Rozbor", "Dáma"]) {
      await page.getByRole("link", { name }).click();
      await expectAccessible(page);
    }
    await button(page, "English").click();
    await page.reload();
    await expect(headline(page)).toHaveText("Red to move.");
  });
});
