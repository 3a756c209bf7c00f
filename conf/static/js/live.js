// Wakes a live example or tool when the reader first touches it. Until then nothing is fetched.
{
  const script = new URL("live/widget.js", document.currentScript.src);
  let module;

  async function wake(element, method, ...given) {
    try {
      module ??= await import(script);
    } catch {
      element.querySelector(".live-notice").textContent = document.querySelector("#live-words").dataset.failed;
      return;
    }
    module.widgetOf(element)[method](...given);
  }

  function saved(element) {
    try {
      return "remembered" in element.dataset && localStorage.getItem(`arkham-rules.${element.dataset.tool}`);
    } catch {
      return null; // Storage is blocked.
    }
  }

  addEventListener("change", ({ target }) => {
    const element = target.closest(".live");
    if (element && target.name) wake(element, "change", target);
  });
  addEventListener("click", ({ target }) => {
    const control = target.closest(".live [data-action]");
    if (control) wake(control.closest(".live"), "press", control);
  });
  addEventListener("DOMContentLoaded", () => {
    const link = new URLSearchParams(location.search).get("try");
    const all = [...document.querySelectorAll(".live")];
    const holders = all.map((each) => each.closest("[id]"));
    const named = holders.findIndex((each) => link?.split(".")[1] === each.id || `#${each.id}` === location.hash);
    const linked = link !== null && all[Math.max(named, 0)];
    if (linked) wake(linked, "openLink", link);
    for (const element of all) {
      if (element !== linked && saved(element)) wake(element, "resume", saved(element));
    }
  });
}
