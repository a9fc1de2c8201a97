import type { Page } from "@playwright/test";
import { Game, presets } from "checkers-core";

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

const PERSON = { level: null, name: "" };

/** Opens a game in which a person has White, and by default Black too. */
function openGame(page: Page, game: Game, black: string | null = null) {
  const players = { white: PERSON, black: { level: black, name: "" } };
  return openStored(page, "checkers", { version: 1, game, players, seed: 1, bottom: "white" });
}

test("a person plays the leaflet's game against the computer to its end", async ({ page }) => {
  await page.goto("/");
  await expect(headline(page)).toHaveText("Red to move.");
  await expect(page.getByText("Rules: Classic (the leaflet's game)")).toBeVisible();
  await expectAccessible(page);

  await openGame(page, new Game("classic"), "hard");
  while (!/wins|draw/.test(await headline(page).innerText())) {
    if (await button(page, "Claim the draw").isVisible()) {
      await button(page, "Claim the draw").click();
    } else {
      const next = page.locator(".target, .movable, .mustCapture").first();
      await tap(page, (await next.getAttribute("data-cell")) ?? "");
    }
    await expect(headline(page)).not.toContainText("thinking");
  }
  await expect(headline(page)).toHaveText("Black wins!");
  await expectAccessible(page);
});

test("a piece moves by taps, by a drag, by keys and by text, and undo takes it back", async ({
  page,
}) => {
  await openGame(page, new Game("russian"));
  await tap(page, "c3");
  await expect(page.getByRole("gridcell", { name: "can move here" })).toHaveCount(2);
  await tap(page, "b4");
  await drag(page, "f6", "g5");
  await cell(page, "g3").focus();
  for (const key of ["Enter", "ArrowUp", "ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
  }
  await field(page, "Type a move").fill("gf6");
  await page.keyboard.press("Enter");
  await expect(page.locator(".score-sheet li")).toHaveText(["c3-b4 f6-g5", "g3-h4 g7-f6"]);
  await expect(cell(page, "f6")).toHaveAccessibleName("f6, Black man, last move");

  await button(page, "Undo").click();
  await button(page, "Flip").click();
  await page.reload();
  await expect(page.locator(".score-sheet li")).toHaveText(["c3-b4 f6-g5", "g3-h4"]);
  await expect(page.getByRole("gridcell").first()).toHaveAttribute("data-cell", "h1");
});

test("a compulsory capture is marked, and a refusal has its reason", async ({ page }) => {
  await openGame(page, new Game("english", "W:W22,32:B1,10,18"));
  await expect(cell(page, "c3")).toHaveAccessibleName("22, White man, must capture");
  await tap(page, "g1");
  await expect(remark(page)).toHaveText("You can capture, so you must.");
  await tap(page, "c3", "e5");
  await expect(cell(page, "d4")).toHaveAccessibleName("18, Black man, being taken");
  await button(page, "Start the move again").click();
  await drag(page, "c3", "c7");
  await expect(page.getByRole("status")).toContainText("White played 22x15x6 and took 2.");
});

test("dragging another piece in the middle of a capture moves nothing", async ({ page }) => {
  await openGame(page, new Game("english", "W:W29,23:B25,18,1"));
  await tap(page, "a1", "c3");
  await drag(page, "e3", "e5");
  await expect(headline(page)).toHaveText("White to move.");
  await expect(cell(page, "c3")).toHaveAccessibleName(/selected/);
});

test("a piece that is hemmed in says so, and the keyboard is never left nowhere", async ({
  page,
}) => {
  await openGame(page, new Game("russian"));
  await tap(page, "a1");
  await expect(remark(page)).toHaveText("This piece cannot move now.");
  await tap(page, "c3", "d4");
  await button(page, "Undo").press("Enter");
  await expect(page.locator("[data-cell]:focus")).toHaveCount(1);
});

test("a capture is animated jump by jump", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await openGame(page, new Game("english", "W:W22,32:B1,10,18"));
  await field(page, "Type a move").fill("22x6");
  const frames = await page.evaluate(async () => {
    document.querySelector<HTMLFormElement>("form.typed")?.requestSubmit();
    await new Promise(requestAnimationFrame);
    return document.getAnimations().map(({ effect }) => {
      const { target } = effect as KeyframeEffect;
      const square = target?.parentElement?.dataset.cell;
      return [square, (effect as KeyframeEffect).getKeyframes().length, effect?.getTiming().delay];
    });
  });
  expect(frames.sort()).toEqual([
    ["c7", 3, 0],
    ["d4", 2, 130],
    ["d6", 2, 390],
  ]);
});

