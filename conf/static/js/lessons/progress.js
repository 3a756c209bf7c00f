// One course's progress on this device: { format: 1, solved: [the ids of predictions] }.
const FORMAT = 1;

export function progressOf(course) {
  const key = `arkham-rules.course.${course}`;

  /** `fault` is "blocked" or "unreadable". What cannot be read is never overwritten. */
  function read() {
    let text;
    try {
      text = localStorage.getItem(key);
    } catch {
      return { solved: [], fault: "blocked" };
    }
    if (text === null) return { solved: [] };
    try {
      const { format, solved } = JSON.parse(text);
      if (format === FORMAT && Array.isArray(solved)) return { solved };
    } catch {}
    return { solved: [], fault: "unreadable" };
  }

  function solve(id) {
    const { solved, fault } = read();
    if (fault || solved.includes(id)) return;
    try {
      localStorage.setItem(key, JSON.stringify({ format: FORMAT, solved: [...solved, id] }));
    } catch {} // Storage is full. The lesson goes on.
  }

  return { read, solve, forget: () => localStorage.removeItem(key) };
}
