// Notes the pages that the reader opens, and lists the last few on the home page and on each game's page.
addEventListener("pageshow", () => {
  const root = new URL(document.documentElement.dataset.content_root, location.href);
  const key = `arkham-recent:${root.pathname}`; // One list for each language. It is no part of the saved data.
  const { game } = document.querySelector(".sheet").dataset;
  const shelf = document.querySelector(".recent");

  function read() {
    try {
      const isPage = ([path, title]) => /^\w[\w/.-]*$/.test(path) && typeof title === "string";
      return JSON.parse(localStorage.getItem(key)).filter(isPage);
    } catch {
      return []; // There is none yet, or storage is blocked.
    }
  }

  function note() {
    const path = location.pathname.slice(root.pathname.length);
    const title = document.querySelector(".sheet h1").textContent.replace(/¶$/, "");
    const pages = [[path, title], ...read().filter(([other]) => other !== path)];
    try {
      localStorage.setItem(key, JSON.stringify(pages.slice(0, 12)));
    } catch {} // Storage is blocked or full.
  }

  function list() {
    const pages = read().filter(([path]) => path.startsWith(game));
    const links = pages.slice(0, 5).map(([path, textContent]) => {
      const className = path.split("/")[0];
      return Object.assign(document.createElement("a"), { href: new URL(path, root), textContent, className });
    });
    shelf.querySelector("p").replaceChildren(...links);
    shelf.hidden = !links.length;
  }

  if (shelf) list();
  else if (game) note();
});
