// Paces one prediction: an answer first, then the run, one step a tap.
import { shieldTap } from "../double-tap.js";

export function pace(prediction, onSolved) {
  const answers = [...prediction.querySelectorAll(".answer")];
  const walk = prediction.querySelector(".walk");
  const buttons = walk.querySelector(".pace");
  let shown = 1;

  // What differs between the card game's rulesets is there once for each.
  function own(parent, selector) {
    const ruleset = document.documentElement.dataset.chosenRuleset ?? "classic";
    return [...parent.querySelectorAll(selector)].filter(
      (each) => (each.closest("[data-under]")?.dataset.under ?? ruleset) === ruleset,
    );
  }

  const isRight = (answer) => own(answer, ".mark.right").length > 0;

  function draw() {
    const steps = own(walk, ".steps > li");
    // Even a run of one step waits for a tap, or a wrong answer would solve the question.
    const ended = shown >= Math.max(steps.length, 2);
    steps.forEach((step, number) => (step.hidden = number >= shown));
    for (const end of [...own(walk, ".ending"), walk.querySelector(".python")]) end.hidden = !ended;
    buttons.hidden = ended;
    walk.hidden = !answers.some((answer) => answer.dataset.tried);
    // Whoever has seen the whole run is told the answer.
    const right = answers.find(isRight);
    if (ended && !walk.hidden && !right.dataset.tried) right.open = true;
    for (const answer of answers.filter((each) => each.dataset.tried)) {
      answer.dataset.tried = isRight(answer) ? "right" : "wrong";
      if (isRight(answer)) onSolved();
    }
  }

  function reveal(count, click) {
    const next = own(walk, ".steps > li")[shown] ?? own(walk, ".ending")[0];
    shown = count;
    draw();
    next.tabIndex = -1;
    if (buttons.hidden) next.focus();
    else buttons.scrollIntoView({ block: "nearest" });
    // Quick taps on "Next step" all count, for as long as it stays under the finger.
    if (document.elementFromPoint(click.clientX, click.clientY) !== click.target) shieldTap(click);
  }

  for (const answer of answers) {
    answer.querySelector("summary").addEventListener("click", shieldTap);
    answer.addEventListener("toggle", () => {
      if (answer.open) answer.dataset.tried = "yes";
      draw();
    });
  }
  prediction.classList.add("paced");
  walk.open = true;
  walk.setAttribute("aria-live", "polite");
  buttons.querySelector(".one-step").addEventListener("click", (click) => reveal(shown + 1, click));
  buttons.querySelector(".all-steps").addEventListener("click", (click) => reveal(Infinity, click));
  new MutationObserver(draw).observe(document.documentElement, {
    attributeFilter: ["data-chosen-ruleset"],
  });
  draw();
}
