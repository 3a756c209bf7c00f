// A change of language keeps the reader's place, any live situation, and what was typed in the search box.
// Without this, the page alone is kept.
{
  const QUERY = "arkham-rules.query";
  const READING_LINE = 120; // Just below the header, where a link puts its target.
  const form = document.querySelector("form.search");
  const menu = document.querySelector(".language-menu");

  /** The anchor in the address while its start is on screen, or else the last one that was scrolled past. */
  function place() {
    if (form.classList.contains("open") && form.getBoundingClientRect().bottom > READING_LINE) return "";
    const top = (element) => element.getBoundingClientRect().top;
    const target = document.querySelector(":target");
    if (target && top(target) >= 0 && top(target) < innerHeight) return location.hash;
    const anchors = document.querySelectorAll(".sheet [id]:not(:is(svg, .search, .live-view, details:not([open])) *)");
    const isPassed = (each) => each.offsetHeight && top(each) <= READING_LINE && !each.matches(".scenario:has(> .example:not([open]))");
    const passed = [...anchors].findLast(isPassed);
    return passed && scrollY ? `#${passed.id}` : "";
  }

  function aim() {
    const kept = { hash: place(), search: location.search };
    for (const link of document.querySelectorAll(".languages a")) Object.assign(link, kept);
  }

  // A link may also be opened in a new tab, with no click.
  for (const links of document.querySelectorAll(".languages")) {
    for (const event of ["pointerdown", "focusin", "click"]) links.addEventListener(event, aim);
  }

  addEventListener("click", ({ target }) => {
    if (menu && !menu.contains(target)) menu.open = false;
    const link = target.closest(".languages a");
    if (!link) return;
    try {
      localStorage.setItem("arkham-rules.language", link.hreflang); // The root page goes by it.
      sessionStorage.setItem(QUERY, JSON.stringify([link.pathname, form.elements.q.value, form.elements.game.value]));
    } catch {} // Storage is blocked.
  });
  menu?.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    menu.open = false;
    menu.firstElementChild.focus();
  });

  try {
    const [path, typed, game] = JSON.parse(sessionStorage.getItem(QUERY)) ?? [];
    sessionStorage.removeItem(QUERY);
    if (path === location.pathname) [form.elements.q.value, form.elements.game.value] = [typed, game];
  } catch {} // Storage is blocked.
}
