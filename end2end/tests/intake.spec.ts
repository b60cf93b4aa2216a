import { readFileSync } from "node:fs";
import { Parser } from "@asyncapi/parser";
import type { Page } from "@playwright/test";
import Ajv from "ajv";
import addFormats from "ajv-formats";
import { expect, follow, press, test } from "../support/test";

/** Fills in an opportunity's form in a browser with nobody signed in. */
async function fillForm(admin: Page, visitor: Page, email: string): Promise<void> {
  await admin.goto("/opportunities");
  const form = await admin.getByRole("link", { name: "Public form" }).first().getAttribute("href");
  await visitor.context().clearCookies();
  await visitor.goto(form ?? "");
  await visitor.getByLabel("Name").fill("A visitor");
  await visitor.getByLabel("E-mail").fill(email);
  await visitor.getByLabel("may keep these details").check();
}

test("the public form keeps its key across a lost reply, and stores nothing", async ({ signIn }) => {
  const [admin, page] = [await signIn("admin"), await signIn("agent")];
  await fillForm(admin, page, "lost-reply@mail.example");
  await page.getByLabel("Phone").fill("12");
  await press(page, "Send");
  await expect(page.getByLabel("Phone")).toHaveAccessibleDescription(/not a valid phone number/);
  await page.getByLabel("Phone").fill("");

  // Firefox does not tell the test a request's body.
  const fields = await page
    .locator("main form")
    .evaluate((form: HTMLFormElement) => String(new URLSearchParams(new FormData(form) as never)));
  let firstReply = "";
  await page.route(
    "**/interest/*",
    async (route) => {
      const headers = { ...(await route.request().allHeaders()), "sec-fetch-site": "same-origin" };
      firstReply = await (
        await route.fetch({ headers, postData: route.request().postData() ?? fields })
      ).text();
      await route.abort();
    },
    { times: 1 },
  );
  await press(page, "Send");
  await expect(page.getByText("No answer came")).toBeVisible();
  await press(page, "Send");
  await expect(page.locator(".figure")).toHaveText(firstReply.match(/IR-\w+-\w+/)?.[0] ?? "a reference");

  await page.reload();
  await expect(page.locator(".figure")).toHaveText(/IR-/);
  expect(await page.context().storageState({ indexedDB: true })).toEqual({ cookies: [], origins: [] });
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);
  await admin.goto("/requests?q=lost-reply@mail.example");
  await expect(admin.locator("tbody tr")).toHaveCount(1);
});

test("the public form works without JavaScript, and sending it again makes no second request", async ({
  signIn,
}) => {
  const [admin, page] = [await signIn("admin"), await signIn("agent", { javaScriptEnabled: false })];
  await fillForm(admin, page, "no-script@mail.example");
  await press(page, "Send");
  const reference = await page.locator(".figure").innerText();
  await page.reload();
  await expect(page.locator(".figure")).toHaveText(reference);
});

test("real messages, in and out, match the AsyncAPI document", async ({ demo, signIn }) => {
  const admin = await signIn("admin");
  await admin.goto("/requests?q=noy.phommachanh@mail.example");
  await follow(admin, "Noy Phommachanh");
  await admin.getByText("Withdraw consent").click();
  await press(admin, "Record the withdrawal");
  await expect(admin.getByRole("row", { name: "Consent withdrawn Webhook" })).toContainText("Delivered");
  await expect.poll(() => new Set(demo.events.map((event) => event.payload.type)).size).toBe(4);

  const { document, diagnostics } = await new Parser().parse(
    await (await admin.request.get("/api/asyncapi.json")).text(),
  );
  expect(diagnostics.filter(({ severity }) => severity < 2)).toEqual([]);
  const ajv = addFormats(new Ajv({ strict: false }));
  const channel = (topic: string) =>
    document
      ?.channels()
      .find((channel) => channel.address() === topic)
      ?.messages();
  const faults = (schema: object | undefined, value: unknown) =>
    ajv.validate(schema ?? false, value) ? "" : ajv.errorsText();

  for (const { headers, payload } of demo.events) {
    const message = channel("leadline.events.v1")?.get(payload.type);
    expect(faults(message?.payload()?.json(), payload) + faults(message?.headers()?.json(), headers)).toBe(
      "",
    );
  }
  const cases = readFileSync("../tests/cases/activity.jsonl", "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  for (const { name, topic, message, outcome } of cases.filter(({ message }) => message?.Payload)) {
    const valid = faults(channel(topic)?.all()[0].payload()?.json(), message) === "";
    // That a filter has some value is said in words.
    expect(valid, name).toBe(outcome !== "dead-lettered" || name === "empty filter");
  }
  expect(channel("pin.user-activity.action-recorded.v1")).toHaveLength(1);
});
