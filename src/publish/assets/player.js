// Joins the page's keys, buttons, transcript and sound to the transport.
/* global Flipbook, Transport */

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) {
    throw new Error(`the page has no #${id}`);
  }
  return found;
}

/** @param {string} id */
function blobIn(id) {
  const text = atob(element(id, HTMLScriptElement).text);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; ++at) {
    bytes[at] = text.charCodeAt(at);
  }
  return new Blob([bytes], { type: id === "narration" ? "audio/mp4" : "" });
}

/** @param {number} seconds */
function clockTime(seconds) {
  return new Date(Math.round(seconds) * 1000).toISOString().slice(11, 19).replace(/^0(0:0?)?/, "");
}

class Player {
  root = element("player", HTMLElement);
  stage = element("stage", HTMLElement);
  canvas = element("canvas", HTMLCanvasElement);
  scrubber = element("scrubber", HTMLInputElement);
  speed = element("speed", HTMLSelectElement);
  chapters = element("chapters", HTMLSelectElement);
  audio = element("audio", HTMLAudioElement);
  list = element("lines", HTMLElement);
  lines = [...this.list.querySelectorAll("button")];
  #drawn = -1;
  #marked = -1;
  #announced = -1;
  /** The narration runs until then, which may be well after a step's picture has come to rest. */
  #soundEnd = 0;
  /** @type {number | null} */
  #lastTick = null;

