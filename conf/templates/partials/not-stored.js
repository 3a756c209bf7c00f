// The page that stands in for one that is neither stored nor within reach. It needs no other file.
const NOT_STORED = {{ not_stored() }};
const MOST_LISTED = 20;

/** In one language: the same page and the home page, or else the pages of a copy that was cut short. */
async function offers(top, language, path) {
  const scope = `${top}${language}/`;
  const [pages, [copy]] = await Promise.all([storedPages(scope), copiesOf(scope)]);
  const others = copy && (await isWhole(scope, copy)) ? ["index.html"] : pages.slice(0, MOST_LISTED);
  const names = [...new Set([...spellingsOf(path), ...others])].filter((name) => pages.includes(name));
  const links = names.map(async (name) => {
    const [, title = ""] = /<title>([^<]*)/.exec(await (await stored(scope, name)).text()) ?? [];
    return `<a class="choice" href="${keyOf(scope, name)}" lang="${language}">
      <strong>${title.replace(/ - Arkham Rules$/, "")}</strong> ${NOT_STORED.words[language].name}</a>`;
  });
  return (await Promise.all(links)).join("");
}

async function notStored(top, language, path) {
  const words = NOT_STORED.words[language];
  const languages = new Set([language, ...Object.keys(NOT_STORED.words)]);
  const links = (await Promise.all([...languages].map((each) => offers(top, each, path)))).join("");
  const page = `<!doctype html>
    <html lang="${language}">
    <meta name="viewport" content="width=device-width,initial-scale=1">
    <meta name="color-scheme" content="light dark">
    <title>${words.title} - Arkham Rules</title>
    <style>${NOT_STORED.style}</style>
    <main id="not-stored">
      <h1>${words.title}</h1>
      <p>${words.why}</p>
      <p><a href="">${words.again}</a></p>
      ${links && `<p>${words.instead}</p>${links}`}
    </main>`;
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'",
  };
  return new Response(page, { headers });
}
