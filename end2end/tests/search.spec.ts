import { capture, expect, test } from "../support/test";

test("the keyboard searches from any page, and a failure can be tried again", async ({ signIn }) => {
  const page = await signIn("admin");
  await page.waitForLoadState();
  await page.keyboard.press("/");
  await page.keyboard.type("khamla");
  const search = page.getByRole("dialog", { name: "Search" });
  await expect(search.getByRole("link").first()).toContainText("Khamla");
  await capture(page, "search");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Khamla");

  await page.waitForLoadState();
  await page.route("**/search?*", (route) => route.abort());
  await page.keyboard.press("Control+k");
  await page.keyboard.type("dead let");
  await expect(search).toContainText("no answer");
  await page.unrouteAll();
  await page.keyboard.press("Enter");
  await page.waitForURL("**/dead-letters");

  await page.waitForLoadState();
  await page.keyboard.press("/");
  await page.keyboard.type("audit");
  await expect(search.getByRole("link").first()).toContainText("Audit log");
  await page.keyboard.press("ArrowDown");
  await expect(search.getByRole("link").first()).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(search).toHaveCount(0);
  await page.getByRole("searchbox").pressSequentially("a/b");
  await expect(page.getByRole("searchbox")).toHaveValue("a/b");
});

test("an admin's side bar folds, and keeps the group of the page open", async ({ signIn }) => {
  const page = await signIn("admin");
  const menu = page.getByRole("navigation", { name: "Sections" });
  await expect(menu.getByRole("link", { name: "Users" })).toBeHidden();
  await menu.getByText("Administration").click();
  await menu.getByRole("link", { name: "Users" }).click();
  await expect(menu.getByRole("link", { name: "Users" })).toHaveAttribute("aria-current", "page");
  await expect(menu.getByRole("link", { name: "Outbox" })).toBeHidden();

  await page.setViewportSize({ width: 390, height: 800 });
  await menu.getByRole("link", { name: "Outbox" }).click();
  await page.waitForURL("**/outbox");
});
