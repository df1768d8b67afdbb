// Tells a screen reader what the picture shows.
/* global element, make */
/* exported Announcer */

class Announcer {
  /** @type {Panel[]} */
  #before = [];

  /**
   * It reads out the step's words, the position, and the panels' rows that are lit or new. The whole of each
   * panel is left in the page, to be browsed.
   * @param {string} words
   * @param {string | undefined} position
   * @param {Panel[]} panels
   */
  announce(words, position, panels) {
    const news = panels.map(({ rows, lit }, panel) =>
      rows.filter((row, at) => lit.includes(at) || !this.#before[panel]?.rows.includes(row)),
    );
    this.#before = panels;
    const told = [...(position ? [position] : []), ...news.flat()];
    element("status", HTMLElement).textContent = words;
    element("news", HTMLElement).replaceChildren(...told.map((text) => make("p", text)));
    const whole = element("panels", HTMLElement);
    whole.hidden = panels.length === 0;
    whole.replaceChildren(...panels.map(Announcer.#listOf));
  }

  /** @param {Panel} panel */
  static #listOf({ rows, lit }) {
    const items = rows.map((row) => make("li", row));
    lit.forEach((at) => items[at].setAttribute("aria-current", "true"));
    return make("ul", ...items);
  }
}
