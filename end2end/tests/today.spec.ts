import type { Page } from "@playwright/test";
import { capture, createLead, expect, follow, leadOnToday, press, test } from "../support/test";

const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true };
const WIDE = { viewport: { width: 1500, height: 900 } };

const column = (page: Page, stage: string) => page.locator(`[data-stage="${stage}"]`);

for (const live of [true, false]) {
  test(`an agent works through Today on a phone, JavaScript ${live ? "on" : "off"}`, async ({
    demo,
    signIn,
  }) => {
    const page = await signIn("agent", { ...PHONE, javaScriptEnabled: live });
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Today");
    const name = `A keen client ${live}`;
    const row = await leadOnToday(page, demo, name);

    await row.getByText("Log a contact", { exact: true }).click();
    await expect(row.getByRole("combobox", { name: "Follow up" })).toHaveValue("in_three_days");
    await row.getByText("No answer").click();
    await expect(row.getByRole("combobox", { name: "Follow up" })).toHaveValue("tomorrow");
    await row.getByText("Reached").click();
    await row.getByLabel("What was said").fill("Comes on Saturday");
    await capture(page, "today-log");
    await row.getByRole("button", { name: "Save the outcome" }).click();
    await expect(page.getByText("The contact is logged.")).toBeVisible();
    await expect(row).toHaveCount(0);
    expect(page.url().includes("done=")).toBe(!live);

    await page.goto("/leads?q=saturday");
    await follow(page, name);
    await expect(page.locator(".title .stage")).toHaveText("Contacted");
    await expect(page.locator(".tasks li")).toHaveText([/Follow up/]);
    await expect(page.locator(".timeline").getByText("Comes on Saturday")).toHaveCount(1);
  });
}

test("a row keeps what is typed in it through a reload, a lost connection and through work on another row", async ({
  demo,
  signIn,
}) => {
  const page = await signIn("agent");
  const first = await leadOnToday(page, demo, "A first caller");
  const second = await leadOnToday(page, demo, "A second caller");
  await first.getByText("Log a contact", { exact: true }).click();
  await first.getByLabel("What was said").fill("Half a thought");
  await page.reload();
  await page.route("**/contacts", (route) => route.abort(), { times: 1 });
  await first.getByRole("button", { name: "Save the outcome" }).click();
  await expect(first.getByRole("alert")).toContainText("may not have gone through");

  await second.getByText("Snooze", { exact: true }).click();
  await second.getByRole("button", { name: "Tomorrow" }).click();
  await expect(second).toHaveCount(0);
  await expect(first.getByLabel("What was said")).toHaveValue("Half a thought");
  await first.getByRole("button", { name: "Save the outcome" }).click();
  await expect(first).toHaveCount(0);
});

test("a card moves by drag, and one dropped on Lost asks why", async ({ browserName, signIn }) => {
  test.skip(browserName === "firefox", "Firefox does not drop what a program drags");
  const page = await signIn("agent", WIDE);
  await createLead(page, "A dragged client");
  await follow(page, "Board");
  const card = page.locator(".board .card", { hasText: "A dragged client" });
  const corners = { sourcePosition: { x: 5, y: 5 }, targetPosition: { x: 40, y: 10 } };

  await card.dragTo(column(page, "viewing"), corners);
  await expect(column(page, "viewing")).toContainText("A dragged client");
  await expect(card.getByRole("link")).toBeFocused();
  await card.dragTo(column(page, "lost"), corners);
  await expect(card.getByLabel("Why is it lost?")).toBeFocused();
  await page.keyboard.type("Bought elsewhere");
  await page.keyboard.press("Enter");
  await expect(column(page, "lost")).toContainText("Bought elsewhere");
});

test("a card moves by keyboard and by its form, and a lost one needs a reason", async ({ signIn }) => {
  const page = await signIn("agent", WIDE);
  await createLead(page, "A moving client");
  await follow(page, "Board");
  await page.locator("html[data-hydrated]").waitFor();
  const card = page.locator(".board .card", { hasText: "A moving client" });

  await card.getByRole("link").press("Shift+ArrowRight");
  await expect(column(page, "contacted")).toContainText("A moving client");
  await expect(card.getByRole("link")).toBeFocused();

  await card.getByText("Move…").click();
  await card.getByLabel("Stage").selectOption("lost");
  await card.getByRole("button", { name: "Move the lead" }).click();
  await expect(card.getByRole("alert")).toHaveText("Say why it is lost.");
  await card.getByLabel("Why is it lost?").fill("Too far from school");
  await page.keyboard.press("Enter");
  await expect(column(page, "lost")).toContainText("Too far from school");
});

test("the list filters at once, keeps its place behind a lead, and changes all that match", async ({
  signIn,
}) => {
  const page = await signIn("agent");
  for (const name of ["Zebra one", "Zebra two"]) await createLead(page, name);
  await page.goto("/leads");
  await page.getByLabel("Search", { exact: true }).pressSequentially("zebra");
  await expect(page.locator("tbody tr")).toHaveCount(2);
  await follow(page, "Zebra two");
  await follow(page, "Next lead");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Zebra one");
  await page.locator("a.parent").click();
  await expect(page.getByLabel("Search", { exact: true })).toHaveValue("zebra");

  await page.getByLabel("Select all that match").check();
  await page.getByLabel("Change", { exact: true }).selectOption("Add a tag");
  await page.getByLabel("Which tag").fill("Striped");
  await capture(page, "bulk");
  await press(page, "Change them");
  await expect(page.getByText("2 leads are changed.")).toBeVisible();

  await page.getByText("Save this filter").click();
  await page.getByLabel("Name of the filter").fill("Zebras");
  await press(page, "Save");
  await page.goto("/leads");
  await follow(page, "Zebras");
  await expect(page.locator("tbody").getByText("Striped")).toHaveCount(2);
});

test("a manager opens the leads behind a figure", async ({ signIn }) => {
  const page = await signIn("manager");
  const figure = page.getByRole("row", { name: "Third Agent" }).first().getByRole("link").first();
  const count = Number(await figure.textContent());
  await figure.click();
  await expect(page.locator("tbody tr")).toHaveCount(count);
  await expect(page.getByRole("link", { name: "Settings" })).toHaveCount(0);
});
