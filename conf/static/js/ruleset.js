// Asks once which core set the reader owns, and puts that ruleset first.
// Other scripts read `document.documentElement.dataset.chosenRuleset`, which "neither" leaves unset, and hear `rulesetchange`.
addEventListener("DOMContentLoaded", () => {
  const KEY = "arkham-rules.ruleset";
  const panel = document.querySelector(".ruleset-choice");
  const buttons = [...panel.querySelectorAll("button")];
  const why = panel.querySelector(".why");
  let shown;

  function show(answer) {
    if (!buttons.some((button) => button.value === answer)) return;
    shown = answer;
    const ruleset = answer === "neither" ? "classic" : answer;
    if (answer === ruleset) document.documentElement.dataset.chosenRuleset = ruleset;
    else delete document.documentElement.dataset.chosenRuleset;
    why.hidden = true;
    for (const button of buttons) button.setAttribute("aria-pressed", button.value === answer);
    // An example that has been used is busy or no longer busy, and keeps its own ruleset.
    for (const menu of document.querySelectorAll("[data-follows-ruleset]:not([aria-busy]) [name=ruleset]")) {
      menu.value = JSON.stringify(ruleset);
    }
    const paired = new Set();
    for (const block of document.querySelectorAll("[data-ruleset]")) {
      const next = block.nextElementSibling;
      const other = next?.dataset.ruleset;
      if (paired.has(block) || !other || other === block.dataset.ruleset) continue;
      paired.add(next);
      if (other === ruleset) block.before(next);
    }
  }

  function stored() {
    try {
      return buttons.find((button) => button.value === localStorage.getItem(KEY))?.value;
    } catch {} // Storage is blocked, so an answer holds for this page only.
  }

  const announce = (ruleset) => dispatchEvent(new CustomEvent("rulesetchange", { detail: ruleset }));

  function catchUp() {
    if (stored() && stored() !== shown) announce(stored());
  }

  show(stored());
  for (const button of buttons) {
    button.addEventListener("click", () => {
      try {
        localStorage.setItem(KEY, button.value);
      } catch {}
      announce(button.value);
      why.hidden = button.value !== "neither";
    });
  }
  addEventListener("rulesetchange", ({ detail }) => show(detail));
  // Another tab may change the answer, also while this page waits behind the Back button.
  addEventListener("storage", catchUp);
  addEventListener("pageshow", catchUp);
});
