// Asks once which core set the reader owns, and puts that ruleset first.
// Other scripts read `document.documentElement.dataset.chosenRuleset`.
addEventListener("DOMContentLoaded", () => {
  const KEY = "arkham-rules.ruleset";
  const panel = document.querySelector(".ruleset-choice");
  const buttons = [...panel.querySelectorAll("button")];

  function show(ruleset) {
    if (!buttons.some((button) => button.value === ruleset)) return;
    document.documentElement.dataset.chosenRuleset = ruleset;
    for (const button of buttons) button.setAttribute("aria-pressed", button.value === ruleset);
    // An example that has been used is busy or no longer busy, and keeps its own ruleset.
    for (const menu of document.querySelectorAll("[data-follows-ruleset]:not([aria-busy]) [name=ruleset]")) {
      menu.value = JSON.stringify(ruleset);
    }
    for (const block of document.querySelectorAll("[data-ruleset]")) {
      const before = block.previousElementSibling;
      const other = before?.dataset.ruleset;
      if (block.dataset.ruleset === ruleset && other && other !== ruleset) before.before(block);
    }
  }

  // Where storage is blocked, the answer holds for this page only.
  try {
    show(localStorage.getItem(KEY));
  } catch {}
  for (const button of buttons) {
    button.addEventListener("click", () => {
      show(button.value);
      try {
        localStorage.setItem(KEY, button.value);
      } catch {}
    });
  }
  panel.hidden = false;
});
