// Unfolds the example or the ruling that the address points to. Without this, page.css shows it.
function openTarget() {
  const target = document.querySelector(":target");
  if (!target) return;
  target.querySelector(":scope > details:is(.example, .proof)")?.setAttribute("open", "");
  for (let fold = target; (fold = fold.parentElement.closest("details:not([open])")); ) {
    fold.open = true;
    target.scrollIntoView();
  }
}

addEventListener("hashchange", openTarget);
addEventListener("load", openTarget);
