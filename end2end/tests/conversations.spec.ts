import type { Page } from "@playwright/test";
import { VIEWS, view } from "../support/demo";
import { capture, createLead, eventually, expect, follow, press, test } from "../support/test";

async function openLeadWithPhone(page: Page, name: string, phone: string): Promise<void> {
  await page.goto("/leads/new");
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Phone").fill(phone);
  await press(page, "Save");
  await page.getByRole("link", { name: "SMS", exact: true }).click();
  await expect(page.locator("#composer textarea")).toBeFocused();
}

/** The demo's clock may be in its quiet hours, in which the page asks first. */
async function send(page: Page, text: string): Promise<void> {
  const [sent, question] = [page.locator("#thread").getByText(text), page.getByText("outside working hours")];
  await page.getByRole("button", { name: "Send", exact: true }).dblclick();
  await sent.or(question).first().waitFor();
  if (await question.first().isVisible()) await press(page, "Send");
  await expect(sent).toHaveCount(1);
}

async function replyFrom(handset: Page, phone: string, text: string): Promise<void> {
  await handset.goto(`/handset?number=${phone}`);
  await handset.getByLabel("Reply").fill(text);
  await press(handset, "Reply");
}

for (const [index, live] of [true, false].entries()) {
  test(`an agent texts a client and sees the answer, ${live ? "with" : "without"} JavaScript`, async ({
    signIn,
  }) => {
    const phone = `0209444440${index}`;
    const page = await signIn("agent", { javaScriptEnabled: live });
    await openLeadWithPhone(page, `Dara Texted${index}`, phone);
    const [field, thread] = [page.getByLabel("Message to"), page.locator("#thread")];
    await press(page, "Missed you");
    await expect(field).toHaveValue(/^Hello Dara, this is/);
    await page.locator(".insertions button").last().click();
    await expect(field).toHaveValue(/call\? \S/);
    await expect(page.locator("#composer")).toContainText(/Parts: \d · \d+ LAK/);
    await send(page, "Hello Dara");
    await eventually(page, "Delivered", live, thread);
    await expect(field).toHaveValue("");
    await expect(page.locator("#work")).toContainText("Last contact: just now");

    if (live) await field.fill("Half a thought");
    await replyFrom(await signIn("marketer"), phone, "<b>Tomorrow</b> at five");
    await eventually(page, "<b>Tomorrow</b> at five", live, thread);
    await expect(field).toHaveValue(live ? "Half a thought" : "");

    await field.fill("A reminder");
    await page.getByText("Send later", { exact: true }).click();
    const inAMonth = new Date(Date.now() + 30 * 86_400_000).toISOString().slice(0, 10);
    await page.getByLabel("Send at").fill(`${inAMonth}T11:00`);
    if (live) await page.reload();
    await press(page, live ? "Schedule" : "Send");
    await expect(thread).toContainText("Scheduled");
    await capture(page, `conversation-${live}`);
    await press(page, "Take back");
    await expect(thread).toContainText("Taken back");
  });
}

test("what is typed while a message is on its way stays, and what was sent does not come back", async ({
  signIn,
}) => {
  const page = await signIn("agent");
  await openLeadWithPhone(page, "Quick Typist", "02094444405");
  const field = page.getByLabel("Message to");
  await page.locator("[name=warnedOf]").evaluate((warning) => warning.setAttribute("value", "now"));
  await page.route("**/messages", async (route) => {
    await field.pressSequentially(" second");
    await route.continue();
  });
  await field.fill("First");
  await press(page, "Send");
  await expect(field).toHaveValue("second");
  await field.fill("First");
  await page.reload();
  await expect(page.locator("#thread li")).toHaveCount(1);
  await expect(field).toHaveValue("");
});

test("a marketer sees a reply arrive, decides on a doubtful one, and makes a lead", async ({ signIn }) => {
  const [page, handset] = [await signIn("marketer"), await signIn("marketer")];
  await page.goto("/inbox");
  await page.locator("html[data-doorbell]").waitFor();
  const count = page.locator('.sidebar a[href="/inbox"] .new');
  const before = Number(await count.textContent());
  await replyFrom(handset, "02094444411", "Why will these texts not stop for me?");
  await replyFrom(handset, "02094444412", "Any flats by the lake?");
  await expect(count).toHaveText(String(before + 2));
  const first = page.locator(".inbox > li").first();
  await expect(first).toContainText("not stop for me");
  await first.getByRole("button", { name: "Opt this number out" }).click();
  await expect(count).toHaveText(String(before + 1));

  await follow(page, "44 412");
  await page.getByLabel("Message to").fill("Yes, several");
  await send(page, "Yes, several");
  await expect(handset.locator("#handset")).toContainText("Yes, several");
  await page.getByLabel("Name").fill("Lake Seeker");
  await press(page, "Make it a lead");
  await expect(page.locator("main")).not.toContainText("by the lake");
});

test("ten tabs all stay fresh, and leave the browser its connections", async ({ demo, signIn }) => {
  const page = await signIn("agent");
  const investor = await createLead(page, "Ten Tabs");
  const tabs = [page];
  while (tabs.length < 10) {
    const [tab] = await Promise.all([
      page.waitForEvent("popup"),
      page.evaluate(() => void open(location.href)),
    ]);
    await tab.locator("html[data-hydrated]").waitFor();
    tabs.push(tab);
  }
  demo.publish(VIEWS, view(investor, 47));
  for (const tab of tabs) {
    // Firefox hides the tabs at the back, and a hidden one catches up when it is shown.
    if (await tab.evaluate(() => document.hidden)) await tab.bringToFront();
    await expect(tab.locator("#live-timeline")).toContainText("47");
  }
  const streams = await Promise.all(tabs.map((tab) => tab.locator("html[data-doorbell]").count()));
  expect(streams.filter(Boolean).length).toBeLessThanOrEqual(3);
});

test("a page outlasts a buffering proxy and a lost connection, and tells them from a lost session", async ({
  demo,
  signIn,
}) => {
  const page = await signIn("agent");
  // A proxy that buffers passes on nothing of a stream.
  await page.route("**/fn/events*", () => {});
  const investor = await createLead(page, "Behind A Proxy");
  const [timeline, notice] = [page.locator("#live-timeline"), page.locator("#live-notices p:visible")];
  demo.publish(VIEWS, view(investor, 41));
  await expect(timeline).toContainText("41");
  await page.unrouteAll();
  await page.locator("html[data-doorbell]").waitFor();

  await page.context().setOffline(true);
  demo.publish(VIEWS, view(investor, 43));
  await expect(notice).toContainText("cannot be updated");
  await page.context().setOffline(false);
  await expect(timeline).toContainText("43");
  await expect(notice).toHaveCount(0);

  await page.context().clearCookies();
  demo.publish(VIEWS, view(investor, 45));
  await expect(notice).toContainText("You are signed out");
  await expect(timeline).not.toContainText("45 s");
});
