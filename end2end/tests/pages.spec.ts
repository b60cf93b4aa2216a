// Every page, at two widths, light and dark, full and empty.
// With SCREENSHOTS=FOLDER it also saves a picture of each.

import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { capture, createLead, expect, test } from "../support/test";

/** Where to start, and the links to follow from there. */
const PAGES: Record<string, string[]> = {
  "sign-in": ["/sign-in"],
  today: ["/today"],
  inbox: ["/inbox"],
  reply: ["/inbox", ".inbox a[href^='/inbox/']"],
  "saved-replies": ["/saved-replies"],
  board: ["/board"],
  listings: ["/listings"],
  listing: ["/listings?q=riverside", ".listings a"],
  matches: ["/leads?q=khamla", "tbody a", "a[href$='/matches']"],
  team: ["/team"],
  "lead-settings": ["/lead-settings"],
  stages: ["/stages"],
  website: ["/website"],
  leads: ["/leads"],
  lead: ["/leads?q=khamla", "tbody a"],
  "lead-empty": ["/leads?q=chanthala", "tbody a"],
  "lead-form": ["/leads/new"],
  duplicates: ["/leads/duplicates"],
  merge: ["/leads/duplicates", "a[href*='/merge']"],
  privacy: ["/leads?q=khamla", "tbody a", "a[href^='/privacy?']"],
  "lead-fields": ["/lead-fields"],
  import: ["/leads/import"],
  requests: ["/requests"],
  request: ["/requests", "tbody a"],
  notifications: ["/notifications"],
  opportunities: ["/opportunities"],
  "public-form": ["/opportunities", "a[href*='/interest/']"],
  outbox: ["/outbox"],
  activity: ["/activity"],
  campaigns: ["/campaigns"],
  campaign: ["/campaigns", "text=welcome to the app"],
  approval: ["/campaigns", "text=in Lao"],
  editor: ["/campaigns", "text=in Lao", "a[href$=edit]"],
  upload: ["/campaigns", "text=welcome to the app", "a[href$=upload]"],
  cohort: ["/campaigns", "text=welcome to the app", "a[href*='/cohorts/']"],
  run: ["/campaigns", "text=welcome to the app", "a[href^='/runs/']"],
  journey: ["/campaigns", "text=Abandoned basket"],
  "journey-examples": ["/journeys/new"],
  "journey-editor": ["/journeys/new?example=basket"],
  "saved-lists": ["/saved-lists"],
  reports: ["/reports"],
  calendar: ["/calendar"],
  "one-time": ["/campaigns/new?type=ONE_TIME"],
  numbers: ["/numbers"],
  settings: ["/settings"],
  handset: ["/handset"],
  "dead-letters": ["/dead-letters"],
  "dead-letter": ["/dead-letters", "tbody a"],
  overview: ["/overview"],
  connections: ["/connections"],
  gateway: ["/connections", ".rows a"],
  "connection-form": ["/connections/new?kind=smpp"],
  attempts: ["/connections", "a:text-matches('^(Webhook|Вебхук)$')", "a[href$='/attempts']"],
  company: ["/company"],
  companies: ["/companies"],
  "two-step": ["/profile/two-step"],
  users: ["/users"],
  user: ["/users", "text=Second Agent"],
  api: ["/api"],
  audit: ["/audit"],
  search: ["/search?q=la"],
  profile: ["/profile"],
  "not-found": ["/nowhere"],
};

const [DESKTOP, PHONE] = [1280, 390].map((width) => ({ width, height: 800 }));
const SCREENS = {
  desktop: { viewport: DESKTOP, colorScheme: "light", locale: "en-GB" },
  phone: { viewport: PHONE, colorScheme: "dark", locale: "en-GB" },
  "lao-phone": { viewport: PHONE, colorScheme: "light", locale: "lo" },
  "russian-desktop": { viewport: DESKTOP, colorScheme: "dark", locale: "ru" },
} as const;

async function checkFit(page: Page, name: string): Promise<void> {
  await page.locator("html[data-hydrated]").waitFor();
  await capture(page, name);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect.soft(width, name).toBeLessThanOrEqual(page.viewportSize()?.width ?? 0);
  const cutOff = await page.evaluate(() =>
    [...document.querySelectorAll("main *")]
      .filter((element) => /hidden|clip/.test(getComputedStyle(element).overflowX) && element.clientWidth > 1)
      .filter(
        (element) =>
          !element.matches("input, select, .visually-hidden") &&
          element.scrollWidth > element.clientWidth + 1,
      )
      .map((element) => element.textContent),
  );
  expect.soft(cutOff, name).toEqual([]);
}

async function checkAccessibility(page: Page, name: string): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect
    .soft(
      serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      name,
    )
    .toEqual([]);
}

for (const [screen, options] of Object.entries(SCREENS)) {
  const audited = options.locale === "en-GB";
  test(`every page fits a ${screen}${audited ? " and has no serious accessibility fault" : ""}`, async ({
    signIn,
  }) => {
    test.slow();
    const page = await signIn("operator", options);
    await expect(page.locator("html")).toHaveAttribute("lang", options.locale.slice(0, 2));
    for (const [name, [start, ...links]] of Object.entries(PAGES)) {
      await page.goto(start);
      for (const link of links) {
        await page.goto((await page.locator(link).first().getAttribute("href")) ?? "");
      }
      await checkFit(page, `${screen}-${name}`);
      if (audited) await checkAccessibility(page, name);
    }
  });
}

test("a new company's empty pages say what to do, and long names fit", async ({ demo, signIn }) => {
  demo.addAdminOfEmptyTenant("new@demo.example");
  const page = await signIn("new");
  for (const section of [
    "today",
    "inbox",
    "saved-replies",
    "listings",
    "leads",
    "requests",
    "notifications",
    "opportunities",
    "campaigns",
    "reports",
    "saved-lists",
    "numbers",
    "dead-letters",
  ]) {
    await page.goto(`/${section}`);
    await expect(page.locator(".empty"), section).toBeVisible();
    await checkFit(page, `empty-${section}`);
  }
  await page.setViewportSize(PHONE);
  await createLead(page, `${"ສົມສະໄໝ".repeat(6)} ${"Longname".repeat(8)}`);
  await checkFit(page, "long-lead");
  for (const section of ["leads", "audit"]) {
    await page.goto(`/${section}`);
    await checkFit(page, `long-${section}`);
  }
  await page.waitForFunction(() =>
    [...document.fonts].some((font) => font.family.includes("Lao") && font.status === "loaded"),
  );
});

test("a lead is made, opened and expired with the keyboard alone", async ({ signIn }) => {
  const page = await signIn("agent");
  const use = async (name: RegExp, typed?: string) => {
    await page.waitForLoadState();
    for (let presses = 0; presses < 80; presses++) {
      await page.keyboard.press("Tab");
      const focused = await page.evaluate(() => {
        const element = document.activeElement as HTMLInputElement;
        return (element.labels?.[0] ?? element).textContent?.trim() ?? "";
      });
      if (!name.test(focused)) continue;
      await page.keyboard.type(typed ?? "");
      return page.keyboard.press("Enter");
    }
    throw new Error(`Tab never reached ${name}`);
  };
  await use(/^Leads$/);
  await page.waitForURL("**/leads");
  await use(/^New lead$/);
  await page.waitForURL("**/leads/new");
  await use(/^Name$/, "By keyboard");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("By keyboard");
  await use(/^Expire/);
  await use(/^Expire/);
  await expect(page.locator(".title .badge")).toHaveText("Expired");
});
