// Every page, at two widths. With SCREENSHOTS=FOLDER it also saves a picture of each.

import AxeBuilder from "@axe-core/playwright";
import { capture, expect, test } from "../support/test";

/** Where to start, and the links to follow from there. */
const PAGES: Record<string, string[]> = {
  "sign-in": ["/sign-in"],
  leads: ["/leads"],
  lead: ["/leads?q=khamla", "tbody a"],
  "lead-empty": ["/leads?q=chanthala", "tbody a"],
  "lead-form": ["/leads/new"],
  import: ["/leads/import"],
  requests: ["/requests"],
  request: ["/requests", "tbody a"],
  notifications: ["/notifications"],
  opportunities: ["/opportunities"],
  "public-form": ["/opportunities", "text=/^Public form$/"],
  outbox: ["/outbox"],
  activity: ["/activity"],
  campaigns: ["/campaigns"],
  campaign: ["/campaigns", "text=welcome to the app"],
  approval: ["/campaigns", "text=in Lao"],
  editor: ["/campaigns", "text=in Lao", "text=/^Edit$/"],
  upload: ["/campaigns", "text=welcome to the app", "text=Upload sales"],
  cohort: ["/campaigns", "text=welcome to the app", ".cohort a"],
  run: ["/campaigns", "text=welcome to the app", ".run a"],
  "one-time": ["/campaigns/new?type=ONE_TIME"],
  numbers: ["/numbers"],
  settings: ["/settings"],
  handset: ["/handset"],
  "dead-letters": ["/dead-letters"],
  "dead-letter": ["/dead-letters", "tbody a"],
  overview: ["/overview"],
  users: ["/users"],
  user: ["/users", "text=Second Agent"],
  api: ["/api"],
  audit: ["/audit"],
  profile: ["/profile"],
  "not-found": ["/nowhere"],
};

const SCREENS = {
  desktop: { viewport: { width: 1280, height: 800 }, colorScheme: "light" },
  phone: { viewport: { width: 390, height: 800 }, colorScheme: "dark" },
} as const;

for (const [screen, options] of Object.entries(SCREENS)) {
  test(`every page fits a ${screen} and has no serious accessibility fault`, async ({ signIn }) => {
    const page = await signIn("operator", options);
    for (const [name, [start, ...links]] of Object.entries(PAGES)) {
      await page.goto(start);
      for (const link of links) {
        await page.goto((await page.locator(link).first().getAttribute("href")) ?? "");
      }
      await page.locator("html[data-hydrated]").waitFor();
      await capture(page, `${screen}-${name}`);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      expect.soft(width, name).toBeLessThanOrEqual(options.viewport.width);
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      expect
        .soft(
          serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          name,
        )
        .toEqual([]);
    }
  });
}
