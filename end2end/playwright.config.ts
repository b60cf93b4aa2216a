import { defineConfig } from "@playwright/test";

// Playwright stays at 1.64, because later versions send a command that Firefox 157 does not know.
const firefox = {
  browserName: "firefox",
  channel: "moz-firefox",
  launchOptions: { executablePath: process.env.FIREFOX, firefoxUserPrefs: { "network.proxy.type": 0 } },
} as const;
const chromium = {
  // Not in Firefox, where a screenshot adds a style that the pages' policy refuses.
  screenshot: "only-on-failure",
  launchOptions: {
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic", "--no-proxy-server"],
  },
} as const;

export default defineConfig({
  testDir: "tests",
  // The tests of a project share one demo and its clock.
  projects: [
    { name: "jobs", testIgnore: "pages.spec.ts", workers: 1 },
    { name: "pages", testMatch: "pages.spec.ts", workers: 1 },
  ],
  workers: 2,
  forbidOnly: true,
  reporter: "list",
  // Limits for a test that fails: nothing here measures speed.
  timeout: 180_000,
  expect: { timeout: 40_000 },
  use: {
    actionTimeout: 40_000,
    locale: "en-GB",
    viewport: { width: 1280, height: 800 },
    ...(process.env.FIREFOX ? firefox : chromium),
  },
});