test("a capture may stop early, and the piece is then huffed", async ({ page }) => {
  await openGame(page, new Game("classic-italian", "W:W1,11:B15,23,32"));
  await tap(page, "c3", "e5");
  await button(page, "Stop here").click();
  await expect(page.getByRole("status")).toContainText("You may first huff a marked piece.");
  await expect(cell(page, "e5")).toHaveAccessibleName(/can be huffed/);
  await tap(page, "e5");
  await page.locator(".movable").first().click();
  await page.locator(".target").first().click();
  await expect(cell(page, "e5")).not.toHaveAccessibleName(/Red man/);
  await expect(page.locator(".score-sheet")).toContainText("18~");
});

test("weights are fetched only for a hint or for master, who thinks in a worker", async ({
  page,
  context,
}) => {
  const fetched: string[] = [];
  context.on(
    "request",
    (request) => request.url().endsWith(".weights") && fetched.push(request.url()),
  );
  await openGame(page, new Game("international"), "master");
  await expect(headline(page)).toHaveText("White to move.");
  expect(fetched).toEqual([]);

  await button(page, "Hint").click();
  await expect(remark(page)).toHaveText(/^Try \d+-\d+\.$/);
  await expect(page.getByRole("gridcell", { name: "hint" })).toHaveCount(2);
  await tap(page, "d4", "e5");
  await expect(headline(page)).toHaveText("White to move.");
  await expect(page.getByRole("status")).toContainText("Black played");
  expect(fetched).toEqual([expect.stringContaining("/international")]);
  expect(page.workers()).toHaveLength(1);
});

test("the computer tries again after its weights could not be fetched", async ({
  page,
  context,
}) => {
  await context.route("**/*.weights", (route) => route.fulfill({ body: "not weights" }));
  await openGame(page, new Game("english"), "master");
  await expect(remark(page)).toContainText("The computer could not be started.");
  await context.unrouteAll();
  await button(page, "Try again").click();
  await expect(headline(page)).toHaveText("White to move.");
});

test("a game ends by resignation or by a draw, and undo reopens it", async ({ page }) => {
  await openGame(page, new Game("classic"), "easy");
  await button(page, "Offer a draw").click();
  await expect(remark(page)).toHaveText("The computer wants to play on.");
  await button(page, "Resign").click();
  await button(page, "Yes").click();
  await expect(headline(page)).toHaveText("Black wins!");
  await button(page, "Undo").click();
  await expect(headline(page)).toHaveText("Red to move.");

  await openGame(page, new Game("classic"));
  await button(page, "Offer a draw").click();
  await expect(page.getByRole("dialog")).toContainText("Does Black agree to a draw?");
  await button(page, "Yes").click();
  await expect(headline(page)).toHaveText("It is a draw.");
});

test("house rules come from the form, with their words and their conflicts", async ({ page }) => {
  await page.goto("/");
  await button(page, "New game").click();
  await page.getByText("House rules", { exact: true }).click();
  await choose(page, { Game: "international", "If you can capture": "optional" });
  await expect(page.getByRole("dialog").getByRole("alert")).not.toBeEmpty();
  await expect(button(page, "Start")).toBeDisabled();
  await expectAccessible(page);

  await choose(page, { "Among several captures": "free", "Squares across": "8" });
  await button(page, "Start").click();
  await expect(page.getByRole("gridcell")).toHaveCount(80);
  await page.getByText("Rules: International, with house rules").click();
  await expect(page.locator(".rules")).toContainText("If you can capture: you need not");
});

test("every preset starts, and the form has words for each of its settings", async ({ page }) => {
  await page.goto("/");
  for (const preset of presets()) {
    await button(page, "New game").click();
    await choose(page, { Game: preset });
    const lists = page.locator("dialog select");
    expect(
      await lists.evaluateAll((all) => all.map((list) => (list as HTMLSelectElement).value)),
    ).not.toContain("");
    await button(page, "Start").click();
    await expect(page.locator(".grid .piece")).toHaveCount(
      new Game(preset).message().pieces.length,
    );
    if (preset === "canadian") {
      await expectAccessible(page);
    }
  }
});
