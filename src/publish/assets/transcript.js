// The list of steps beside the picture, which follows the show unless its reader has scrolled away.
/* exported Transcript */

class Transcript {
  /** @type {HTMLButtonElement[]} */
  lines = [];
  /** @type {HTMLButtonElement | undefined} */
  #current;

  /** @param {HTMLElement} list */
  constructor(list) {
    this.list = list;
  }

  /** Takes in the lines that the list now holds. */
  read() {
    this.lines = [...this.list.querySelectorAll("button")];
  }

  /**
   * @param {number} index
   * @param {boolean} mayScroll
   */
  mark(index, mayScroll) {
    const before = this.#current;
    const line = this.lines[index];
    if (line === before) {
      return;
    }
    const followed = !before?.isConnected || this.#shareInView(before) > 0;
    before?.removeAttribute("aria-current");
    before?.setAttribute("tabindex", "-1");
    line.setAttribute("aria-current", "step");
    line.tabIndex = 0;
    this.#current = line;
    if (before === document.activeElement) {
      line.focus({ preventScroll: true });
    }
    if (mayScroll && followed) {
      this.reveal();
    }
  }

  /** Scrolls to the current line, unless all of it can be seen. */
  reveal() {
    const line = this.#current;
    if (line && this.#shareInView(line) < 0.99) {
      this.list.scrollTop = line.offsetTop - Math.max(0, this.list.clientHeight - line.offsetHeight) / 3;
    }
  }

  /** @param {HTMLElement} line */
  #shareInView(line) {
    const top = line.offsetTop - this.list.scrollTop;
    const seen = Math.min(top + line.offsetHeight, this.list.clientHeight) - Math.max(top, 0);
    return seen / Math.max(1, line.offsetHeight);
  }
}
