import { capture, eventually, expect, follow, press, retype, test } from "../support/test";

for (const live of [true, false]) {
  test(`a journey goes from an example to a handset, JavaScript ${live ? "on" : "off"}`, async ({
    signIn,
  }) => {
    const page = await signIn("marketer", { javaScriptEnabled: live });
    await page.goto("/campaigns");
    await follow(page, "New journey");
    await follow(page, "Welcome");
    await page.getByLabel("Name", { exact: true }).fill(`Greeting ${live}`);
    await page.getByLabel("Event’s name").first().fill(`joined ${live}`);
    await retype(page.getByLabel("Holdout (%)"), "0");
    await page.getByLabel("Send from").fill("");
    await page.getByLabel("Send until").fill("");

    const [first, second] = [page.locator("#step-0"), page.locator("#step-1")];
    await first.getByLabel("Text", { exact: true }).fill("Glad you came");
    if (live) await expect(first.locator(".bubble")).toContainText("Glad you came");
    await first.getByRole("button", { name: "Add a translation" }).click();
    await first.getByLabel("Language").fill("pt");
    await first.getByLabel("Translation").fill("Bem-vindo");
    await retype(second.getByLabel("Hours after entry"), "0");
    await press(page, "Save");
    await expect(second.locator('[data-code="WAITS_OUT_OF_ORDER"]')).toBeVisible();
    await capture(page, "journey-refused");
    await retype(second.getByLabel("Hours after entry"), "72");
    await press(page, "Save");
    await press(page, "Ask for approval");

    const approver = await signIn("second-marketer", { javaScriptEnabled: live });
    await approver.goto(page.url());
    await expect(approver.locator("main")).toContainText(/Glad you came.*Bem-vindo/s);
    await capture(approver, "journey-approval");
    await press(approver, "Approve revision 1");
    await press(approver, "Fire the trigger");
    await eventually(approver, "Glad you came", live, approver.locator(".bubble").first());
  });
}

test("the demo's journey says what it caused", async ({ signIn }) => {
  const page = await signIn("marketer");
  await page.goto("/campaigns");
  await follow(page, "Abandoned basket");
  await expect(
    page.getByText(/This journey caused about \d+ extra conversions \(between \d+ and \d+\), at about/),
  ).toBeVisible();
  await capture(page, "journey-results");
});

test("a report prints without the menu", async ({ browserName, signIn }) => {
  test.skip(browserName === "firefox", "Firefox cannot be told to use the styles for print");
  const page = await signIn("marketer");
  await page.goto("/campaigns");
  await follow(page, "Abandoned basket");
  await follow(page, "Open the report");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".sidebar")).toBeHidden();
  await expect(page.getByRole("row", { name: /last call/ })).toBeVisible();
  await capture(page, "report-printed");
});
