// A tap that changes the screen must not let its twin land on what comes next, unseen.
// So an invisible shield covers the spot for a moment. Taps elsewhere, and keys, go through.
const AFTER_TAP = 450; // In ms.
const AFTER_CHANGE = 250;
const shield = Object.assign(document.createElement("div"), { className: "tap-shield" });
let until = 0;
let timer;

shield.addEventListener("mousedown", (event) => event.preventDefault()); // The focus stays where it is.

function raise({ detail, clientX, clientY }, time) {
  if (!detail) return; // The click came from a key.
  Object.assign(shield.style, { left: `${clientX}px`, top: `${clientY}px` });
  document.body.append(shield);
  until = Math.max(until, performance.now() + time);
  clearTimeout(timer);
  timer = setTimeout(() => shield.remove(), until - performance.now());
}

export const shieldTap = (click) => raise(click, AFTER_TAP);

/** For when the screen changes some time after the click. */
export const shieldChange = (click) => raise(click, AFTER_CHANGE);
