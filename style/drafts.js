// Keeps what is typed in a form with `data-draft` for as long as the tab lives, because a phone may load
// the page again after a call.

const KEPT = "form[data-draft] :is(textarea, [name=sendAt])";

/** A form's key starts with its user's id, so that the tab's next user is not shown the draft.
 * @param {HTMLTextAreaElement | HTMLInputElement} field */
function keyOf(field) {
  return `draft ${field.form?.elements.once.value.split(".")[0]} ${field.id}`;
}

export function restoreDrafts() {
  for (const field of document.querySelectorAll(KEPT)) {
    const draft = sessionStorage.getItem(keyOf(field));
    if (!draft) continue;
    field.value = draft;
    field.closest("details")?.setAttribute("open", "");
  }
}

/** @param {HTMLFormElement} form */
export function forgetDrafts(form) {
  if (form.getAttribute("action") === "/sign-out") sessionStorage.clear();
  for (const field of form.querySelectorAll(KEPT)) sessionStorage.removeItem(keyOf(field));
}

document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLElement && target.matches(KEPT))
    sessionStorage.setItem(keyOf(target), target.value);
});
