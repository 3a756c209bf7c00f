// A share link's `try` value: VERSION.ID.STATE.CHECK
// STATE is JSON in base64url. CHECK tells a link that was cut short or mistyped.

const VERSION = "1";

function check(text) {
  let hash = 0x811c9dc5; // FNV-1a
  for (const character of text) hash = Math.imul(hash ^ character.codePointAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

export function writeLink(id, state) {
  const bytes = new TextEncoder().encode(JSON.stringify(state));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const text = [VERSION, id, base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")].join(".");
  const address = new URL(`#${id}`, location.href);
  address.search = `try=${text}.${check(text)}`;
  return address;
}

/** The state, or else the name of what is wrong: "newer" or "damaged". */
export function readLink(id, link) {
  const [version, named, base64, sum] = link.split(".");
  if (/^\d+$/.test(version) && Number(version) > Number(VERSION)) return { fault: "newer" };
  if (version !== VERSION || named !== id || sum !== check([version, id, base64].join("."))) {
    return { fault: "damaged" };
  }
  try {
    const binary = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return { state: JSON.parse(new TextDecoder().decode(bytes)) };
  } catch {
    return { fault: "damaged" };
  }
}
