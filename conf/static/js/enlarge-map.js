// Shows one neighbourhood of a board, enlarged, with the map's key under it.
function viewOfMap(map, box) {
  const copy = map.cloneNode(true);
  copy.setAttribute("viewBox", box);
  return copy;
}

function enlargeNeighbourhood(neighbourhood) {
  const map = neighbourhood.closest("svg");
  const counterpart = (selector, each, from, to) => to.querySelectorAll(selector)[[...from.querySelectorAll(selector)].indexOf(each)];
  const lens = neighbourhood.querySelector(".lens");
  const large = viewOfMap(map, neighbourhood.dataset.zoom);
  counterpart("[data-zoom]", neighbourhood, map, large).classList.add("chosen");
  const key = viewOfMap(map, map.dataset.key);
  key.ariaHidden = true; // The first copy holds the description.

  const dialog = Object.assign(document.createElement("dialog"), { className: "enlarged board-game", ariaLabel: lens.ariaLabel });
  const back = Object.assign(document.createElement("button"), { textContent: map.dataset.close });
  const title = Object.assign(document.createElement("h2"), { textContent: neighbourhood.dataset.name });
  dialog.append(title, large, ...(key.viewBox.baseVal.height ? [key] : []), back);
  dialog.addEventListener("close", () => dialog.remove());
  dialog.addEventListener("click", (click) => {
    click.stopPropagation();
    dialog.close();
    // In a sandbox, a tap on an enlarged place is a tap on the place itself.
    const place = click.target.closest("[data-action]");
    if (place) counterpart("[data-action]", place, large, map).dispatchEvent(new MouseEvent("click", { bubbles: true }));
  });
  document.body.append(dialog);
  dialog.showModal();
}

document.addEventListener("click", ({ target }) => {
  const neighbourhood = target.closest("[data-zoom]");
  if (neighbourhood && !target.closest("[data-action]")) enlargeNeighbourhood(neighbourhood);
});

document.addEventListener("keydown", (event) => {
  if (!event.target.matches(".lens") || !["Enter", " "].includes(event.key)) return;
  event.preventDefault();
  enlargeNeighbourhood(event.target.closest("[data-zoom]"));
});
