// Keeps each live part of a page fresh: when its doorbell rings, or else by polling.
import { listen } from "./doorbell.js";
import { isInUse, replaceContent } from "./renew.js";

/** It covers a ring that was lost, and keeps "5 minutes ago" true. */
const SLOW_POLL_MS = 120_000;
/** The least time between two fetches of a part. `many` stands for a flood that names no lead. */
const PAUSE_AFTER_RING_MS = { many: 3000, today: 1000, interests: 1000 };
const USUAL_PAUSE_MS = 150;
const RETRY_MS = 3000;
const WAIT_WHILE_IN_USE_MS = 500;
const REPLY_TIMEOUT_MS = 20_000;

let isDoorbellHeard = false;

class Part {
  askedAt = Date.now();
  dueAt = Number.POSITIVE_INFINITY;
  timer = 0;
  isAsking = false;
  /** Why it is not fresh. @type {string | undefined} */
  trouble;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.kinds = element.dataset.rungBy?.split(" ") ?? [];
    this.planPoll();
  }

  /** @param {number} pauseMs since it last asked */
  plan(pauseMs) {
    if (this.askedAt + pauseMs >= this.dueAt) return;
    this.dueAt = this.askedAt + pauseMs;
    this.wait(this.dueAt - Date.now());
  }

  planPoll() {
    const isRung = isDoorbellHeard && this.kinds.length > 0;
    this.plan(isRung ? SLOW_POLL_MS : Number(this.element.dataset.pollSeconds) * 1000);
  }

  /** @param {number} ms */
  wait(ms) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.update(), ms);
  }

  async update() {
    if (this.isAsking || isInUse(this.element))
      return this.wait(this.isAsking ? USUAL_PAUSE_MS : WAIT_WHILE_IN_USE_MS);
    this.dueAt = Number.POSITIVE_INFINITY;
    if (document.hidden) return;
    this.askedAt = Date.now();
    this.isAsking = true;
    this.trouble = await this.fetch().catch(() => "stale");
    this.isAsking = false;
    showTrouble();
    if (this.trouble === "stale") this.plan(RETRY_MS);
    else if (this.trouble) this.plan(SLOW_POLL_MS);
    else this.planPoll();
  }

  /** @returns {Promise<string | undefined>} the trouble, if any */
  async fetch() {
    const { part, version = "" } = this.element.dataset;
    const response = await fetch("/fn/refresh", {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: `{"part": ${part}, "shown": ${JSON.stringify(version)}}`,
      signal: AbortSignal.timeout(REPLY_TIMEOUT_MS),
    });
    if (!response.ok) return { 401: "signed-out", 403: "gone", 404: "gone" }[response.status] ?? "stale";
    const fragment = await response.json();
    // A form may have renewed it meanwhile, with something newer.
    if (fragment && (isInUse(this.element) || this.element.dataset.version !== version)) {
      this.plan(USUAL_PAUSE_MS);
    } else if (fragment) {
      replaceContent(this.element, fragment.html);
      this.element.dataset.version = fragment.version;
    }
  }
}

const parts = [...document.querySelectorAll("[data-part]")].map((element) => new Part(element));

function showTrouble() {
  const worst = ["signed-out", "gone", "stale"].find((trouble) =>
    parts.some((part) => part.trouble === trouble),
  );
  for (const notice of document.querySelectorAll("#live-notices > p"))
    notice.hidden = notice.dataset.for !== worst;
}

function catchUp() {
  for (const part of parts) part.plan(USUAL_PAUSE_MS);
}

/** @param {string[]} kinds */
function ring(kinds) {
  for (const part of parts) {
    for (const kind of kinds.filter((kind) => part.kinds.includes(kind)))
      part.plan(PAUSE_AFTER_RING_MS[kind] ?? USUAL_PAUSE_MS);
  }
}

const lead = document.querySelector("[data-lead]")?.dataset.lead;
listen(`/fn/events${lead ? `?lead=${lead}` : ""}`, ring, (isHeard) => {
  isDoorbellHeard = isHeard;
  document.documentElement.toggleAttribute("data-doorbell", isHeard);
  // Something may have changed while nobody was listening.
  if (isHeard) catchUp();
  for (const part of parts) part.planPoll();
});
document.addEventListener("visibilitychange", catchUp);
// Someone may have signed in again in another window.
addEventListener("focus", () => parts.some((part) => part.trouble) && catchUp());
