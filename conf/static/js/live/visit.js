// What belongs to this entry of the tab's history, and so outlives a reload or Back. Each part is by id.
//   own     { state, seen }: the reader's state where the device does not keep it
//   linked  the state that came from a share link, with the taps on it since
//   undo    what can be brought back: a tool's last taps, an erased course, or discarded edits
import { writeLink } from "./link.js";

const AFTER_PAINT = 50; // In ms. Changing the history is slow, so the result goes first.
let address;
let timer;

export const visit = history.state ?? { own: {}, linked: {}, undo: {} };

export function keepVisit() {
  clearTimeout(timer);
  timer = setTimeout(() => {
    history.replaceState(visit, "", address);
    address = undefined;
    dispatchEvent(new Event("addresschange"));
  }, AFTER_PAINT);
}

/** Makes the address a share link for this state. With no state, it only points at the example. */
export function showInAddress(id, state) {
  address = writeLink(id, state);
  if (!state) address.search = "";
  keepVisit();
}

export const isInAddress = (id) => new URL(address ?? location).searchParams.get("try")?.split(".")[1] === id;
