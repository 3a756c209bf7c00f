// Gives each rule and ruling a button that copies its address.
addEventListener("DOMContentLoaded", () => {
  const { copy, copied } = document.querySelector(".sheet").dataset;
  for (const claim of document.querySelectorAll("div.rule, section.ruling")) {
    const address = new URL(`#${claim.id}`, location.href);
    address.search = "";
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: copy });
    const holder = Object.assign(document.createElement("p"), { className: "copy-link" });
    holder.setAttribute("aria-live", "polite");
    holder.append(button);
    claim.querySelector(":scope > .sources").after(holder);

    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(address.href);
        button.textContent = copied;
        setTimeout(() => (button.textContent = copy), 2500);
      } catch {
        // Without https there is no clipboard, so the reader copies it by hand.
        const field = Object.assign(document.createElement("input"), { value: address, readOnly: true });
        field.setAttribute("aria-label", copy);
        holder.replaceChildren(field);
        field.focus();
        field.select();
      }
    });
  }
});