  /**
   * @param {Show} show
   * @param {Flipbook} book
   */
  constructor(show, book) {
    this.show = show;
    this.book = book;
    this.transport = new Transport(show);
    this.scrubber.max = String(show.duration);
    this.chapters.hidden = this.chapters.length === 0;
    const narration = blobIn("narration");
    element("mute", HTMLElement).hidden = narration.size === 0;
    if (narration.size > 0) {
      this.audio.src = URL.createObjectURL(narration);
    }
    // A hidden tab gets no animation frames, but its sound goes on.
    this.audio.addEventListener("timeupdate", () => this.#endSoundIfDue());
    new ResizeObserver(() => this.#fit()).observe(this.stage);
  }

  /**
   * Changes the transport, and brings the sound and the page into line with it.
   * @param {(transport: Transport) => void} change
   * @param {boolean} [narrated] Whether the step that it leads to is heard.
   */
  act(change, narrated = false) {
    const { transport } = this;
    const before = transport.index;
    change(transport);
    const moved = transport.moving || transport.index !== before;
    const stepped = narrated && moved && !this.show.steps[transport.index].own;
    this.#soundEnd = transport.playing ? Infinity : stepped ? transport.stepEnd : 0;
    if (this.audio.src && this.#soundEnd > transport.time) {
      this.audio.currentTime = transport.time;
      // It is refused only if a later act pauses it first, or if there is no sound device.
      this.audio.play().catch(() => {});
    } else {
      this.audio.pause();
    }
    this.#refresh();
    if (this.#lastTick === null) {
      this.#lastTick = performance.now();
      requestAnimationFrame(() => this.#tick());
    }
  }

  get #sounding() {
    return !this.audio.paused && !this.audio.error;
  }

  #tick() {
    const { transport, audio } = this;
    const now = performance.now();
    let seconds = ((now - (this.#lastTick ?? now)) / 1000) * Number(this.speed.value);
    if (transport.playing && this.#sounding && Math.abs(audio.currentTime - transport.time - seconds) > 0.1) {
      seconds = Math.max(0, audio.currentTime - transport.time);
    }
    transport.advance(seconds);
    this.#endSoundIfDue();
    this.#refresh();
    this.#lastTick = transport.moving || this.#sounding ? now : null;
    if (this.#lastTick !== null) {
      requestAnimationFrame(() => this.#tick());
    }
  }

  #endSoundIfDue() {
    if (this.audio.currentTime >= this.#soundEnd - 0.05) {
      this.audio.pause();
    }
  }

  /** Gives the canvas one pixel for each of the screen's. */
  #fit() {
    const { width, height } = this.show;
    const scale = Math.min(this.stage.clientWidth / width, this.stage.clientHeight / height) * devicePixelRatio;
    this.canvas.width = Math.round(width * scale);
    this.canvas.height = Math.round(height * scale);
    this.canvas.style.width = `${this.canvas.width / devicePixelRatio}px`;
    this.#drawn = this.#marked = -1;
    this.#refresh();
  }

  #refresh() {
    const { transport, show } = this;
    const { picture, index, playing } = transport;
    const context = this.canvas.getContext("2d");
    if (context && picture !== this.#drawn) {
      this.stage.style.background = this.book.draw(context, picture, this.canvas.width / show.width);
      this.#drawn = picture;
    }
    const clock = `${clockTime(transport.time)} / ${clockTime(show.duration)}`;
    element("clock", HTMLElement).textContent = clock;
    this.scrubber.value = String(transport.time);
    this.scrubber.setAttribute("aria-valuetext", clock);
    const play = element("play", HTMLElement);
    play.setAttribute("aria-label", play.dataset[playing ? "pause" : "play"] ?? "");
    document.body.classList.toggle("playing", playing);
    this.canvas.setAttribute("aria-busy", String(transport.moving));
    if (index !== this.#marked) {
      this.#mark(index);
    }
    // A screen reader could not keep up with a hurried stretch.
    if (index !== this.#announced && !(playing && show.steps[index].own)) {
      element("status", HTMLElement).textContent = this.lines[index].textContent;
      this.#announced = index;
    }
  }

  /** @param {number} index */
  #mark(index) {
    const before = this.list.querySelector("[aria-current]");
    before?.removeAttribute("aria-current");
    before?.setAttribute("tabindex", "-1");
    const line = this.lines[index];
    line.setAttribute("aria-current", "step");
    line.tabIndex = 0;
    if (before === document.activeElement) {
      line.focus({ preventScroll: true });
    }
    this.list.scrollTop = line.offsetTop - (this.list.clientHeight - line.offsetHeight) / 2;
    this.chapters.selectedIndex = [...this.chapters.options].findLastIndex(({ value }) => Number(value) <= index);
    element("back", HTMLElement).setAttribute("aria-disabled", String(index === 0));
    element("forward", HTMLElement).setAttribute("aria-disabled", String(index + 1 === this.lines.length));
    this.#marked = index;
  }
}

/**
 * @param {HTMLSelectElement} select
 * @param {number} by
 */
function turn(select, by) {
  if (select.length > 0) {
    select.selectedIndex = Math.max(0, Math.min(select.length - 1, select.selectedIndex + by));
    select.dispatchEvent(new Event("change"));
  }
}

/**
 * Presses or releases a button, and returns whether it is now pressed.
 * @param {string} id
 */
function flip(id) {
  const button = element(id, HTMLElement);
  const pressed = button.getAttribute("aria-pressed") !== "true";
  button.setAttribute("aria-pressed", String(pressed));
  return pressed;
}

/**
 * By the id of the button that does it.
 * @param {Player} player
 */
function commandsOf(player) {
  return {
    forward: () => player.act((transport) => transport.forward(), true),
    back: () => player.act((transport) => transport.back()),
    play: () => player.act((transport) => transport.togglePlay()),
    mute: () => (player.audio.muted = flip("mute")),
    toggle: () => (element("transcript", HTMLElement).hidden = !flip("toggle")),
    fill: () => (document.fullscreenElement ? document.exitFullscreen() : player.root.requestFullscreen()),
  };
}

/** @param {Player} player */
function listenToKeys(player) {
  const { forward, back, play, mute, toggle, fill } = commandsOf(player);
  /** @type {Record<string, (event: KeyboardEvent) => unknown>} */
  const byName = {
    ArrowRight: forward,
    ArrowDown: forward,
    PageDown: forward,
    ArrowLeft: back,
    ArrowUp: back,
    PageUp: back,
    " ": (event) => (event.shiftKey ? back() : forward()),
    Home: () => player.act((transport) => transport.restOn(0)),
    End: () => player.act((transport) => transport.restOn(player.lines.length - 1)),
    p: play,
    k: play,
    m: mute,
    t: toggle,
    f: fill,
    "[": () => turn(player.chapters, -1),
    "]": () => turn(player.chapters, 1),
    "-": () => turn(player.speed, -1),
    "+": () => turn(player.speed, 1),
    "=": () => turn(player.speed, 1),
  };
  document.addEventListener("keydown", (event) => {
    const { target, key, code } = event;
    const forTheControl =
      target instanceof HTMLSelectElement
        ? [" ", "ArrowUp", "ArrowDown"].includes(key)
        : key === " " && target instanceof HTMLButtonElement && !player.list.contains(target);
    // With a Korean keyboard, a letter's key gives Hangul.
    const letter = /^[a-z]$/i.test(key) ? key : code.replace(/^Key/, "");
    const command = byName[key] ?? byName[letter.toLowerCase()];
    if (command && !forTheControl && !event.ctrlKey && !event.altKey && !event.metaKey) {
      event.preventDefault();
      command(event);
    }
  });
}

/** @param {Player} player */
function listenToControls(player) {
  const commands = commandsOf(player);
  for (const [id, command] of Object.entries(commands)) {
    element(id, HTMLElement).addEventListener("click", command);
  }
  element("fill", HTMLElement).hidden = !document.fullscreenEnabled;
  const { canvas, scrubber, speed, chapters, audio, list, lines, root } = player;
  canvas.addEventListener("click", commands.forward);
  scrubber.addEventListener("input", () => player.act((transport) => transport.seek(scrubber.valueAsNumber)));
  speed.addEventListener("change", () => (audio.playbackRate = Number(speed.value)));
  const goTo = (/** @type {number} */ index) =>
    player.act((transport) => {
      const { from } = player.show.steps[index];
      return transport.playing ? transport.seek(from) : transport.restOn(index);
    });
  chapters.addEventListener("change", () => goTo(Number(chapters.value)));
  list.addEventListener("click", ({ target }) => {
    const line = target instanceof Element ? target.closest("button") : null;
    if (line) {
      goTo(lines.indexOf(line));
    }
  });

  // A control that was clicked gives the keys back, so that the next space steps and does not press it again.
  let byPointer = false;
  document.addEventListener("pointerdown", () => (byPointer = true));
  document.addEventListener("keydown", () => (byPointer = false));
  for (const type of ["click", "change"]) {
    document.addEventListener(type, () => {
      const focused = document.activeElement;
      if (byPointer && focused instanceof HTMLElement && (type === "change" || focused.tagName !== "SELECT")) {
        focused.blur();
      }
    });
  }

  let idleTimer = 0;
  root.addEventListener("fullscreenchange", () => root.classList.add("idle"));
  root.addEventListener("pointermove", () => {
    root.classList.remove("idle");
    clearTimeout(idleTimer);
    idleTimer = setTimeout(() => root.classList.add("idle"), 2000);
  });
}

async function start() {
  const needs = element("needs", HTMLElement);
  const stream = blobIn("show").stream().pipeThrough(new DecompressionStream("deflate"));
  needs.hidden = true;
  /** @type {Show} */
  const show = await new Response(stream).json();
  const book = new Flipbook(show.book);
  await book.load();
  const player = new Player(show, book);
  listenToKeys(player);
  listenToControls(player);
}

start();
