// A lesson's predictions, and the progress shown on a course's index.
import { shieldTap } from "./double-tap.js";
import { pace } from "./lessons/prediction.js";
import { progressOf } from "./lessons/progress.js";

const holder = document.querySelector("[data-course]");
const progress = progressOf(holder?.dataset.course);

function showCourse() {
  const { solved, fault, erased } = progress.read();
  const part = (name) => holder.querySelector(`.${name}`);
  let next;
  let begun = false;
  for (const lesson of holder.querySelectorAll("[data-predictions]")) {
    const ids = lesson.dataset.predictions.split(" ");
    const count = ids.filter((id) => solved.includes(id)).length;
    const done = count === ids.length;
    const score = done ? `✓ ${holder.dataset.done}` : `${count} / ${ids.length}`;
    lesson.querySelector(".score").textContent = count ? score : "";
    lesson.classList.toggle("done", done);
    begun ||= count > 0;
    if (!done) next ??= lesson.querySelector("a").href;
  }
  if (next) part("resume").href = next;
  part("start").hidden = begun;
  part("resume").hidden = !begun || !next;
  part("finished").hidden = Boolean(next);
  part("forget").hidden = !begun && fault !== "unreadable";
  part("bring-back").hidden = !erased;
  for (const each of ["blocked", "unreadable"]) part(each).hidden = fault !== each;
}

if (holder?.matches(".course")) {
  for (const [name, change] of [["forget", progress.forget], ["bring-back", progress.bringBack]]) {
    holder.querySelector(`.${name}`).addEventListener("click", (click) => {
      shieldTap(click);
      change();
      showCourse();
      holder.querySelector(".onward:not([hidden])").focus();
    });
  }
  // The back button does not run the script again, and a lesson may be open in another tab.
  for (const event of ["pageshow", "storage"]) addEventListener(event, showCourse);
  showCourse();
}

const predictions = [...document.querySelectorAll(".prediction")];
const idOf = (prediction) => prediction.parentElement.id.replace("scenario-", "");

function showSolved() {
  const { solved } = progress.read();
  for (const prediction of predictions) prediction.querySelector(".solved").hidden = !solved.includes(idOf(prediction));
}

for (const prediction of predictions) {
  pace(prediction, () => {
    progress.solve(idOf(prediction));
    prediction.querySelector(".solved").hidden = false; // Even if storage is blocked.
  });
}
if (predictions.length) {
  for (const event of ["pageshow", "storage"]) addEventListener(event, showSolved);
  showSolved();
}
