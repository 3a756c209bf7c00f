// Follows a page or an anchor that has moved, and takes any share link along.
{
  const moves = new Map(Object.entries(JSON.parse(document.currentScript.dataset.moves)));

  function follow() {
    const anchor = location.hash.slice(1);
    const target = moves.get(anchor) ?? moves.get("");
    if (!target) return;
    const address = new URL(target, location.href);
    address.search = location.search;
    address.hash ||= location.hash;
    // A share link is signed with the id that it was made for.
    if (address.searchParams.has("try") && address.hash !== location.hash) address.searchParams.set("was", anchor);
    location.replace(address);
  }

  addEventListener("hashchange", follow);
  follow();
}
