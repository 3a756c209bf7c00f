// Reads a control that the core has drawn: the action that it stands for, and whether it may be repeated.
import { ticked } from "./ticking.js";

function gathered(control, dice) {
  const values = [...control.closest("fieldset").querySelectorAll("select")].map((each) => JSON.parse(each.value));
  return dice ? values : values[0];
}

export function actionOfField(field) {
  return { set: { [field.name]: field.type === "checkbox" ? field.checked : JSON.parse(field.value) } };
}

export function actionOfButton(button) {
  const action = JSON.parse(button.dataset.action);
  if (action.ticked) return { answer: [action.ticked, ticked(button)] };
  return action.gather ? { answer: [action.gather, gathered(button, action.dice)] } : action;
}

/** Quick taps on a "+" or on a map all count. Any other button leads on to something that must be seen first. */
export function repeats(button, action) {
  if (button.closest("svg, [data-repeats]")) return true;
  return Boolean(action.set) && !action.forget && !button.closest(".asking");
}
