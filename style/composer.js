// What the form for a message needs beside being sent in place.

/** The count and the draft follow an `input` event.
 * @param {HTMLTextAreaElement} field */
function announce(field) {
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Makes it ready for the next message, with the key of the page that was sent in answer.
 * @param {HTMLFormElement} form @param {Document} page */
export function startAgain(form, page) {
  const fresh = /** @type {HTMLFormElement} */ (page.getElementById(form.id));
  // A text is a contact, which changes the lead's reasons.
  const work = page.getElementById("work");
  if (work) document.querySelector("#work:not(:has(details[open]))")?.replaceWith(work);
  for (const name of ["message", "sendAt", "warnedOf", "once"])
    form.elements[name].value = fresh.elements[name].value;
  for (const faults of form.querySelectorAll(".faults")) faults.remove();
  for (const field of form.querySelectorAll("[aria-invalid]")) field.removeAttribute("aria-invalid");
  form.querySelector("details")?.removeAttribute("open");
  announce(form.elements.message);
  form.elements.message.focus();
}

document.addEventListener("click", (event) => {
  const button = /** @type {HTMLElement} */ (event.target).closest('button[name="insert"]');
  if (!(button instanceof HTMLButtonElement)) return;
  event.preventDefault();
  const field = button.form?.elements.message;
  const gap = /\S$/.test(field.value.slice(0, field.selectionStart)) ? " " : "";
  field.setRangeText(gap + button.value, field.selectionStart, field.selectionEnd, "end");
  announce(field);
  field.focus();
});

// A time that is folded away must not delay the message.
document.addEventListener(
  "toggle",
  ({ target }) => {
    if (target instanceof HTMLDetailsElement && target.matches(".later:not([open])"))
      target.querySelector("input").value = "";
  },
  { capture: true },
);
