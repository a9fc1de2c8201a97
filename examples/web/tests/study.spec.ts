import type { Page } from "@playwright/test";

import {
  button,
  cell,
  choose,
  downloadOf,
  expect,
  expectAccessible,
  field,
  headline,
  remark,
  tap,
  test,
} from "./site";

const ANNOTATED = `[GameType "21"] [Black "<b>Dark</b>"] [White "Light"]
1. 11-15! {<img src=x onerror=alert(1)>} 23-19 (1... 22-18 {The exchange} 2. 15x22) 2. 8-11 *`;

async function paste(page: Page, text: string) {
  await button(page, "Open").click();
  await field(page, "Or paste PDN or a FEN").fill(text);
  await page.getByRole("dialog").getByRole("button", { name: "Open" }).click();
}

test.beforeEach(({ page }) => page.goto("/#study"));

test("a game is stepped through with its variations, comments and the engine's opinion", async ({
  page,
}) => {
  await paste(page, ANNOTATED);
  await expect(page.getByText("<b>Dark</b>")).toBeVisible();
  await button(page, "One move on").click();
  await expect(headline(page)).toHaveText("1. 11-15!");
  await expect(page.locator(".move-tree")).toContainText("<img src=x onerror=alert(1)>");
  await expect(page.locator("img")).toHaveCount(0);

  await page.getByRole("group", { name: "Variations" }).getByRole("button").click();
  await page.keyboard.press("ArrowRight");
  await expect(headline(page)).toHaveText("2. 15x22");
  await expect(page.locator(".opinion")).toContainText(/Expected: 2[56]x1[78]/);
  await expectAccessible(page);

  await page.reload();
  await expect(headline(page)).toHaveText("2. 15x22");
});

test("a move of one's own becomes a variation, and is not replaced unasked", async ({ page }) => {
  await paste(page, ANNOTATED);
  await expect(page.getByText("Light")).toBeVisible();
  await tap(page, "b6", "a5");
  await expect(headline(page)).toHaveText("1. 9-13");
  await paste(page, "W:WK1:BK32");
  await expect(page.getByRole("dialog")).toContainText("Your own moves have not been downloaded.");
  await button(page, "Cancel").click();

  const pdn = await downloadOf(page, "Download");
  expect(pdn).toContain("(1. 9-13)");
  expect(pdn).toContain("{The exchange}");
});

test("a game is picked from a file in an old encoding", async ({ page }) => {
  const games = ["Müller", "Dupont"].map(
    (name) =>
      `[White "${name}"] [Black "Jansen"] 1. 32-28 19-23 2. 28x19 14x23 3. 37-32 10-14 4. 41-37 *`,
  );
  await button(page, "Open").click();
  const file = {
    name: "club.pdn",
    mimeType: "text/plain",
    buffer: Buffer.from(games.join("\n"), "latin1"),
  };
  await field(page, "Choose a PDN file").setInputFiles(file);
  await field(page, "Find a player, an event or a date").fill("muller");
  await expect(page.getByText("1 of 2 games are shown.")).toBeVisible();
  await expectAccessible(page);
  await button(page, /Müller – Jansen/).click();
  await expect(page.getByText("so it is read as International")).toBeVisible();
  await expect(page.getByRole("gridcell")).toHaveCount(100);
});

test("a list names the first mover first, and follows a change of the rules", async ({ page }) => {
  await paste(page, '[White "Wyn"] [Black "Bo"] 1. 11-15 1-0\n'.repeat(60));
  await choose(page, { "The game, if the text does not say": "classic" });
  await expect(button(page, /^1. Wyn – Bo/)).toBeVisible();
  await choose(page, { "The game, if the text does not say": "english" });
  await button(page, "Show more").click();
  await button(page, /^60. Bo – Wyn/).click();
  await tap(page, "b6", "a5");
  await page.keyboard.press("ArrowLeft");
  await expect(headline(page)).toHaveText("The start.");
});

test("a FEN is opened, and bad text leaves it as it is", async ({ page }) => {
  await paste(page, "W:WK1,K2:BK14");
  await expect(field(page, "FEN")).toHaveValue("W:WK1,K2:BK14");
  for (const text of ["Dear diary", "W:W99:B1", '[GameType "77"] 1. 11-15 *']) {
    await paste(page, text);
    await expect(page.getByRole("dialog").getByRole("alert")).toHaveText(
      /^(Line 1|There is no game)/,
    );
    await button(page, "Cancel").click();
  }
  await expect(field(page, "FEN")).toHaveValue("W:WK1,K2:BK14");
});

test("an illegal move is reported with its place, and stays in the game", async ({ page }) => {
  await paste(page, '[GameType "21"]\n1. 11-15 23-19 2. 15-11 *');
  await expect(page.getByRole("note")).toContainText("Line 2, column 19: Ply 3");
  await button(page, "To the end").click();
  await expect(remark(page)).toContainText("this is the last known position");
  await paste(page, '[GameType "21"] [FEN "W:W22:B18"] 1. 22x15 *');
  await expect(page.getByRole("note")).toBeEmpty();
  await button(page, "To the end").click();
  await expect(page.locator(".opinion")).toContainText("White wins!");
});

test("a link holds a game, and a damaged one loses nothing", async ({ page }) => {
  await page.goto("/#checkers");
  await tap(page, "c3", "d4");
  await button(page, "Link").click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await expectAccessible(page);

  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await button(page, "1. 11-15").click();
  await expect(cell(page, "d4")).toHaveAccessibleName(/Red man/);

  for (const damaged of [link.slice(0, -9), link.replace("study/1/", "study/2/"), "/#study/1/%"]) {
    await page.goto(damaged);
    await expect(page.locator(".notice")).toContainText("That link is damaged");
    await expect(headline(page)).toHaveText("1. 11-15");
    await button(page, "Close").click();
  }
});
