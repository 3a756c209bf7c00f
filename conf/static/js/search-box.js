// Loads the search when the reader first needs it, and keeps search.html in step with its address.
addEventListener("DOMContentLoaded", () => {
  const form = document.querySelector("form.search");
  const box = form.elements.q;
  const script = new URL("_static/js/search/results.js", form.action);
  const onSearchPage = "ownPage" in form.dataset;
  let failed = false;

  async function run(name) {
    try {
      await (await import(script))[name]();
      failed = false;
    } catch {
      failed = true;
      form.classList.add("open");
      form.querySelector(".status").textContent = form.dataset.failed;
      form.querySelector(".no-match").hidden = false;
    }
  }

  function update() {
    if (onSearchPage) history.replaceState(null, "", `?${new URLSearchParams(new FormData(form))}`);
    run("update");
  }

  box.addEventListener("focus", () => run("prepare"), { once: true });
  form.addEventListener("input", update);
  form.addEventListener("submit", (event) => {
    if (failed) return; // A browser may not retry a module until it loads a page.
    event.preventDefault();
    box.blur(); // A phone's keyboard hides the results.
    update();
  });
  document.querySelector(".search-icon").addEventListener("click", (event) => {
    event.preventDefault();
    scrollTo(0, 0);
    box.focus();
  });
  document.querySelector(".ruleset-choice")?.addEventListener("click", () => box.value && update());
  if (onSearchPage) {
    const asked = new URLSearchParams(location.search);
    box.value = asked.get("q") ?? "";
    form.elements.game.value = asked.get("game") ?? "";
  }
  // The browser fills the box in again when the reader comes back from a result.
  addEventListener("pageshow", () => box.value && run("update"));
});
