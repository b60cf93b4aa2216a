import type { Page } from "@playwright/test";
import { capture, eventually, expect, follow, press, test } from "../support/test";

const DAYS = ["D0", "D3", "D5"];

async function write(page: Page, name: string): Promise<void> {
  await page.goto("/campaigns/new");
  await page.getByLabel("Name").fill(name);
  for (const day of DAYS) await page.getByLabel(`${day} message`).fill(`${name}: ${day}`);
}

for (const [live, prefix] of [
  [true, "020 9111 11"],
  [false, "020 9222 22"],
] as const) {
  test(`a campaign goes from the editor to handsets, JavaScript ${live ? "on" : "off"}`, async ({
    signIn,
  }) => {
    const page = await signIn("marketer", { javaScriptEnabled: live });
    await write(page, "Care");
    await page.getByLabel("Send from").fill("");
    await page.getByLabel("Send until").fill("");
    await press(page, "Save");
    await press(page, "Ask for approval");
    await expect(page.getByText("Another marketer or an admin has to approve")).toBeVisible();
    const campaign = new URL(page.url()).pathname;

    const second = await signIn("second-marketer", { javaScriptEnabled: live });
    await second.goto(campaign);
    await expect(second.getByText("messages may arrive at night")).toBeVisible();
    await press(second, "Approve revision 1");

    // In the demo's OCS, a number ending in 01 logs in after one SMS, 10 after two, and 19 never.
    const buyers = ["01", "10", "19"].map((ending) => prefix + ending);
    await page.goto(campaign);
    await follow(page, "Upload sales");
    const buffer = Buffer.from(
      `\ufeffShop;isdn\r\n${[...buyers, buyers[0], "none"].map((isdn) => `A;${isdn}\r\n`).join("")}`,
    );
    await page
      .getByLabel("File", { exact: true })
      .setInputFiles({ name: "sales.csv", mimeType: "text/csv", buffer });
    await press(page, "Preview");
    await eventually(page, "Not a mobile number of this country", live);
    await capture(page, "cohort-preview");
    await press(page, "Start sending to 3 buyers");
    await eventually(page, "3 sent", live);
    for (let day = 0; day < 5; day++) await press(page, "Move the clock a day");
    const runs = page.locator("tbody tr").last().locator("a[href^='/runs/']");
    await eventually(page, ["3 sent", "2 sent", "1 sent"], live, runs);
    await expect(runs).toHaveText(["3 sent", "2 sent", "1 sent"]);

    await follow(page, "Handset");
    for (const [index, buyer] of buyers.entries()) {
      await page.getByLabel("Number", { exact: true }).fill(buyer);
      await press(page, "Show");
      await expect(page.locator(".bubble")).toHaveText(
        DAYS.slice(0, index + 1).map((day) => `Care: ${day} Reply STOP to opt out`),
      );
    }

    await page.goto(`${campaign}/edit`);
    await page.getByLabel("D5 message").fill("Other words");
    await press(page, "Save");
    await expect(page.locator('#campaign-messages [data-code="CAM2_TEMPLATE_LOCKED"]')).toBeVisible();
  });
}

// The editor offers no way to break most rules, so its hidden fields are changed as a stale or foreign form would.
const BROKEN: [code: string, field: string, value: string, shownAt: string][] = [
  ["CAM2_TYPE_NOT_FROM_EVENT", "type", "ONE_TIME", "#campaign-kind"],
  ["CAM2_AB_TESTING_NOT_ALLOWED", "abTesting", "true", "#campaign-kind"],
  ["CAM2_CHAIN_COUNT", "chain", "1", "#campaign-messages"],
  ["CAM2_ACTION_COUNT", "chain", "1", "#campaign-messages"],
  ["CAM2_DAY_MISSING", "day", "D0", "#campaign-messages"],
  ["CAM2_DAY_DUPLICATED", "day", "D0", "#message-0-2-notes"],
  ["CAM2_DAY_UNKNOWN", "day", "D7", "#message-0-2-notes"],
  ["CAM2_ACTION_NOT_SMS", "channel", "EMAIL", "#message-0-2-notes"],
  ["SMS_CONTENT_INVALID", "content", " ", "#message-0-2-notes"],
  ["ONLINE_PURCHASE_DAY_NOT_ALLOWED", "eventCampaignType", "", "#message-0-2-notes"],
];

test("the server shows each broken rule at its field, and keeps what was typed", async ({ signIn }) => {
  const page = await signIn("marketer");
  for (const [code, field, value, shownAt] of BROKEN) {
    await write(page, "Broken");
    await page
      .locator(`form [name="${field}"]`)
      .last()
      .evaluate((input: HTMLInputElement, typed) => {
        input.value = typed;
      }, value);
    await press(page, "Save");
    await expect(page.locator(`${shownAt} [data-code="${code}"]`).first()).toBeVisible();
    await expect(page.locator("#message-0-1")).toHaveValue("Broken: D3");
  }
});

test("the editor counts parts as the marketer types", async ({ signIn }) => {
  const page = await signIn("marketer");
  await page.goto("/campaigns/new");
  await page.getByLabel("D0 message").fill(`${"a".repeat(70)}’`);
  const handset = page.locator(".handset").first();
  await expect(handset).toContainText(/UCS-2 · Characters: 93 · Parts: 2 · 500 LAK.*needed for: ’/);
  await press(page, "Use plain characters");
  await expect(handset).toContainText("GSM-7 · Characters: 93 · Parts: 1 · 250 LAK");
  await expect(page.getByLabel("D0 message")).toHaveValue(/a'$/);
});

test("a one-time SMS skips a handset that replied STOP, and a look-up says so", async ({ signIn }) => {
  const page = await signIn("marketer");
  await page.goto("/handset?number=02093333301");
  await page.getByLabel("Reply").fill("STOP");
  await press(page, "Reply");
  await page.goto("/campaigns");
  await follow(page, "New one-time SMS");
  await page.getByLabel("Name").fill("Open day");
  await page.locator("#message-0-0").fill("Come on Saturday, {{name|friend}}");
  await page.getByLabel("Send from").fill("");
  await page.getByLabel("Send until").fill("");
  await press(page, "Save and send a test");
  await eventually(page, /The last test: (Sent|Delivered): 1/, true);
  await follow(page, "Upload the list");
  const buffer = Buffer.from("Phone,Name\n02093333301,Keo\n02093333302,Noy\n");
  await page
    .getByLabel("File", { exact: true })
    .setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer });
  await press(page, "Preview");
  await eventually(page, "Come on Saturday, Noy", true);
  await press(page, "Use this list");
  await eventually(page, "What would be sent", true);
  await press(page, "Ask for approval");

  const second = await signIn("second-marketer");
  await second.goto(page.url());
  await capture(second, "one-time-approval");
  await second.getByText("Approve revision 1", { exact: true }).click();
  await expect(second.getByText("Up to 2 people will get this message.")).toBeVisible();
  await press(second, "Yes, do it");
  await eventually(second, "1 sent", true);
  await follow(second, "Numbers");
  await second.getByLabel("Number", { exact: true }).fill("020 9333 3301");
  await press(second, "Look up");
  await expect(second.locator("main")).toContainText(/Opted out by a reply.*Open day.*Skipped\s*Opted out/s);
  await capture(second, "look-up");
});
