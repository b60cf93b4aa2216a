import { VIEWS, view } from "../support/demo";
import { capture, createLead, eventually, expect, follow, press, test } from "../support/test";

for (const [live, seconds] of [
  [true, 37],
  [false, 38],
] as const) {
  test(`an admin corrects a dead letter into the feed, JavaScript ${live ? "on" : "off"}`, async ({
    demo,
    signIn,
  }) => {
    const page = await signIn("admin", { javaScriptEnabled: live });
    await page.goto("/dead-letters");
    const investor = await createLead(page, "A client with a broken record");
    await page.goto("/dead-letters");
    demo.publish(VIEWS, view(investor, -seconds));
    const cause = `DurationSeconds cannot be negative, but is -${seconds}.`;
    await eventually(page, cause, live);
    await page.getByRole("table").getByRole("link", { name: cause }).click();
    await expect(page.getByText(/Kafka, partition 0, offset \d+/)).toBeVisible();

    const payload = page.getByLabel("Payload");
    const original = await payload.inputValue();
    await payload.fill(original.replace(`: -${seconds}`, ': "long"'));
    await press(page, "Save and reprocess");
    await expect(payload).toHaveAccessibleDescription(/DurationSeconds must be a whole number/);
    await payload.fill((await payload.inputValue()).replace('"long"', `${seconds}`));
    await press(page, "Save and reprocess");

    await eventually(page, "Added to the feed", live);
    await expect(page.locator("del")).toContainText(`-${seconds}`);
    await capture(page, "dead-letter-resolved");
    await follow(page, "Open the feed of A client with a broken record");
    await expect(page.locator('[data-kind="eye"]')).toContainText(`${seconds} s`);
  });
}

test("an admin follows a bulk retry, and cancels it", async ({ demo, signIn }) => {
  const page = await signIn("admin");
  await page.goto("/dead-letters");
  const investor = await createLead(page, "A client without sessions");
  for (let count = 0; count < 100; count++) demo.publish(VIEWS, { ...view(investor, 1), SessionId: null });
  await page.goto("/dead-letters");
  const group = page.locator(".causes > li", { hasText: "SessionId is missing" });
  await expect(group.locator(".figure")).toHaveText("100");
  await group.getByText("Reprocess all").click();
  await group.getByLabel("Rate").selectOption("1 a second");
  await group.getByRole("button", { name: "Reprocess", exact: true }).click();
  await expect(page.locator("main")).toContainText(/Failed again: [2-9]/);
  await capture(page, "bulk-retry");
  await press(page, "Cancel the rest");
  await expect(page.locator("main")).toContainText("The retry of 100 dead letters has ended");
});
