// Decides which picture is shown: at rest on a step, on the way between two, or running with the clock.
/* exported Transport */

/**
 * @typedef {object} Step
 * @property {number} from When it starts to move; the step before rests until then.
 * @property {number} arrive
 * @property {[first: number, landed: number]} frames The first frames that show it moving, and at rest.
 * @property {number} rest Its picture at rest, which the clock may never show.
 * @property {{seconds: number, pictures: number[]}} [own] The flight of a move that the clock hurries past.
 * @property {Speech} [speech]
 * @property {string} [position] Where the pieces are, in words.
 * @typedef {object} Speech The stretch of the narration that a step is to be heard with.
 * @property {number} from
 * @property {number} to
 * @property {boolean} [earlier] It starts during an earlier step.
 * @typedef {object} Show
 * @property {number} width
 * @property {number} height
 * @property {number} fps
 * @property {number} duration
 * @property {number[]} changes A frame and its picture, for each that differs from the one before.
 * @property {Step[]} steps
 * @typedef {{step: Step, done: number, seconds: number, backwards: boolean}} Flight
 */

/** Going back is for finding one's place, so it never takes longer than this. */
const longestRewind = 0.7;

/**
 * Lists of pictures and frames are stored as the differences between neighbours.
 * @param {number[]} differences
 */
function runningSums(differences) {
  let sum = 0;
  return differences.map((difference) => (sum += difference));
}

/**
 * The last index below `count` at which `holds` is true, or else 0. It must be true up to there.
 * @param {number} count
 * @param {(index: number) => boolean} holds
 */
function lastWhere(count, holds) {
  let low = 0;
  for (let high = count; high - low > 1; ) {
    const middle = (low + high) >> 1;
    [low, high] = holds(middle) ? [middle, high] : [low, middle];
  }
  return low;
}

class Transport {
  /** The step that is shown, or that is being gone to. */
  index = 0;
  time = 0;
  playing = false;
  /** Whether the clock decides the picture, as after playing or scrubbing. */
  #onClock = false;
  /** @type {Flight | null} */
  #flight = null;
  #show;
  #frames;
  #pictures;

  /** @param {Show} show */
  constructor(show) {
    this.#show = show;
    this.#frames = runningSums(show.changes.filter((_, at) => at % 2 === 0));
    this.#pictures = runningSums(show.changes.filter((_, at) => at % 2 === 1));
  }

  get moving() {
    return this.playing || this.#flight !== null;
  }

  get onClock() {
    return this.#onClock;
  }

  get atStart() {
    return this.index === 0 && !this.moving;
  }

  get atEnd() {
    return this.index + 1 === this.#show.steps.length && !this.moving && !this.#midway;
  }

  /** The video's frame at this time. It decides the step as well as the picture, so the two always agree. */
  get #frame() {
    return this.time < this.#show.duration ? Math.floor(this.time * this.#show.fps + 0.01) : Infinity;
  }

  /** Whether the clock shows the step on its way. */
  get #midway() {
    return this.#onClock && this.#frame < this.#show.steps[this.index].frames[1];
  }

  /** How much of the step's movement is behind. */
  get #done() {
    const { from, arrive } = this.#show.steps[this.index];
    return this.#midway && arrive > from ? Math.max(0, Math.min(1, (this.time - from) / (arrive - from))) : 1;
  }

  get picture() {
    const flight = this.#flight;
    if (flight?.step.own) {
      const pictures = runningSums(flight.step.own.pictures);
      return pictures[Math.min(pictures.length - 1, Math.floor(flight.done * pictures.length))];
    }
    if (!flight && !this.#onClock) {
      return this.#show.steps[this.index].rest;
    }
    // Frames on either side of a flight belong to other moves.
    const frame = flight
      ? Math.max(flight.step.frames[0], Math.ceil(this.time * this.#show.fps - 0.01) - 1)
      : this.#frame;
    return this.#pictures[lastWhere(this.#frames.length, (at) => this.#frames[at] <= frame)];
  }

  /** Plays one step. A step that is still on its way is cut short, so that no press is lost. */
  forward() {
    if (this.#midway) {
      this.#fly(this.index, this.index, this.#done);
    } else if (this.index + 1 < this.#show.steps.length) {
      this.#fly(this.index + 1, this.index + 1, 0);
    } else {
      this.restOn(this.index);
    }
  }

  back() {
    if (this.index === 0) {
      this.restOn(0);
    } else {
      this.#fly(this.index, this.index - 1, this.#done);
    }
  }

  /** @param {number} index */
  restOn(index) {
    const { steps, duration } = this.#show;
    this.index = index;
    this.time = index + 1 === steps.length && index > 0 ? duration : steps[index].arrive;
    this.playing = this.#onClock = false;
    this.#flight = null;
  }

  /** @param {number} time */
  seek(time) {
    const { steps, duration } = this.#show;
    this.time = Math.min(time, duration);
    this.index = lastWhere(steps.length, (at) => steps[at].frames[0] <= this.#frame);
    this.#onClock = true;
    this.#flight = null;
  }

  /** From a step at rest it goes back to where that step's sentence starts, and from the end to the start. */
  play() {
    const { speech } = this.#show.steps[this.index];
    const time = !this.#onClock && speech && !speech.earlier ? Math.min(this.time, speech.from) : this.time;
    this.seek(this.time < this.#show.duration ? time : 0);
    this.playing = true;
  }

  pause() {
    this.playing = false;
  }

  /** @param {number} seconds */
  advance(seconds) {
    const flight = this.#flight;
    if (flight) {
      flight.done += (flight.backwards ? -seconds : seconds) / flight.seconds;
      this.time = flight.step.from + flight.done * (flight.step.arrive - flight.step.from);
      if (flight.done < 0 || flight.done > 1) {
        this.restOn(this.index);
      }
    } else if (this.playing) {
      this.seek(this.time + seconds);
      this.playing = this.time < this.#show.duration;
    }
  }

  /**
   * @param {number} along The step whose movement is shown.
   * @param {number} target
   * @param {number} done How much of that movement has been made.
   */
  #fly(along, target, done) {
    this.restOn(target);
    const step = this.#show.steps[along];
    const backwards = target < along;
    const seconds = step.own?.seconds ?? step.arrive - step.from;
    if (step.own || seconds * this.#show.fps >= 1) {
      this.#flight = { step, done, backwards, seconds: backwards ? Math.min(seconds, longestRewind) : seconds };
      this.time = step.from + done * (step.arrive - step.from);
    }
  }
}
