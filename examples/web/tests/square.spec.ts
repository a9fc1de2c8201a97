import type { Page } from "@playwright/test";
import { Match } from "checkers-core";

import {
  button,
  cell,
  choose,
  drag,
  expect,
  expectAccessible,
  field,
  headline,
  openStored,
  remark,
  tap,
  test,
} from "./site";

function openMatch(page: Page, moves: string, levels: (string | null)[] = [null, null, null]) {
  const match = new Match({ players: levels.length === 4 ? 4 : 3, rounds: 2 });
  for (const move of moves.split(" ").filter(Boolean)) {
    match.play(move);
  }
  const players = levels.map((level) => ({ level, name: "" }));
  return openStored(page, "square", { version: 1, match, players, seed: 1 });
}

test("a person plays a match against three computers to its end", async ({ page }) => {
  await page.goto("/#square");
  await expect(page.getByText("This board is our own design.")).toBeVisible();
  await expectAccessible(page);

  await openMatch(page, "", [null, "easy", "medium", "hard"]);
  while (!(await headline(page).innerText()).includes("wins the match")) {
    if (await button(page, "Next round").isVisible()) {
      await button(page, "Next round").click();
    } else {
      await button(page, "Hint").click();
      await tap(page, (await page.locator(".hint").getAttribute("data-cell")) ?? "");
    }
    await expect(headline(page)).not.toContainText("thinking");
  }
  await expect(page.getByText("Round 2 of 2")).toBeVisible();
  const sums = await page.locator(".money > b").allInnerTexts();
  expect(sums.reduce((total, sum) => total + Number(sum), 0)).toBe(2000);
  await expect(page.locator(".standings tbody td").first()).toHaveText("1.");
  await expectAccessible(page);
});

test("closing a square is called, and paid in tokens", async ({ page }) => {
  await openMatch(page, "Sc3 Sd3 Sc4");
  await button(page, "Big: 3").click();
  await expect(remark(page)).toHaveText("Your first two turns are for small pieces only.");
  await tap(page, "d4");
  await expect(page.locator(".call")).toHaveText("SQUARE!");
  await expect(page.getByRole("status")).toContainText("SQUARE! Red pays 50.");
  const tokens = page.locator(".bank").getByRole("img");
  await expect(tokens.first()).toHaveAccessibleName("1 token of 50");
  await expect(tokens).toHaveText(["50", "10", "5"]);
  await expectAccessible(page);

  await button(page, "Undo").click();
  await expect(page.locator(".bank b")).toHaveText("15");
});

test("the page is the same whoever's piece is covered", async ({ page }) => {
  const pages = [];
  // Red covers a piece of Blue's and one of Green's, either way round.
  for (const opening of ["Sa1 Sc3 Se5 Sa2 Sf1 Sa6", "Sa1 Se5 Sc3 Sa2 Sf1 Sa6"]) {
    await openMatch(page, `${opening} Be5 Sf2 Sb6`);
    await button(page, "Big: 2").click();
    await tap(page, "c3");
    await expect(cell(page, "c3")).toHaveAccessibleName(/^c3, Red, big, last move/);
    pages.push(await page.content());
  }
  expect(pages[0]).toBe(pages[1]);
});

test("picking a big piece shows nothing, and moving it shows what it covered", async ({ page }) => {
  await openMatch(page, "Sa1 Sc3 Se5 Sa2 Sf1 Sa6 Bc3 Sf2 Sb6");
  await tap(page, "c3");
  await expect(cell(page, "c3")).toHaveAccessibleName(/^c3, Red, big, selected/);
  await expect(cell(page, "c3").locator(".piece")).toHaveCount(1);
  await drag(page, "c3", "d1");
  await expect(cell(page, "c3")).toHaveAccessibleName(/^c3, Blue, small/);
});

test("the winning row is marked, and the match survives a reload", async ({ page }) => {
  await openMatch(page, "Sa1 Sc3 Se5 Sa2 Sf1 Sc6 Sa3 Sf2 Sd6");
  await tap(page, "a4");
  await page.reload();
  await expect(headline(page)).toHaveText("Red has four in a row, and takes 15!");
  await expect(page.getByRole("gridcell", { name: "winning row" })).toHaveCount(4);
  await expectAccessible(page);
});

test("the board from one's own box is entered, for four players", async ({ page }) => {
  await page.goto("/#square");
  await button(page, "New match").click();
  await page.getByText("The board from your own box").click();
  await choose(page, { Yellow: "person", "Points across": "8", "Points deep": "4" });
  await field(page, "Row 2, cell 7").fill("12");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Row 2");
  await expect(button(page, "Start")).toBeDisabled();
  await expectAccessible(page);

  await field(page, "Row 2, cell 7").fill("100");
  await button(page, "Start").click();
  await expect(page.getByRole("gridcell")).toHaveCount(32);
  await expect(cell(page, "h2")).toHaveAccessibleName(/corner of an open 100/);
  await expect(page.locator(".standings tbody tr")).toHaveCount(4);
  await expect(page.getByText("This board is our own design.")).toBeHidden();
});
