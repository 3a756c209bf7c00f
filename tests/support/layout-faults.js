// Evaluated in a page. Lists sideways scroll, and each diagram label that cannot be read.
() => {
  const faults = [];
  const root = document.documentElement;
  if (root.scrollWidth > root.clientWidth) faults.push(`scroll: ${root.scrollWidth}px`);

  const shared = (a, b) => [
    Math.min(a.right, b.right) - Math.max(a.left, b.left),
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
  ];
  // A text's box includes the font's leading, so boxes may touch by a few pixels vertically.
  const meet = (a, b) => shared(a, b)[0] > 0.5 && shared(a, b)[1] > 3;
  const inside = (a, b) => shared(a, b)[0] > a.width - 0.5 && shared(a, b)[1] > a.height - 3;

  for (const svg of document.querySelectorAll("svg.diagram:not(.enlarged svg)")) {
    const measure = (each) => ({ each, box: each.getBoundingClientRect() });
    const labels = [...svg.querySelectorAll("text")].map(measure).filter(({ box }) => box.width > 0);
    const places = [...svg.querySelectorAll("rect")].map(measure);
    const tiles = places.filter(({ each }) => each.matches(".town :is(.place, .street)"));
    tiles.forEach(({ each, box }, index) => {
      const touched = tiles.slice(index + 1).some((other) => shared(box, other.box).every((by) => by > 1));
      if (touched) faults.push(`overlap: the place of ${each.nextElementSibling.textContent}`);
    });
    labels.forEach(({ each, box }, index) => {
      const text = each.textContent;
      const size = parseFloat(getComputedStyle(each).fontSize) * each.getScreenCTM().a;
      if (size < 11) faults.push(`small: ${text} is ${size}px`);
      if (!inside(box, svg.getBoundingClientRect())) faults.push(`cut off: ${text}`);
      for (const other of labels.slice(index + 1)) {
        if (meet(box, other.box)) faults.push(`overlap: ${text} and ${other.each.textContent}`);
      }
      if (places.some((place) => meet(box, place.box) && !inside(box, place.box))) {
        faults.push(`spills: ${text}`);
      }
    });
  }
  return faults;
}
