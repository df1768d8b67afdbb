// Keeps the picture, the sound and the rest of the page in line with the transport.
/* global Address, Announcer, ChapterMenu, Layout, Narrator, Transcript, Transport, element */
/* exported Player */

/**
 * @typedef {object} Pictures Each gives null for a picture that has yet to arrive.
 * @property {(context: CanvasRenderingContext2D, picture: number, scale: number) => string | null} draw
 * @property {(picture: number) => Panel[] | null} panelsOf
 */

/** @param {number} seconds */
function clockTime(seconds) {
  return new Date(Math.round(seconds) * 1000).toISOString().slice(11, 19).replace(/^0(0:0?)?/, "");
}

/** It sends a "refresh" event each time that it has brought the page up to date. */
class Player extends EventTarget {
  root = element("player", HTMLElement);
  stage = element("stage", HTMLElement);
  canvas = element("canvas", HTMLCanvasElement);
  scrubber = element("scrubber", HTMLInputElement);
  speed = element("speed", HTMLSelectElement);
  chapters = new ChapterMenu((step) => this.goTo(step));
  audio = element("audio", HTMLAudioElement);
  transcript = new Transcript(element("lines", HTMLElement));
  address = new Address();
  #narrator = new Narrator(this.audio, { paused: () => this.#pause(), resumed: () => this.#play() });
  #announcer = new Announcer();
  #layout = new Layout();
  #drawn = -1;
  #announced = -1;
  /** No step leads to the first, so the first press speaks it. */
  #openingUnheard = false;
  /** @type {number | null} */
  #lastTick = null;

