// What a tool says and offers when what it shows is not being saved as the reader's own.
import { button, buttons, words } from "./notice.js";

/** `entries` are the `Stored` ones that cannot be read. `then` gets the click that has erased them. */
export function offerToErase(notice, entries, then) {
  const erase = button(words.erase, (click) => {
    if (!confirm(words.sure)) return;
    for (const each of entries) each.replace(null);
    then(click);
  });
  notice.fault(words.unreadable, buttons(erase));
}

/** For the top of a tool that shows a link. Each function gets its button's click. */
export function linkBanner(adopt, leave) {
  const banner = Object.assign(document.createElement("div"), { className: "live-origin" });
  banner.append(words.linked, buttons(button(words.adopt, adopt), button(words.leave, leave)));
  return banner;
}
