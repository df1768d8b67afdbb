// Keeps the place in the page's address, as `#step=12` or `#t=204.5&speed=2`, for Reload, Back and links.
/* exported Address */

/** @typedef {{step?: number, t?: number, speed?: number}} Bookmark */

class Address {
  #wanted = "";
  #waiting = false;
  /** As it was last read or written. */
  #known = "";

  /**
   * Whatever is no number from 0 up is left out.
   * @returns {Bookmark}
   */
  read() {
    this.#known = location.hash;
    const fields = [...new URLSearchParams(location.hash.slice(1))];
    return Object.fromEntries(
      fields.filter(([, text]) => /^\d+(\.\d+)?$/.test(text)).map(([name, text]) => [name, Number(text)]),
    );
  }

  /** @param {Bookmark} place */
  write(place) {
    const fields = Object.entries(place).filter(([, value]) => value !== undefined);
    this.#wanted = fields.map(([name, value]) => `${name}=${value}`).join("&");
    if (!this.#waiting) {
      this.flush();
    }
  }

  flush() {
    // One that the viewer has just typed is about to be read.
    if (location.hash !== this.#known || location.hash.slice(1) === this.#wanted) {
      return;
    }
    try {
      history.replaceState(null, "", Object.assign(new URL(location.href), { hash: this.#wanted }));
      this.#known = location.hash;
    } catch {
      // A sandboxed frame may not change its address, and plays just as well without.
    }
    // Browsers refuse more than about three changes a second.
    if (!this.#waiting) {
      this.#waiting = true;
      setTimeout(() => {
        this.#waiting = false;
        this.flush();
      }, 400);
    }
  }
}
