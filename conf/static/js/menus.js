// Furo opens its two drawers with labels, which the keyboard cannot reach. These are buttons.
addEventListener("DOMContentLoaded", () => {
  for (const [id, name] of [["__navigation", "sidebar"], ["__toc", "toc"]]) {
    const toggle = document.getElementById(id);
    const drawer = document.querySelector(`.${name}-drawer`);
    const buttons = [...document.querySelectorAll(`.page label[for="${id}"]`)].map((label) => {
      const button = Object.assign(document.createElement("button"), { className: label.className });
      button.setAttribute("aria-label", toggle.getAttribute("aria-label"));
      button.append(...label.children);
      label.replaceWith(button);
      button.addEventListener("click", () => {
        show(!toggle.checked);
        [...drawer.querySelectorAll("a")].find((link) => link.offsetParent)?.focus({ preventScroll: true });
      });
      return button;
    });

    function show(open) {
      toggle.checked = open;
      for (const button of buttons) button.setAttribute("aria-expanded", open);
    }

    toggle.addEventListener("change", () => show(toggle.checked));
    drawer.addEventListener("click", (event) => event.target.closest("a") && show(false));
    drawer.addEventListener("focusout", ({ relatedTarget }) => {
      if (relatedTarget && !drawer.contains(relatedTarget)) show(false);
    });
    addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !toggle.checked) return;
      show(false);
      buttons.find((button) => button.offsetParent)?.focus();
    });
    show(false);
  }
});
