// A small map in a link. It is in the fragment, which a browser sends to no server.
"use strict";

/** The fragment is this, and then the base64url of the file's name, a line feed and its text, deflated. */
const LINK_PREFIX = "#map=";

/** The most characters after that. Chat programs and mail cut longer links. */
const MAX_LINK = 4000;

/** The most bytes that a link may unpack to. */
const MAX_SHARED = 64 << 10;

/**
 * The fragment for a map, unless it is too large.
 * @param {string} name
 * @param {string} text
 */
async function pack(name, text) {
  const whole = new Blob([name, "\n", text]);
  if (whole.size > MAX_SHARED) return null;
  const packed = await new Response(whole.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const code = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return code.length > MAX_LINK ? null : LINK_PREFIX + code;
}

/**
 * The map in a fragment. Fails if that is damaged or too large.
 * @param {string} fragment
 * @returns {Promise<[string, Blob]>}
 */
async function unpack(fragment) {
  const code = fragment.slice(LINK_PREFIX.length, LINK_PREFIX.length + MAX_LINK);
  const packed = new Blob([decodeBase64(code.replaceAll("-", "+").replaceAll("_", "/"))]);
  // Deflate gains at most about a thousand times, so this is never more than a few megabytes.
  const whole = await new Response(packed.stream().pipeThrough(new DecompressionStream("deflate"))).blob();
  const [, name, text] = /^([^/\n]+\.cub)\n(.*)$/is.exec(await whole.text()) ?? [];
  if (!name || whole.size > MAX_SHARED) throw new RangeError("not a small .cub map");
  return [name, new Blob([text])];
}

/**
 * @param {Game} game
 * @param {Pane} pane
 */
function attachSharing(game, pane) {
  element("share", HTMLElement).addEventListener("click", async () => {
    const fragment = !pane.text.readOnly && (await pack(element("name", HTMLElement).textContent ?? "", pane.text.value));
    if (!fragment) return tell(`This map is too large for a link, which holds ${MAX_LINK} characters. Download it instead.`);
    const link = element("link", HTMLInputElement);
    Object.assign(link, { value: location.href.split("#")[0] + fragment, hidden: false }).select();
    const isCopied = await navigator.clipboard?.writeText(link.value).then(() => true, () => false);
    const reach = location.protocol === "file:" ? " It names this computer's copy of the page: for a friend, put the page on a web host." : "";
    tell(`${isCopied ? "The link is copied." : "Copy the link."} It holds the map, but no pictures.${reach}`);
  });

  const follow = () => {
    if (!location.hash.startsWith(LINK_PREFIX)) return;
    const damaged = () => tell("The map in this link is damaged, cut short or too large. Ask for it again.");
    unpack(location.hash).then((file) => game.open([file]), damaged);
  };
  addEventListener("hashchange", follow);
  follow();
}
