// Unfolds the example that the address points to.
function openTarget() {
  document.querySelector(".scenario:target > details.example")?.setAttribute("open", "");
}

addEventListener("hashchange", openTarget);
addEventListener("load", openTarget);
