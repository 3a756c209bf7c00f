// Wakes a live example or tool when the reader touches it, or has something of their own to see in it.
// Until then nothing is fetched. This runs in the page's head, to hide such a view before it is painted.
{
  const script = new URL("live/widget.js", document.currentScript.src);
  const { stray } = document.currentScript.dataset;
  const [PREFIX, TABLE, RULESET, CARRIED] = ["", "table", "ruleset", "visit"].map((name) => `arkham-rules.${name}`);
  const all = () => [...document.querySelectorAll(".live:has(> .live-view)")];
  const idOf = (element) => element.closest("[id]").id;
  let module;

  async function wake(element, method, ...given) {
    try {
      module ??= await import(script);
    } catch {
      const { failed, unopened } = document.querySelector("#live-words").dataset;
      const notice = element.querySelector(".live-notice");
      notice.textContent = "awaited" in element.dataset ? unopened : failed;
      notice.classList.add("fault");
      return;
    }
    module.widgetOf(element)[method](...given);
  }

  function stored(key) {
    try {
      return localStorage.getItem(key);
    } catch {
      return null; // Storage is blocked.
    }
  }

  // The visit (see live/visit.js) goes along to another language, and to an anchor in the page.
  try {
    const carried = JSON.parse(sessionStorage.getItem(CARRIED));
    sessionStorage.removeItem(CARRIED);
    if (carried?.path === location.pathname) history.replaceState(carried.visit, "");
  } catch {} // Storage is blocked.
  let visit = history.state;
  addEventListener("addresschange", () => (visit = history.state));
  addEventListener("hashchange", () => visit && history.replaceState(visit, ""));
  addEventListener("click", ({ target }) => {
    const path = target.closest(".languages a")?.pathname;
    try {
      if (path) sessionStorage.setItem(CARRIED, JSON.stringify({ path, visit }));
    } catch {} // The address still holds the example that was last touched.
  });

  // Once there is a visit, the address only repeats a part of it.
  const link = visit ? null : new URLSearchParams(location.search).get("try");
  const isNamed = (element) => link !== null && link.split(".")[1] === idOf(element);
  const isAimedAt = (element) => link !== null && `#${idOf(element)}` === location.hash;

  function hasOwn(element) {
    const { tool, facts } = element.dataset;
    if (visit?.own[idOf(element)] || visit?.linked[idOf(element)] || (tool && stored(PREFIX + tool))) return true;
    try {
      const table = JSON.parse(stored(TABLE)).facts;
      return facts.split(" ").some((name) => name in table);
    } catch {
      return false; // The tool has no facts, or the device has none.
    }
  }

  function hideAwaited() {
    for (const element of document.querySelectorAll(".live:is([data-tool], [data-scenario]):not([data-awaited])")) {
      if (isNamed(element) || isAimedAt(element) || hasOwn(element)) element.dataset.awaited = "";
    }
  }

  /** Something that these tools show may have changed elsewhere. */
  function refresh(concerned) {
    for (const element of all().filter((each) => each.dataset.tool && concerned(each))) {
      const awake = element.hasAttribute("aria-busy");
      if (!awake && !hasOwn(element)) continue;
      if (!awake) element.dataset.awaited = "";
      wake(element, "refresh");
    }
  }

  const parsing = new MutationObserver(hideAwaited);
  parsing.observe(document.documentElement, { childList: true, subtree: true });
  addEventListener("DOMContentLoaded", () => {
    parsing.disconnect();
    hideAwaited();
    const linked = all().find(isNamed) ?? all().find(isAimedAt);
    for (const element of all()) {
      if (element === linked) wake(element, "openLink", link);
      else if (hasOwn(element)) wake(element, "resume");
      else delete element.dataset.awaited;
    }
    if (link !== null && !linked) {
      const notice = { className: "live-notice fault", role: "alert", textContent: stray };
      document.querySelector(".sheet").append(Object.assign(document.createElement("div"), notice));
    }
  });

  addEventListener("change", ({ target }) => {
    const element = target.closest(".live");
    if (element && target.name) wake(element, "change", target);
  });
  addEventListener("click", (click) => {
    const control = click.target.closest(".live [data-action]");
    if (control) wake(control.closest(".live"), "press", control, click);
  });
  addEventListener("storage", ({ key }) =>
    refresh((each) => [null, TABLE, RULESET, PREFIX + each.dataset.tool].includes(key)),
  );
  addEventListener("pageshow", ({ persisted }) => persisted && refresh(() => true));
  addEventListener("rulesetchange", () => refresh(() => true));
  addEventListener("factschange", ({ target }) => refresh((each) => each !== target));
}
