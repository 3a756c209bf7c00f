// Applies the reader's light or dark choice before the page is drawn.
try {
  document.body.dataset.theme = localStorage.getItem("theme") || "auto";
} catch {
  document.body.dataset.theme = "auto"; // Storage is blocked.
}
