// Replaces the content of a live part without taking anything from its reader.
const FOCUSABLE = "a[href], button, summary, input:not([type=hidden]), [tabindex]";

/** An update would take away what is typed, a ticked box, an open question or selected text.
 * @param {HTMLElement} part */
export function isInUse(part) {
  const selection = getSelection();
  const hasSelection = selection && !selection.isCollapsed && part.contains(selection.anchorNode);
  const isTypedIn = [...part.querySelectorAll("input")].some(
    (field) => field.type === "text" && field.value !== field.defaultValue,
  );
  const busy = "select:focus, .tick :checked, .confirm[open], .unfolds[open], [aria-busy=true]";
  return hasSelection || isTypedIn || part.querySelector(busy) !== null;
}

/** What the reader has unfolded stays unfolded, and the keyboard and a thread keep their places.
 * @param {HTMLElement} part @param {string} html */
export function replaceContent(part, html) {
  const unfolded = [...part.querySelectorAll("details[open][id]")].map((details) => details.id);
  const scrolled = part.querySelector(".thread")?.scrollTop ?? 0;
  const focused = part.contains(document.activeElement) ? document.activeElement : null;
  const around = focused?.parentElement?.closest("[id]");
  const place = [...(around?.querySelectorAll(FOCUSABLE) ?? [])].indexOf(focused);
  part.innerHTML = html;
  for (const id of unfolded) document.getElementById(id)?.setAttribute("open", "");
  part.querySelector(".thread")?.scrollTo(0, scrolled);
  if (around)
    document.getElementById(around.id)?.querySelectorAll(FOCUSABLE)[place]?.focus({ preventScroll: true });
}
