// Shows, beside the pointer, the name by which a mark would point at the thing under it.
/* global ask, element, make */
/* exported showNamesOnPointing */

/**
 * @param {Player} player
 * @param {() => string} edition The id of the one that is shown.
 */
function showNamesOnPointing(player, edition) {
  const label = element("pointed", HTMLElement);
  player.stage.append(label);
  /** @type {PointerEvent | null} */
  let pointer = null;
  let asked = "";
  let busy = false;

  const place = (/** @type {PointerEvent} */ { clientX, clientY }) => {
    label.style.left = `${Math.max(0, Math.min(clientX + 14, innerWidth - label.offsetWidth))}px`;
    label.style.top = `${clientY + 18}px`;
  };
  const update = async () => {
    if (!pointer) {
      label.hidden = true;
      asked = "";
      return;
    }
    const box = player.canvas.getBoundingClientRect();
    const scale = player.show.width / box.width;
    const [x, y] = [pointer.clientX - box.x, pointer.clientY - box.y].map((at) => Math.max(0, Math.round(at * scale)));
    const query = { edition: edition(), picture: player.transport.picture, x, y };
    if (busy || JSON.stringify(query) === asked) {
      return;
    }
    asked = JSON.stringify(query);
    busy = true;
    // That the program has gone is told elsewhere.
    /** @type {string[]} */
    const names = await ask("names", query).then((reply) => reply.json()).catch(() => []);
    busy = false;
    label.replaceChildren(make("span", names[0] ?? ""), ...names.slice(1).map((name) => make("small", name)));
    label.hidden = names.length === 0;
    if (pointer) {
      place(pointer);
    }
    update();
  };
  player.canvas.addEventListener("pointermove", (event) => {
    pointer = event;
    update();
  });
  player.canvas.addEventListener("pointerleave", () => {
    pointer = null;
    update();
  });
  player.addEventListener("refresh", update);
}
