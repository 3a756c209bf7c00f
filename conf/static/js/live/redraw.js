// Updates a view, and leaves the reader where they were: same control, same place on the screen.
import morphdom from "./morphdom.js"; // The build copies it from npm's package.

const FIELDS = "select, input, textarea";
// These are never reused: a screen reader must meet them as new, and a menu must start at its top.
const ALWAYS_NEW = ".asking, [role=alert]";
const NEXT_CHOICE = ".guided :is(.asking, .ending), .now .asking, .now .ways-back";

/** What stays needs no new layout. A field may show a value that its markup does not. */
function update(view, html) {
  const fresh = document.createElement("div");
  fresh.innerHTML = html; // From the core, which escapes whatever a reader or a link gave it.
  if (fresh.querySelector("[data-lead]")) return view.replaceChildren(...fresh.childNodes); // A new screen.
  const copies = [...fresh.querySelectorAll(ALWAYS_NEW)].map((each) => each.cloneNode(true));
  morphdom(view, fresh, {
    childrenOnly: true,
    onBeforeElUpdated: (old, next) => !old.isEqualNode(next) || old.matches(FIELDS) || Boolean(old.querySelector(FIELDS)),
  });
  view.querySelectorAll(ALWAYS_NEW).forEach((each, place) => each.replaceWith(copies[place]));
}

/** A selector for the same control in the next view. An update may turn the element into another. */
function counterpart(control) {
  const key = ["name", "data-action"].find((each) => control.hasAttribute(each));
  return key && !control.closest(".asking") && `[${key}="${CSS.escape(control.getAttribute(key))}"]`;
}

export function redraw(view, html, used) {
  const control = view.contains(document.activeElement) ? document.activeElement : used;
  const present = control && view.contains(control);
  const top = present && control.getBoundingClientRect().top;
  const same = present && counterpart(control);
  const open = [...view.querySelectorAll("details[open][data-fold]")].map((each) => each.dataset.fold);
  update(view, html);
  for (const fold of view.querySelectorAll("details[data-fold]")) fold.open ||= open.includes(fold.dataset.fold);
  if (!present) return;

  const again = same && !view.querySelector("[data-lead]") && view.querySelector(same);
  if (again) {
    again.focus({ preventScroll: true });
    scrollBy(0, again.getBoundingClientRect().top - top);
    return;
  }
  const next = ["[data-lead]", ".asking", ".controls", ".ways-back"].map((each) => view.querySelector(each)).find(Boolean);
  if (!next) return;
  next.tabIndex = -1;
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: "nearest", behavior: "instant" });
  // If what has happened is too long to share the screen with the next choice, its end stays in sight.
  if (next.matches("[data-lead]")) view.querySelector(NEXT_CHOICE)?.scrollIntoView({ block: "nearest", behavior: "instant" });
}
