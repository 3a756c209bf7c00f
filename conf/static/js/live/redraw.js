// Replaces a view, and leaves the reader where they were: same control, same place on the screen.

function counterpart(view, control) {
  const [name, action] = [control.getAttribute("name"), control.dataset.action];
  const again = [...view.querySelectorAll(name ? "[name]" : "[data-action]")].find((each) =>
    name ? each.getAttribute("name") === name : each.dataset.action === action,
  );
  return control.closest(".asking") ? null : again;
}

export function redraw(view, html, used) {
  const control = view.contains(document.activeElement) ? document.activeElement : used;
  const present = control && view.contains(control);
  const top = present && control.getBoundingClientRect().top;
  const open = [...view.querySelectorAll("details[open][data-fold]")].map((each) => each.dataset.fold);
  view.innerHTML = html; // From the core, which escapes whatever a reader or a link gave it.
  for (const fold of view.querySelectorAll("details[data-fold]")) fold.open ||= open.includes(fold.dataset.fold);
  if (!present) return;

  const again = !view.querySelector("[data-lead]") && counterpart(view, control);
  if (again) {
    again.focus({ preventScroll: true });
    scrollBy(0, again.getBoundingClientRect().top - top);
    return;
  }
  const next = ["[data-lead]", ".asking", ".controls", ".ways-back"].map((each) => view.querySelector(each)).find(Boolean);
  if (!next) return;
  next.tabIndex = -1;
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: "nearest" });
}