  /**
   * @param {Show} show
   * @param {Pictures} pictures
   */
  constructor(show, pictures) {
    super();
    this.show = show;
    this.pictures = pictures;
    this.transport = new Transport(show);
    this.useSound(null);
    this.#narrator.restoreMute();
    this.#takeInShow();
    this.#layout.arrange(show);
    this.#layout.fit(this.canvas, show);
    this.followAddress();
    addEventListener("hashchange", () => this.followAddress());
    addEventListener("beforeunload", () => this.address.flush());
    // WebKit wipes the canvas and the controls of a page that it has kept for Back.
    addEventListener("pageshow", ({ persisted }) => persisted && setTimeout(() => this.#restore()));
    this.canvas.addEventListener("contextrestored", () => this.#restore());
    new ResizeObserver(() => this.#arrange()).observe(this.root);
    new ResizeObserver(() => this.#fit()).observe(this.stage);
  }

  /**
   * Goes on with another show, whose transcript and chapters are in the page by now.
   * @param {Show} show
   * @param {Pictures} pictures
   * @param {number} index The step in it that stands for the present one.
   */
  replace(show, pictures, index) {
    const { onClock, playing, time } = this.transport;
    const intoStep = time - this.show.steps[this.transport.index].from;
    const resized = show.width !== this.show.width || show.height !== this.show.height;
    Object.assign(this, { show, pictures, transport: new Transport(show) });
    this.transport.restOn(index);
    if (onClock) {
      this.transport.seek(Math.max(0, show.steps[index].from + intoStep));
      this.transport.playing = playing;
      // The step may have become shorter than the time that had passed in it.
      if (this.transport.index !== index && !playing) {
        this.transport.restOn(index);
      }
    }
    this.#takeInShow();
    if (resized) {
      this.#arrange();
    }
    this.#followClock();
  }

  /** @param {Blob | null} sound */
  useSound(sound) {
    this.#narrator.use(sound);
    element("mute", HTMLElement).hidden = !sound;
    if (this.transport.playing) {
      this.#followClock();
    }
  }

  get canGoForward() {
    return !this.transport.atEnd || this.#owesOpening;
  }

  forward() {
    const { transport, show } = this;
    if (!this.canGoForward) {
      return;
    }
    const before = transport.index;
    const opening = this.#owesOpening;
    if (!opening) {
      transport.forward();
    }
    // A press that only cuts the last movement short does not start its sentence again.
    if (opening || transport.moving || transport.index !== before || !this.#narrator.sounding) {
      this.#narrator.speak(show.steps[transport.index].speech);
    }
    this.#openingUnheard = false;
    this.#wake();
  }

  back() {
    this.transport.back();
    this.#followClock();
  }

  togglePlay() {
    if (this.transport.playing || this.#narrator.sounding) {
      this.#pause();
    } else {
      this.#play();
    }
  }

  /** @param {number} time */
  seek(time) {
    this.transport.seek(time);
    this.#followClock();
    this.transcript.reveal();
  }

  /**
   * In silence.
   * @param {number} index
   */
  restOn(index) {
    this.transport.restOn(index);
    this.#followClock();
    this.#openingUnheard = index === 0;
    this.transcript.reveal();
  }

  /**
   * Goes to a step that the viewer has picked, and plays on from there or speaks it.
   * @param {number} index
   * @param {boolean} [inTranscript] The line is under the pointer, where it must stay.
   */
  goTo(index, inTranscript = false) {
    const { transport, show } = this;
    this.transcript.mark(index, !inTranscript);
    if (transport.playing) {
      transport.seek(Math.max(show.steps[index].from, show.steps[index].frames[0] / show.fps));
      this.#followClock();
    } else {
      transport.restOn(index);
      this.#narrator.speak(show.steps[index].speech);
      this.#openingUnheard = false;
      this.#wake();
    }
    if (!inTranscript) {
      this.transcript.reveal();
    }
  }

  applySpeed() {
    this.#narrator.setSpeed(Number(this.speed.value));
    this.refresh();
  }

  /** @param {-1 | 1} by */
  turnSpeed(by) {
    if (this.speed.options[this.speed.selectedIndex + by]) {
      this.speed.selectedIndex += by;
      this.applySpeed();
    }
  }

  toggleMute() {
    this.#narrator.toggleMute();
    this.refresh();
  }

  toggleTranscript() {
    this.#layout.toggleTranscript();
    this.#arrange();
    this.transcript.reveal();
  }

  followAddress() {
    const { step = 0, t, speed } = this.address.read();
    this.speed.value = [...this.speed.options].find(({ value }) => Number(value) === speed)?.value ?? "1";
    this.#narrator.setSpeed(Number(this.speed.value));
    if (t === undefined) {
      this.restOn(Math.min(Math.floor(step), this.show.steps.length - 1));
    } else {
      this.seek(t);
    }
  }

  refresh() {
    const { transport, show, canvas } = this;
    const { picture, index, playing, onClock, time } = transport;
    const context = canvas.getContext("2d");
    const scale = canvas.width / show.width;
    const background = context && picture !== this.#drawn && this.pictures.draw(context, picture, scale);
    if (background) {
      this.stage.style.background = background;
      this.#drawn = picture;
    }
    canvas.setAttribute("aria-busy", String(transport.moving || picture !== this.#drawn));
    this.transcript.mark(index, true);
    this.#refreshControls();
    // A screen reader could not keep up with a hurried stretch.
    if (index !== this.#announced && !(playing && show.steps[index].own)) {
      this.#announce(index);
    }
    const speed = Number(this.speed.value);
    this.address.write({
      step: onClock || index === 0 ? undefined : index,
      t: onClock ? Number(time.toFixed(playing ? 0 : 4)) : undefined,
      speed: speed === 1 ? undefined : speed,
    });
    this.dispatchEvent(new Event("refresh"));
  }

  get #owesOpening() {
    const audible = this.#narrator.present && !this.audio.muted && !this.audio.error;
    return this.#openingUnheard && audible && this.show.steps[0].speech !== undefined;
  }

  #takeInShow() {
    this.scrubber.max = String(this.show.duration);
    this.chapters.read();
    this.transcript.read();
    this.#drawn = this.#announced = -1;
  }

  #restore() {
    this.speed.value = String(this.audio.defaultPlaybackRate);
    this.chapters.read();
    this.#drawn = -1;
    this.refresh();
  }

  #play() {
    this.transport.play();
    this.#followClock();
  }

  #pause() {
    this.transport.pause();
    this.#followClock();
  }

  /** The sound runs if the clock does, and is silent otherwise. */
  #followClock() {
    if (this.transport.playing) {
      this.#narrator.runFrom(this.transport.time);
    } else {
      this.#narrator.hush();
    }
    this.#openingUnheard = false;
    this.#wake();
  }

  #wake() {
    this.refresh();
    if (this.#lastTick === null) {
      this.#lastTick = performance.now();
      requestAnimationFrame(() => this.#tick());
    }
  }

  #tick() {
    const { transport } = this;
    const narrator = this.#narrator;
    const now = performance.now();
    const wasPlaying = transport.playing;
    let seconds = ((now - (this.#lastTick ?? now)) / 1000) * Number(this.speed.value);
    narrator.reviveIfStuck(transport.time);
    if (wasPlaying && narrator.keepsTime && Math.abs(narrator.time - transport.time - seconds) > 0.1) {
      seconds = Math.max(0, narrator.time - transport.time);
    }
    transport.advance(seconds);
    if (wasPlaying && !transport.playing) {
      narrator.hush();
    }
    narrator.endIfDue();
    this.refresh();
    this.#lastTick = transport.moving || narrator.sounding ? now : null;
    if (this.#lastTick !== null) {
      requestAnimationFrame(() => this.#tick());
    }
  }

  #arrange() {
    this.#layout.arrange(this.show);
    this.#fit();
  }

  #fit() {
    if (this.#layout.fit(this.canvas, this.show)) {
      this.#drawn = -1;
      this.refresh();
      this.transcript.reveal();
    }
  }

  #refreshControls() {
    const { transport, show, scrubber } = this;
    const { index, time } = transport;
    const clock = `${clockTime(time)} / ${clockTime(show.duration)}`;
    element("clock", HTMLElement).textContent = clock;
    scrubber.value = String(time);
    scrubber.setAttribute("aria-valuetext", `${clock}, ${scrubber.dataset.step} ${index} / ${show.steps.length - 1}`);
    const running = transport.playing || this.#narrator.sounding;
    const play = element("play", HTMLElement);
    play.setAttribute("aria-label", play.dataset[running ? "pause" : "play"] ?? "");
    document.body.classList.toggle("playing", running);
    element("mute", HTMLElement).setAttribute("aria-pressed", String(this.audio.muted));
    element("back", HTMLElement).setAttribute("aria-disabled", String(index === 0));
    element("forward", HTMLElement).setAttribute("aria-disabled", String(!this.canGoForward));
    this.chapters.mark(index, !transport.onClock || time < show.steps[index].from + 1);
  }

  /** @param {number} index */
  #announce(index) {
    const { rest, position } = this.show.steps[index];
    const panels = this.pictures.panelsOf(rest);
    if (panels) {
      this.#announcer.announce(this.transcript.lines[index].textContent ?? "", position, panels);
      this.#announced = index;
    }
  }
}
