import { VIEWS, view } from "../support/demo";
import { createLead, eventually, expect, follow, press, test } from "../support/test";

for (const [live, seconds] of [[true, 37], [false, 38]] as const) {
  test(`an admin corrects a dead letter into the feed, JavaScript ${live ? "on" : "off"}`, async ({ demo, signIn }) => {
    const page = await signIn("admin", { javaScriptEnabled: live });
    const investor = await createLead(page, "A client with a broken record");
    await follow(page, "Dead letters");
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
    await follow(page, "Open the feed of A client with a broken record");
    await expect(page.locator('[data-kind="eye"]')).toContainText(`${seconds} s`);
  });
}
