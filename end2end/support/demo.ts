// The real binary as `./x run` starts it, with a Kafka broker beside it.

import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface, type Interface } from "node:readline";

export const VIEWS = "pin.user-activity.property-object-view-ended.v1";
export const ACTIONS = "pin.user-activity.action-tracked.v1";

export interface Demo {
  url: string;
  /** What Leadline has published to Kafka. */
  events: { headers: object; payload: { type: string } }[];
  /** Puts a record on Kafka, as the storefront would. */
  publish(topic: string, payload: object, messageId?: string): void;
  addAdminOfEmptyTenant(email: string): void;
  stop(): Promise<void>;
}

/** The program, the address that it prints, and its further lines. */
async function start(
  variable: string,
  args: string[],
  env: object,
  addressLine = / is at (\S+)/,
): Promise<[ChildProcess, string, Interface]> {
  const program = process.env[variable];
  if (!program) throw new Error("Run the browser tests with ./x e2e");
  const child = spawn(program, args, {
    env: { ...process.env, DATABASE_URL: "", NO_PROXY: "127.0.0.1", ...env },
    stdio: ["pipe", "pipe", "inherit"],
  });
  const lines = createInterface(child.stdout);
  return new Promise((resolve, reject) => {
    child.on("exit", () => reject(new Error(`${program} ended before it was ready`)));
    lines.on("line", (line) => {
      const address = line.match(addressLine)?.[1];
      if (address) resolve([child, address, lines]);
    });
  });
}

export async function startDemo(): Promise<Demo> {
  const folder = await mkdtemp(join(tmpdir(), "leadline-e2e-"));
  const [broker, brokers, published] = await start("BROKER_BIN", [], {});
  const events: Demo["events"] = [];
  published.on("line", (line) => events.push(JSON.parse(line)));
  const [leadline, url] = await start("LEADLINE_BIN", ["up", "--demo", "--data-dir", folder], {
    LEADLINE_LISTEN: "127.0.0.1:0",
    LEADLINE_KAFKA__BROKERS: brokers,
    LEADLINE_KAFKA__EVENTS_TOPIC: "leadline.events.v1",
    RUST_LOG: "error",
  });
  return {
    url,
    events,
    publish(topic, payload, messageId = randomUUID()) {
      const message = { MessageId: messageId, CreatedAt: new Date(), ContractVersion: 1, Payload: payload };
      broker.stdin?.write(`${topic} ${JSON.stringify(message)}\n`);
    },
    addAdminOfEmptyTenant(email) {
      const user = ["user", "add", "--tenant", "empty", "--role", "admin", "--email", email];
      const env = { ...process.env, DATABASE_URL: "", LEADLINE_TENANTS__EMPTY__COUNTRY: "LA" };
      execFileSync(process.env.LEADLINE_BIN ?? "", [...user, "--data-dir", folder], {
        env,
        input: "demo-password",
        stdio: "pipe",
      });
    },
    async stop() {
      leadline.kill("SIGINT");
      await once(leadline, "exit");
      broker.stdin?.end();
      await rm(folder, { recursive: true });
    },
  };
}

/** An installation with no user yet, and the link that sets it up. */
export async function startEmpty(): Promise<{ link: string; stop(): Promise<void> }> {
  const folder = await mkdtemp(join(tmpdir(), "leadline-e2e-"));
  const env = { LEADLINE_LISTEN: "127.0.0.1:0", LEADLINE_ALLOWED_NETWORKS: "127.0.0.0/8", RUST_LOG: "error" };
  const [leadline, link] = await start(
    "LEADLINE_BIN",
    ["up", "--data-dir", folder],
    env,
    /(\S+\/setup\/\S+)/,
  );
  return {
    link,
    async stop() {
      leadline.kill("SIGINT");
      await once(leadline, "exit");
      await rm(folder, { recursive: true });
    },
  };
}

export function view(investor: string | null, seconds: number, session: string = randomUUID()): object {
  return {
    UserId: investor,
    PropertyObjectId: randomUUID(),
    DurationSeconds: seconds,
    SessionId: session,
    ViewedAt: new Date(),
  };
}
