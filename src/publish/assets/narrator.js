// Plays the narration: along with the clock, or a step's sentences whole, however soon its picture rests.
/* exported Narrator */

/** A sentence is let run this much longer, since a browser's clock is a little ahead of what is heard. */
const speechMargin = 0.05;
/** A sound that has stood still for so many milliseconds is loaded anew. Each further try waits twice as long. */
const firstPatience = 1000;
/** The picture waits for a sound that stands still until it has been loaded anew this often. */
const awaitedReloads = 2;
/** Mute is kept for the tab, and not in the address, which would pass it on in a link. */
const muteKey = "puzzlereel-muted";

class Narrator {
  #audio;
  /** Where the sound is to stop; 0 while it should be silent. */
  #until = 0;
  /** Where the speech starts that was last begun. */
  #begun = NaN;
  /** Where the sound's clock last moved or was put, and when by the page's clock. */
  #seen = { time: 0, at: 0 };
  /** Since the sound's clock last moved. */
  #reloads = 0;

  /**
   * @param {HTMLAudioElement} audio
   * @param {{paused: () => void, resumed: () => void}} outside For a headset, a media key or a phone call.
   */
  constructor(audio, outside) {
    this.#audio = audio;
    // A hidden tab gets no animation frames, but its sound goes on.
    audio.addEventListener("timeupdate", () => this.endIfDue());
    audio.addEventListener("pause", () => {
      if (audio.paused && this.#until > 0 && !audio.ended && !audio.error) {
        outside.paused();
      }
    });
    audio.addEventListener("play", () => {
      if (!audio.paused && this.#until === 0) {
        outside.resumed();
      }
    });
  }

  get present() {
    return this.#audio.hasAttribute("src");
  }

  get sounding() {
    return this.#until > 0 && !this.#audio.paused && !this.#audio.error;
  }

  /** Whether the picture should go by the sound's clock. */
  get keepsTime() {
    return this.sounding && this.#reloads < awaitedReloads;
  }

  get time() {
    return this.#audio.currentTime;
  }

  /** @param {Blob | null} sound */
  use(sound) {
    this.hush();
    this.#reloads = 0;
    URL.revokeObjectURL(this.#audio.src);
    if (sound) {
      this.#audio.src = URL.createObjectURL(sound);
    } else {
      this.#audio.removeAttribute("src");
    }
  }

  toggleMute() {
    this.#audio.muted = !this.#audio.muted;
    try {
      sessionStorage.setItem(muteKey, String(this.#audio.muted));
    } catch {
      // A sandboxed frame has no storage.
    }
  }

  restoreMute() {
    try {
      this.#audio.muted = sessionStorage.getItem(muteKey) === "true";
    } catch {
      // Likewise.
    }
  }

  /** @param {number} speed */
  setSpeed(speed) {
    // The default is what a new sound starts with.
    this.#audio.playbackRate = this.#audio.defaultPlaybackRate = speed;
  }

  /** @param {number} time */
  runFrom(time) {
    this.#begun = NaN;
    this.#play(time, Infinity);
  }

  /**
   * A speech over several steps is begun by the first that is played, and goes on through the others.
   * @param {Speech | undefined} speech
   */
  speak(speech) {
    if (speech?.earlier && this.sounding && this.time >= speech.from - speechMargin && this.time < speech.to) {
      this.#begun = speech.from;
      this.#until = speech.to + speechMargin;
    } else if (speech && !(speech.earlier && this.#begun === speech.from)) {
      this.#begun = speech.from;
      this.#play(speech.from, speech.to + speechMargin);
    } else {
      this.hush();
    }
  }

  hush() {
    this.#until = 0;
    this.#audio.pause();
  }

  endIfDue() {
    if (this.#until > 0 && this.time >= this.#until) {
      this.hush();
    }
  }

  /**
   * A sound can stop for good while it claims to play, and no event tells. In WebKitGTK, PulseAudio's clock may leap
   * by years as a stream resumes, and it never goes back. No seek or pause helps; loading anew makes a new stream.
   * @param {number} pictureTime Where a sound that runs along with the clock takes up again.
   */
  reviveIfStuck(pictureTime) {
    const audio = this.#audio;
    const now = performance.now();
    if (!this.sounding) {
      return;
    }
    if (!audio.seeking && audio.readyState >= audio.HAVE_CURRENT_DATA && Math.abs(this.time - this.#seen.time) > 0.01) {
      this.#seen = { time: this.time, at: now };
      this.#reloads = 0;
    } else if (now - this.#seen.at > firstPatience * 2 ** this.#reloads) {
      ++this.#reloads;
      audio.load();
      this.#play(this.#until === Infinity ? pictureTime : this.#seen.time, this.#until);
    }
  }

  /**
   * @param {number} from
   * @param {number} until
   */
  #play(from, until) {
    if (this.present) {
      this.#until = until;
      this.#seen = { time: from, at: performance.now() };
      this.#audio.currentTime = from;
      // It is refused only if it is paused first, or if there is no sound device.
      this.#audio.play().catch(() => {});
    }
  }
}
