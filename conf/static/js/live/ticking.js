// Reads a choice of several things. Its boxes and numbers are the browser's own until it is confirmed.

/** A name for each ticked box, and for each point that a taker is given. */
export function ticked(button) {
  return [...button.closest(".ticking").querySelectorAll("[data-piece]")].flatMap((field) => {
    const count = Number(field.type === "checkbox" ? field.checked : field.value);
    return Array(count).fill(JSON.parse(field.dataset.piece));
  });
}
