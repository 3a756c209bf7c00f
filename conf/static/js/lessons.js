// A lesson's predictions, and the progress shown on a course's index.
import { pace } from "./lessons/prediction.js";
import { progressOf } from "./lessons/progress.js";

const holder = document.querySelector("[data-course]");
const progress = progressOf(holder?.dataset.course);

function showCourse() {
  const { solved, fault } = progress.read();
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
  for (const each of ["blocked", "unreadable"]) part(each).hidden = fault !== each;
}

if (holder?.matches(".course")) {
  holder.querySelector(".forget").addEventListener("click", () => {
    progress.forget();
    showCourse();
    holder.querySelector(".start").focus();
  });
  addEventListener("pageshow", showCourse); // The back button does not run the script again.
  showCourse();
}

for (const prediction of document.querySelectorAll(".prediction")) {
  const id = prediction.parentElement.id.replace("scenario-", "");
  pace(prediction, () => progress.solve(id));
}
