import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { startEmpty } from "../support/demo";
import { capture, expect, follow, press, test } from "../support/test";

test("an operator sets an empty installation up, and sends a test SMS", async ({ page }) => {
  const received: unknown[] = [];
  const gateway = createServer(async (request, response) => {
    if (request.method === "POST") received.push(await json(request));
    response.setHeader("content-type", "application/json").end("{}");
  });
  await once(gateway.listen(0, "127.0.0.1"), "listening");
  const installation = await startEmpty();
  try {
    await page.goto(installation.link);
    await page.getByLabel("Company’s name").fill("Acme");
    await page.getByLabel("Country", { exact: true }).fill("la");
    await page.getByLabel("Name", { exact: true }).fill("The Operator");
    await page.getByLabel("mail").fill("operator@acme.example");
    await page.getByLabel("password").fill("a long enough password");
    await page.getByLabel("SMS campaigns").uncheck();
    await capture(page, "first-run");
    await press(page, "Set up and sign in");
    await expect(page.getByRole("heading", { name: "Getting started" })).toBeVisible();
    await expect(page.locator(".sidebar")).not.toContainText("Campaigns");
    await capture(page, "checklist");

    await follow(page, "Start");
    await follow(page, "Add: HTTP gateway");
    await page.getByLabel("Address").fill("http://127.0.0.1:1/sms");
    await page.getByLabel("Shared secret").fill("a shared secret");
    await press(page, "Test");
    await expect(page.locator("#test-outcome")).toContainText("It cannot be reached");
    await capture(page, "connection-test");

    // The secret outlasts the tests, though no page ever holds it.
    await page.getByLabel("Address").fill(`http://127.0.0.1:${(gateway.address() as AddressInfo).port}/sms`);
    await press(page, "Test");
    await expect(page.locator("#test-outcome")).toContainText("It answers");
    await page.getByRole("button", { name: "Save" }).dblclick();
    await page.getByLabel("Your mobile number").fill("020 9123 4567");
    await page.getByRole("button", { name: "Send it" }).dblclick();
    await expect(page.locator("main")).toContainText(/Test SMS to .*Sent/);
    expect(received).toHaveLength(1);
    await capture(page, "gateway-tested");

    await follow(page, "Connections");
    await expect(page.locator(".rows > li")).toHaveCount(1);
    await expect(page.locator("main")).toContainText("Next step: Invite your colleagues");
    await page.goto(installation.link);
    await expect(page.locator("main")).toContainText("This link is used");
  } finally {
    await installation.stop();
    gateway.close();
  }
});
