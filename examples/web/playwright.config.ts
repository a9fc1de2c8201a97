import { execSync } from "node:child_process";

import { defineConfig } from "@playwright/test";

const ADDRESS = "http://127.0.0.1:8123";

export default defineConfig({
  testDir: "tests",
  outputDir: "../../target/web-tests",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  webServer: { command: "npx vite preview --port 8123 --strictPort", url: ADDRESS },
  use: {
    baseURL: ADDRESS,
    locale: "en-GB",
    actionTimeout: 15_000,
    // Without motion the computer does not pause, so a whole game takes seconds.
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium").toString().trim(),
      // The browser looks up no name, so neither the site nor Chromium's own services can reach out.
      args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    },
  },
  projects: [
    { name: "desktop", use: { viewport: { width: 1280, height: 800 }, colorScheme: "light" } },
    {
      name: "phone",
      use: {
        viewport: { width: 360, height: 740 },
        colorScheme: "dark",
        hasTouch: true,
        isMobile: true,
      },
    },
  ],
});
