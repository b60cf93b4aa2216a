// The outbox benchmark's baseline: graphile-worker, with its batching on, making the same signed POST.

import { createHmac } from "node:crypto";
import { Agent, request } from "node:http";
import { createInterface } from "node:readline";
import { Logger, run, runMigrations } from "graphile-worker";

const [connectionString, url, secret] = process.argv.slice(2);
const key = Buffer.from(secret.replace("whsec_", ""), "base64");
const agent = new Agent({ keepAlive: true });
const logger = new Logger(() => () => {});

function post(event) {
  const [body, at] = [JSON.stringify(event), Math.floor(Date.now() / 1000)];
  const signature = createHmac("sha256", key).update(`${event.eventId}.${at}.${body}`).digest("base64");
  const headers = {
    "content-type": "application/json",
    "webhook-id": event.eventId,
    "webhook-timestamp": at,
    "webhook-signature": `v1,${signature}`,
  };
  return new Promise((resolve, reject) => {
    const onReply = (reply) => reply.resume().on("end", reply.statusCode < 300 ? resolve : reject);
    request(url, { method: "POST", headers, agent }, onReply).on("error", reject).end(body);
  });
}

await runMigrations({ connectionString, logger });
console.log(JSON.stringify({ event: "listening", port: 0 }));
for await (const _ of createInterface(process.stdin)) {
  const worker = {
    concurrentJobs: 64,
    maxPoolSize: 16,
    localQueue: { size: 500 },
    completeJobBatchDelay: 0,
    failJobBatchDelay: 0,
  };
  await run({ connectionString, logger, taskList: { post }, preset: { worker } });
  console.log(JSON.stringify({ event: "obeyed" }));
}
process.exit();
