// Gives each rule and ruling a button that copies its address.
addEventListener("DOMContentLoaded", () => {
  const { copy, copied } = document.querySelector(".sheet").dataset;
  for (const claim of document.querySelectorAll("div.rule, section.ruling")) {
    const address = new URL(`#${claim.id}`, location.href);
    address.search = "";
    const button = Object.assign(document.createElement("button"), { type: "button", title: copy });
    button.innerHTML = '<svg aria-hidden="true"><use href="#svg-link"></use></svg><span></span>';
    const say = (text) => {
      button.lastChild.textContent = text;
      button.classList.toggle("done", text === copied);
    };
    say(copy);
    const holder = Object.assign(document.createElement("p"), { className: "copy-link" });
    holder.setAttribute("aria-live", "polite");
    holder.append(button);
    // A house rule has no such line, and gets one for the button alone.
    const line = claim.querySelector(":scope > .provenance") ?? claim.appendChild(document.createElement("div"));
    line.classList.add("provenance");
    line.append(holder);

    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(address.href);
        say(copied);
        setTimeout(() => say(copy), 2500);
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
