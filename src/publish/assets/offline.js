// Starts the player on the pictures and the sound that are stored in its own page.
/* global Flipbook, Player, element, listenToViewer */

/** @param {string} id */
function blobIn(id) {
  const text = atob(element(id, HTMLScriptElement).text);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; ++at) {
    bytes[at] = text.charCodeAt(at);
  }
  return new Blob([bytes], { type: id === "narration" ? "audio/mp4" : "" });
}

async function startOffline() {
  const stream = blobIn("show").stream().pipeThrough(new DecompressionStream("deflate"));
  element("needs", HTMLElement).hidden = true;
  /** @type {Show & {book: Book}} */
  const show = await new Response(stream).json();
  const book = new Flipbook(show.book);
  await book.load();
  const player = new Player(show, book);
  const narration = blobIn("narration");
  player.useSound(narration.size > 0 ? narration : null);
  listenToViewer(player);
}

startOffline();
