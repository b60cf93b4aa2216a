// Makes plain forms quicker. Every one of them works without this.
//
// A form with `data-in-place="ID"` is sent without leaving the page, and that element is renewed from the answer.
// A form with `data-filters="ID"` renews that element as it is filled in; with no id, it loads the page.

import { dropDraftThatWasSent, startAgain } from "./composer.js";
import { forgetDrafts, restoreDrafts } from "./drafts.js";
import { keepSecrets } from "./secrets.js";

const TYPING_PAUSE_MS = 250;
const TOAST_MS = 4000;
const toast = /** @type {HTMLElement} */ (document.getElementById("toast"));

/** What each form first sent without getting a reply. @type {WeakMap<HTMLFormElement, string>} */
const unanswered = new WeakMap();

restoreDrafts();
dropDraftThatWasSent();
keepSecrets(() => say(toast.dataset.notSent));

/** @param {string} text */
function say(text) {
  const line = Object.assign(document.createElement("p"), { textContent: text });
  toast.replaceChildren(line);
  setTimeout(() => line.remove(), TOAST_MS);
}

/** @param {Response} response */
async function pageOf(response) {
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} [button] */
function fieldsOf(form, button) {
  return new URLSearchParams(/** @type {any} */ (new FormData(form, button)));
}

/** @param {HTMLFormElement} form @param {string[]} reasons */
function showRefusal(form, reasons) {
  const list = Object.assign(document.createElement("ul"), { className: "faults", role: "alert" });
  list.append(...reasons.map((textContent) => Object.assign(document.createElement("li"), { textContent })));
  form.querySelector(":scope > .faults")?.remove();
  if (form.id === "composer") form.querySelector(".work")?.before(list);
  else form.append(list);
  form.closest("details")?.setAttribute("open", "");
  list.scrollIntoView({ block: "nearest" });
}

/** Other rows keep what is being typed in them, and the keyboard keeps its place.
 * @param {HTMLElement} part @param {HTMLElement} renewed @param {HTMLFormElement} form */
function renew(part, renewed, form) {
  const rows = () => [...part.querySelectorAll("[data-row]")];
  const own = form.closest("[data-row]");
  const place = rows().indexOf(own);
  const inUse = rows().filter((row) => row !== own && row.querySelector("details[open]"));
  part.replaceChildren(...renewed.childNodes);
  Object.assign(part.dataset, renewed.dataset);
  for (const row of inUse) {
    const newer = document.getElementById(row.id);
    // A colleague may have taken it off the list.
    if (newer) newer.replaceWith(row);
    else (rows()[0]?.parentElement ?? part).prepend(row);
  }
  const next = document.getElementById(own?.id ?? "") ?? rows()[place] ?? rows().at(-1);
  next?.querySelector("a")?.focus();
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} button */
async function sendInPlace(form, button) {
  const id = form.dataset.inPlace ?? "";
  const body = fieldsOf(form, button);
  // Its key makes a second try safe. With other words it is another form, which must say that it mends the first.
  if (unanswered.has(form) && unanswered.get(form) !== String(body)) body.set("retry", "true");
  const response = await fetch(form.action, { method: "POST", body });
  // The server has kept the form, and offers it again after the sign-in.
  if (new URL(response.url).pathname === "/sign-in") return location.assign(response.url);
  const page = await pageOf(response);
  const [part, renewed] = [document.getElementById(id), page.getElementById(id)];
  if (response.ok && part && renewed) {
    forgetDrafts(form);
    renew(part, renewed, form);
    if (form.id === "composer") startAgain(form, page, body.get("message"));
    say(page.querySelector("main > .notice")?.textContent ?? "");
  } else {
    const reasons = [...page.querySelectorAll(".faults li")].map((reason) => reason.textContent);
    showRefusal(form, reasons.length > 0 ? reasons : [toast.dataset.notSent]);
    // The reader has now been told of a colleague's change, or of quiet hours, so sending it again goes through.
    for (const field of response.status === 409 ? form.querySelectorAll("[data-follows-conflict]") : []) {
      field.value = page.querySelector(`[data-follows-conflict][name="${field.name}"]`)?.value ?? field.value;
    }
  }
}

document.addEventListener("submit", async (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.dataset.inPlace) return forgetDrafts(form);
  event.preventDefault();
  if (form.ariaBusy === "true") return;
  form.ariaBusy = "true";
  await sendInPlace(form, event.submitter).catch(() => {
    showRefusal(form, [toast.dataset.notSent]);
    unanswered.set(form, unanswered.get(form) ?? String(fieldsOf(form, event.submitter)));
  });
  form.ariaBusy = "false";
});

/** @type {AbortController | undefined} */
let latestFilter;

/** @param {HTMLFormElement} form @param {AbortSignal} signal */
async function applyFilter(form, signal) {
  const id = form.dataset.filters ?? "";
  if (!id) return form.requestSubmit();
  const filled = [...fieldsOf(form)].filter(([, value]) => value !== "");
  const address = `${form.getAttribute("action")}?${new URLSearchParams(filled)}`;
  const response = await fetch(address, { signal });
  if (response.redirected) return location.assign(response.url);
  const page = await pageOf(response);
  const renewed = page.getElementById(id);
  if (!response.ok || !renewed) return say(page.querySelector(".faults li")?.textContent ?? "");
  document.getElementById(id)?.replaceChildren(...renewed.childNodes);
  history.replaceState(null, "", address);
}

document.addEventListener("input", (event) => {
  const form = /** @type {HTMLElement} */ (event.target).closest("form[data-filters]");
  if (!(form instanceof HTMLFormElement)) return;
  latestFilter?.abort();
  latestFilter = new AbortController();
  const { signal } = latestFilter;
  const apply = () => applyFilter(form, signal).catch(() => signal.aborted || say(toast.dataset.notSent));
  setTimeout(
    () => signal.aborted || apply(),
    event.target instanceof HTMLSelectElement ? 0 : TYPING_PAUSE_MS,
  );
});

// Whoever comes back from a call finds the form for its outcome open.
document.addEventListener("click", (event) => {
  const link = /** @type {HTMLElement} */ (event.target).closest('.work > a[href]:not([href^="/"])');
  const form = link?.parentElement?.querySelector('form[action$="/contacts"]');
  if (!link || !(form instanceof HTMLFormElement)) return;
  form.elements.channel.value = { "tel:": "call", "https:": "whatsapp", "mailto:": "email" }[link.protocol];
  form.closest("details")?.setAttribute("open", "");
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  const unfolded = /** @type {HTMLElement} */ (event.target).closest(".unfolds[open]");
  closeQuestion(unfolded ?? document.querySelector(".confirm[open]"), event);
});

/** @param {Element | null | undefined} question @param {Event} event */
function closeQuestion(question, event) {
  if (!question) return;
  event.preventDefault();
  question.removeAttribute("open");
  question.querySelector("summary")?.focus();
}

// Without JavaScript this link loads the page again, which closes the question too.
document.addEventListener("click", (event) => {
  closeQuestion(
    /** @type {HTMLElement} */ (event.target).closest("[data-cancels]")?.closest("details"),
    event,
  );
});
