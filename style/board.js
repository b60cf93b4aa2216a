// Moves a card by dragging it, or with the arrow keys. Either fills in the card's own form and sends it.

const board = /** @type {HTMLElement} */ (document.getElementById("board"));
/** @type {HTMLElement | null} */
let dragged = null;

/** @param {Event} event @param {string} selector @returns {HTMLElement | null} */
function around(event, selector) {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

/** @param {HTMLElement} card @param {HTMLElement | null} column */
function move(card, column) {
  const form = card.querySelector("form");
  if (!form || !column || column.contains(card)) return;
  form.elements.stage.value = column.dataset.stage;
  if (column.dataset.stage !== "lost") return form.requestSubmit();
  form.closest("details")?.setAttribute("open", "");
  form.elements.reason.focus();
}

/** @param {HTMLElement | null} column */
function markTarget(column) {
  for (const each of board.children) each.classList.toggle("target", each === column);
}

// Text in an open form must stay selectable, so a card is draggable only from outside it.
board.addEventListener("pointerdown", (event) => {
  const card = around(event, "[data-row]");
  if (card) card.draggable = !around(event, "form");
});
board.addEventListener("dragstart", (event) => {
  dragged = around(event, "[data-row]");
  event.dataTransfer?.setData("text/plain", "");
});
board.addEventListener("dragover", (event) => {
  if (!dragged) return;
  event.preventDefault();
  markTarget(around(event, "[data-stage]"));
});
board.addEventListener("drop", (event) => {
  event.preventDefault();
  markTarget(null);
  if (dragged) move(dragged, around(event, "[data-stage]"));
});
board.addEventListener("dragend", () => {
  dragged = null;
  markTarget(null);
});
board.addEventListener("keydown", (event) => {
  const card = around(event, "[data-row]");
  const side = { ArrowLeft: "previousElementSibling", ArrowRight: "nextElementSibling" }[event.key];
  if (!card || !side || !event.shiftKey || around(event, "form")) return;
  event.preventDefault();
  move(card, card.closest("[data-stage]")?.[side]);
});
