// On the root page: goes to the language that the reader last chose, or else to the browser's.
// With none of ours, the page stays and offers all three.
{
  const offered = [...document.querySelectorAll("[hreflang]")].map((link) => link.hreflang);
  const wanted = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  try {
    wanted.unshift(localStorage.getItem("arkham-rules.language"));
  } catch {} // Storage is blocked.
  const language = wanted.find((code) => offered.includes(code));
  if (language) location.replace(`${language}/index.html`);
}
