import { randomUUID } from "node:crypto";
import { type BrowserContextOptions, test as base, expect, type Locator, type Page } from "@playwright/test";
import { ACTIONS, type Demo, startDemo } from "./demo";

type SignIn = (account: string, options?: BrowserContextOptions) => Promise<Page>;

/** Browsers log a refused form or a cut connection, which tests cause on purpose. */
const EXPECTED =
  /status of (401|403|404|409|412|422)|ERR_INTERNET_DISCONNECTED|ERR_FAILED|(establish a connection to the server at|The connection to) \S+\/fn\/events/;

export const test = base.extend<{ signIn: SignIn }, { demo: Demo }>({
  demo: [
    async ({ browserName: _ }, use) => {
      const demo = await startDemo();
      await use(demo);
      await demo.stop();
    },
    { scope: "worker", timeout: 180_000 },
  ],

  // Each person has their own browser. Any console error, missing message or outside request fails the test.
  signIn: async ({ browser, browserName, demo }, use, info) => {
    const problems: string[] = [];
    const pages: Page[] = [];
    await use(async (account, options) => {
      const needsScriptsOff = options?.javaScriptEnabled === false;
      info.skip(
        needsScriptsOff && browserName === "firefox",
        "Firefox cannot be told to turn JavaScript off",
      );
      const page = await browser.newPage({ baseURL: demo.url, ...options });
      pages.push(page);
      if (browserName === "firefox") finishLoadingBeforeLeaving(page);
      const note = (message: string) => EXPECTED.test(message) || problems.push(message);
      page.on("pageerror", (error) => note(error.message));
      page.on("console", (line) => line.type() === "error" && note(line.text()));
      page.on("request", (request) => {
        if (!request.url().startsWith(demo.url)) problems.push(`${request.url()} is on another site`);
      });
      page.on("response", async (response) => {
        const html = /html|json/.test(response.headers()["content-type"] ?? "");
        const missing = html && (await response.text().catch(() => "")).match(/⟦[^⟧]*⟧/);
        if (missing) problems.push(`${response.url()} lacks ${missing}`);
      });
      await page.goto("/sign-in");
      await page.locator("#field-email").fill(`${account}@demo.example`);
      await page.locator("#field-password").fill("demo-password");
      await page.locator("#field-password").press("Enter");
      await page.locator(".sidebar").waitFor();
      return page;
    });
    await Promise.all(pages.map((page) => page.close()));
    expect(problems).toEqual([]);
  },
});

export { expect };

/** In Firefox, `goto` can fail while the page that it leaves is still loading. */
function finishLoadingBeforeLeaving(page: Page): void {
  const goto = page.goto.bind(page);
  page.goto = async (...args) => {
    await page.waitForLoadState();
    return goto(...args);
  };
}

export async function press(page: Page, name: string): Promise<void> {
  await page.getByRole("button", { name, exact: true }).click();
}

export async function follow(page: Page, name: string): Promise<void> {
  await page.getByRole("link", { name }).first().click();
}

/** In Firefox, `fill` adds to what a number field holds. */
export async function retype(field: Locator, number: string): Promise<void> {
  await field.press("ControlOrMeta+a");
  await field.pressSequentially(number);
}

/** Reloads a page that has no JavaScript to keep it fresh. */
export async function eventually(
  page: Page,
  text: string | RegExp | string[],
  live: boolean,
  where: Locator = page.locator("main"),
): Promise<void> {
  await expect(async () => {
    if (!live) await page.reload();
    await expect(where).toContainText(text, { timeout: 500 });
  }).toPass({ timeout: 40_000 });
}

/** Leaves the page on the new lead, and returns its investor. */
export async function createLead(page: Page, name: string): Promise<string> {
  const investor = randomUUID();
  await page.goto("/leads");
  await follow(page, "New lead");
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Investor id").fill(investor);
  await press(page, "Save");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  return investor;
}

/** Returns the lead's row on Today, once a new favourite has put it there. */
export async function leadOnToday(page: Page, demo: Demo, name: string): Promise<Locator> {
  const UserId = await createLead(page, name);
  demo.publish(ACTIONS, {
    UserId,
    ActionType: "AddToFavorites",
    OccurredAt: await page.locator(".sandbox time").getAttribute("datetime"),
    PropertyObjectId: randomUUID(),
  });
  // A due task keeps it near the top, whatever the demo's own clients do.
  await page.getByText("Next step", { exact: true }).click();
  await page.getByLabel("What to do").fill("Send the plans");
  await page.getByLabel("Due", { exact: true }).fill("2020-01-01T09:00");
  await press(page, "Plan it");
  await page.goto("/today");
  await eventually(page, name, false);
  const row = page.locator(".today > li", { hasText: name });
  await eventually(page, "to their favourites", false, row);
  return row;
}

export async function capture(page: Page, name: string): Promise<void> {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/${name}.png` });
}
