// Fetches the playground at the first tap on "Edit".
{
  const script = new URL("playground/editor.js", document.currentScript.src);
  addEventListener("click", ({ target }) => {
    if (!target.matches(".python > .edit")) return;
    import(script)
      .then((module) => module.toggle(target))
      .catch(() => (target.nextSibling.textContent = document.querySelector("#live-words").dataset.failed));
  });
}
