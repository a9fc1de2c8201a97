/** What the tests share. Every test fails on a console error or a request to another site. */

import { readFileSync } from "node:fs";

import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";

export { expect };

export const readGolden = (name: string) =>
  readFileSync(new URL(`golden/${name}`, import.meta.url), "utf8");

export const test = base.extend<{ faults: string[] }>({
  faults: [
    async ({ context, baseURL }, use) => {
      const faults: string[] = [];
      context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      context.on("weberror", (error) => faults.push(String(error.error())));
      context.on("request", (request) => {
        if (new URL(request.url()).origin !== baseURL) {
          faults.push(`a request for ${request.url()}`);
        }
      });
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export const cell = (page: Page, id: string) => page.locator(`[data-cell=${id}]`);
export const button = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name, exact: true });
export const headline = (page: Page) => page.locator(".headline");
export const remark = (page: Page) => page.locator(".status .remark");
export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });

/** Taps these cells on a phone, and clicks them elsewhere. */
export async function tap(page: Page, ...ids: string[]) {
  for (const id of ids) {
    await (test.info().project.use.hasTouch ? cell(page, id).tap() : cell(page, id).click());
  }
}

async function centreOf(page: Page, id: string) {
  const box = await cell(page, id).boundingBox();
  if (box === null) {
    throw new Error(`${id} is not shown`);
  }
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Drags with a finger on a phone, and with the mouse elsewhere. */
export async function drag(page: Page, from: string, to: string) {
  await page.getByRole("grid").scrollIntoViewIfNeeded();
  const start = await centreOf(page, from);
  const end = await centreOf(page, to);
  if (test.info().project.use.hasTouch) {
    const browser = await page.context().newCDPSession(page);
    const halfway = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
    await browser.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
    await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [halfway] });
    await browser.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [end] });
    await browser.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  } else {
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: 4 });
    await page.mouse.up();
  }
}

/** Chooses an option in each of these drop-down lists, by their labels. */
export async function choose(page: Page, options: Record<string, string>) {
  for (const [label, option] of Object.entries(options)) {
    await field(page, label).selectOption(option);
  }
}

/** Opens a page with this text, or the JSON of this object, in its storage. */
export async function openStored(page: Page, name: string, stored: string | object) {
  const text = typeof stored === "string" ? stored : JSON.stringify(stored);
  await page.goto(`/#${name}`);
  await page.evaluate(
    ([name, text]) => localStorage.setItem(`checkers-and-square.${name}`, text),
    [name, text],
  );
  await page.reload();
}

export async function downloadOf(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
}

/** Checks that axe finds no fault, and that nothing sticks out at the side. */
export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { "target-size": { enabled: true } } })
    .analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual(
    [],
  );
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
}
