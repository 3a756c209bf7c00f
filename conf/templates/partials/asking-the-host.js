// Asks the host without hanging on it. The times are in ms.
const PATIENCE = { withCopy: 2500, withNone: 8000, secondTry: 60_000 };

/** What `ask` gets, or nothing if the connection or the host fails, or takes longer than `limit`. */
async function within(limit, ask) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), limit);
  const response = await ask(stop.signal).catch(() => undefined);
  clearTimeout(timer);
  return response?.status < 500 ? response : undefined;
}

/** For when the device has something else to offer. */
const promptly = (request) =>
  within(PATIENCE.withCopy, async (signal) => {
    const response = await fetch(request, { signal, cache: "no-cache" });
    await response.clone().blob(); // A connection can also stall half way.
    return response;
  });

const hostOr = async (request, copy) => (copy ? ((await promptly(request)) ?? copy) : fetch(request));

/** For a page that is not stored. "Try again" waits longer, so that a slow connection gets through. */
function patiently(request) {
  const again = request.referrer === request.url.replace(/#.*/, "");
  return within(again ? PATIENCE.secondTry : PATIENCE.withNone, (signal) => fetch(request, { signal }));
}
