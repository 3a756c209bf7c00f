// Keeps the anchor, and any live situation, when the reader changes language. Without this, the page alone is kept.
function keepAnchor() {
  for (const link of document.querySelectorAll(".languages a")) {
    link.hash = location.hash;
    link.search = location.search;
  }
}

addEventListener("hashchange", keepAnchor);
addEventListener("addresschange", keepAnchor);
keepAnchor();

// The root page goes by the reader's last choice.
addEventListener("click", (event) => {
  const language = event.target.closest(".languages a")?.hreflang;
  try {
    if (language) localStorage.setItem("arkham-rules.language", language);
  } catch {} // Storage is blocked.
});
