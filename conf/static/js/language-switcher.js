// Keeps the anchor when the reader changes language. Without this, the page alone is kept.
function keepAnchor() {
  for (const link of document.querySelectorAll(".languages a")) {
    link.hash = location.hash;
  }
}

addEventListener("hashchange", keepAnchor);
keepAnchor();
