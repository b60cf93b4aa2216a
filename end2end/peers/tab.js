// One page in a real browser, for the benchmarks. Further tabs are copies of all that it asks.
// It takes orders as JSON lines on standard input, and reports what it sees as JSON lines on standard output.

import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";

const [address, cookie] = process.argv.slice(2);
const report = (event) => console.log(JSON.stringify(event));
const streams = [];
const copies = [];
let streamAddress;
let otherTabs = 0;
let isCopying = false;

async function copy(request, tab) {
  await sleep((1000 * tab) / otherTabs);
  const headers = {
    cookie,
    "content-type": request.headers()["content-type"],
    "sec-fetch-site": "same-origin",
  };
  const response = await fetch(request.url(), {
    method: request.method(),
    headers,
    body: request.postData(),
  });
  if (!response.ok) throw new Error(`${response.status} ${await response.text()}`);
  await response.arrayBuffer();
}

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu", "--no-proxy-server"],
});
const page = await browser.newPage({ extraHTTPHeaders: { cookie } });
page.on("request", (request) => {
  if (request.resourceType() === "eventsource") streamAddress = request.url();
  else if (isCopying)
    copies.push(Promise.all(Array.from({ length: otherTabs }, (_, tab) => copy(request, tab))));
});
await page.goto(address);
await page.locator("html[data-hydrated]").waitFor();
report({ event: "listening", port: 0 });

await page.exposeFunction("report", report);
for await (const line of createInterface(process.stdin)) {
  const order = JSON.parse(line);
  if (order.watch) {
    await page.evaluate((text) => {
      new MutationObserver((_, observer) => {
        if (!document.body.innerHTML.includes(text)) return;
        observer.disconnect();
        globalThis.report({ event: "shown", at: Date.now() });
      }).observe(document.body, { childList: true, subtree: true });
    }, order.watch);
  }
  otherTabs = order.tabs ? order.tabs - 1 : otherTabs;
  while (streamAddress && streams.length < otherTabs)
    streams.push(await fetch(streamAddress, { headers: { cookie } }));
  if (streams.some((stream) => stream.status !== 200)) throw new Error("A stream was refused");
  isCopying = order.copy ?? false;
  if (!isCopying) await Promise.all(copies.splice(0));
  report({ event: "obeyed" });
}
await browser.close();
process.exit();
