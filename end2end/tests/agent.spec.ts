import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { ACTIONS, VIEWS, view } from "../support/demo";
import { capture, createLead, eventually, expect, follow, press, test } from "../support/test";

for (const live of [true, false]) {
  test(`an agent sees a client's activity from Kafka, JavaScript ${live ? "on" : "off"}`, async ({
    demo,
    signIn,
  }) => {
    const page = await signIn("agent", { javaScriptEnabled: live });
    const UserId = await createLead(page, "A new client");
    await expect(page.getByText("No storefront activity yet")).toBeVisible();

    const action = (ActionType: string, more = {}) =>
      demo.publish(ACTIONS, { UserId, ActionType, OccurredAt: new Date(), ...more });
    const [repeated, first] = [randomUUID(), view(UserId, 42)];
    demo.publish(VIEWS, first, repeated);
    demo.publish(VIEWS, first, repeated);
    demo.publish(VIEWS, view(null, 1));
    demo.publish(VIEWS, view(randomUUID(), 2));
    demo.publish(VIEWS, { ...view(UserId, 3), PropertyObjectId: null });
    demo.publish(VIEWS, view(UserId, 55));
    action("Search");
    action("ApplyFilter", {
      FilterSnapshot: { City: { CityId: 77, CityName: "Москва" }, Rooms: [2], Price: { Max: 9500000.5 } },
    });
    action("AddToFavorites", { PropertyObjectId: randomUUID() });
    await eventually(page, "55 s", live);
    await eventually(page, "Added to favourites", live);

    const timeline = page.locator(".timeline");
    await expect(timeline.locator('[data-kind="eye"]')).toHaveText([/55 s/, /42 s/]);
    await expect(timeline.locator('[data-kind="filter"]')).toHaveText(/Москва.*2 rooms.*Up to 9,500,000.5/);
    await expect(timeline.locator("> li")).toHaveCount(5);
    await expect(page.locator("#live-interests")).toContainText("Москва");
  });
}

test("the timeline folds a visit, and catches up after a lost connection", async ({ demo, signIn }) => {
  const page = await signIn("agent");
  const [investor, visit] = [await createLead(page, "A returning client"), randomUUID()];
  await page.locator("html[data-hydrated]").waitFor();
  await page.context().setOffline(true);
  await expect(page.getByText("cannot be updated just now").first()).toBeVisible();
  demo.publish(VIEWS, view(investor, 30, visit));
  demo.publish(VIEWS, view(investor, 45, visit));
  await page.context().setOffline(false);

  await page.getByText("A visit with 2 views").click();
  await expect(page.locator(".timeline summary")).toContainText("1 min 15 s");
  await expect(page.locator(".views a").first()).toHaveAttribute("href", /storefront.example\/objects\//);
  await expect(page.getByText("cannot be updated just now").first()).toBeHidden();
});

test("an agent finds a lead as they would type it, and adds a note", async ({ signIn }) => {
  const page = await signIn("agent");
  await follow(page, "Leads");
  await page.getByLabel("Search", { exact: true }).fill("nguyen lan");
  await expect(page.locator("tbody tr")).toHaveCount(1);
  await follow(page, "Nguyễn Thị Lan");
  await page.locator("html[data-hydrated]").waitFor();
  const note = page.getByLabel("Note", { exact: true });
  await press(page, "Add note");
  await expect(note).toHaveAccessibleDescription(/This is required/);

  // A note that could not be sent stays where it was typed.
  await note.fill("Call back on <b>Monday</b>");
  await page.route("**/fn/add_note", (route) => route.abort(), { times: 1 });
  await press(page, "Add note");
  await expect(note).toHaveAccessibleDescription(/not/);
  await expect(note).toHaveValue("Call back on <b>Monday</b>");
  await press(page, "Add note");
  await expect(note).toHaveValue("");
  await expect(page.locator(".day .timeline").first()).toContainText("Call back on <b>Monday</b>");
});

test("an agent imports leads after a preview, and exports them", async ({ signIn }) => {
  const page = await signIn("agent");
  await follow(page, "Leads");
  await follow(page, "Import");
  const buffer = Buffer.from("Name,E-mail\nImported client,imported@mail.example\nBad address,nobody\n");
  await page
    .getByLabel("File", { exact: true })
    .setInputFiles({ name: "leads.csv", mimeType: "text/csv", buffer });
  await press(page, "Preview");
  await expect(page.getByRole("row", { name: "3 Bad address" })).toContainText("not an e-mail address");
  await expect(page.getByText("Leads to create: 1")).toBeVisible();
  await capture(page, "import-preview");
  await press(page, "Import these rows");
  await expect(page.getByText("Leads created: 1")).toBeVisible();

  await page.goto("/leads?q=imported");
  const [download] = await Promise.all([page.waitForEvent("download"), follow(page, "Export CSV")]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(
    /^\ufeffName,.*\r\nImported client,,imported@mail.example,.*\r\n$/,
  );
});

for (const live of [true, false]) {
  test(`a note outlasts the end of its session, JavaScript ${live ? "on" : "off"}`, async ({ signIn }) => {
    const page = await signIn("agent", { javaScriptEnabled: live });
    await createLead(page, "A patient client");
    if (live) await page.locator("html[data-hydrated]").waitFor();
    await page.getByLabel("Note", { exact: true }).fill("Call at five");
    await page.context().clearCookies();
    await press(page, "Add note");
    await page.locator("#field-email").fill("agent@demo.example");
    await page.locator("#field-password").fill("demo-password");
    await page.locator("#field-password").press("Enter");
    await expect(page.locator("main")).toContainText("Call at five");
    await page.getByRole("button", { name: "Send it now" }).dblclick();
    await expect(page.locator(".timeline").getByText("Call at five")).toHaveCount(1);
  });
}

test("the timeline updates under the keyboard's focus, and a question can be cancelled", async ({
  demo,
  signIn,
}) => {
  const page = await signIn("agent", { viewport: { width: 390, height: 800 } });
  const investor = await createLead(page, "A focused client");
  demo.publish(VIEWS, view(investor, 11));
  const link = page.locator('.timeline [data-kind="eye"]', { hasText: "11 s" }).getByRole("link");
  await link.focus();
  demo.publish(VIEWS, view(investor, 22));
  await expect(page.locator(".day .timeline").first()).toContainText("22 s");
  await expect(link).toBeFocused();

  await page.getByText("Expire", { exact: true }).click();
  await page.getByRole("link", { name: "Cancel" }).click();
  await expect(page.getByRole("button", { name: "Expire now" })).toBeHidden();
});
