import { readFileSync } from "node:fs";
import { capture, eventually, expect, follow, press, test } from "../support/test";

test("an agent is told of a known person while typing, and merges the two leads", async ({ signIn }) => {
  const page = await signIn("agent");
  for (const [name, phone] of [
    ["Dala Vongsa", "020 5540 1301"],
    ["D. Vongsa", "020 5540 1302"],
  ]) {
    await page.goto("/leads/new");
    await page.locator("html[data-hydrated]").waitFor();
    await page.getByLabel("Name").fill(name);
    await page.getByLabel("Phone").fill(phone);
    await page.getByLabel("E-mail").fill("dala@mail.example");
    if (name === "D. Vongsa") {
      await expect(page.locator(".known")).toContainText("Dala Vongsa: Same e-mail address");
      await capture(page, "lead-known");
    }
    await press(page, "Save");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
  }
  await follow(page, "Compare and merge");
  await page.getByRole("radio", { name: "Dala Vongsa" }).check();
  await page.getByRole("button", { name: "Merge these leads" }).dblclick();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Dala Vongsa");
  await expect(page.locator(".facts", { hasText: "Before merging" })).toContainText("401 301");
  await capture(page, "lead-merged");
});

test("an admin maps a file's columns, then exports and erases its person", async ({ signIn }) => {
  const page = await signIn("admin", { javaScriptEnabled: false });
  await page.goto("/leads/import");
  const buffer = Buffer.from("Wer,Wo,Rufnummer\nOudom Kittirath,Luang Prabang,020 5540 1303\n");
  await page
    .getByLabel("File", { exact: true })
    .setInputFiles({ name: "fair.csv", mimeType: "text/csv", buffer });
  await press(page, "Preview");
  await eventually(page, "Columns that are not used: Wer, Wo.", false);
  await page.getByLabel("What the column Wer becomes").selectOption("Full name");
  await page.getByLabel("What the column Wo becomes").selectOption("Tags");
  await press(page, "Preview again");
  await eventually(page, "Leads to create: 1", false);
  await capture(page, "import-columns");
  await press(page, "Import these rows");
  await eventually(page, "Leads created: 1", false);
  await follow(page, "Show its leads");
  await expect(page.getByRole("row", { name: "Oudom Kittirath" })).toContainText("Luang Prabang");

  await page.getByText("Administration").click();
  await follow(page, "Privacy");
  await page.getByLabel("Phone").fill("020 5540 1303");
  await page.getByLabel("Phone").press("Enter");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export JSON")]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8")).leads[0].name).toBe("Oudom Kittirath");
  await page.getByText("Erase the person", { exact: true }).click();
  await press(page, "Erase for good");
  await expect(page.getByRole("status")).toHaveText("The person is erased.");
  await page.goto("/leads?status=all&q=oudom");
  await expect(page.locator(".empty")).toBeVisible();
});
