// Draws the pictures that flipbook.cpp stored.
/* exported Flipbook */

/**
 * @typedef {{fill?: string, stroke?: [colour: string, width: number, dash: number], opacity?: number,
 *     clip?: [x: number, y: number, width: number, height: number]}} Paint
 * @typedef {Paint & ({box: number[]} | {points: number[]} | {curve: number[]} |
 *     {line: number, at: number[]} | {image: number, at: number[]})} Shape
 * @typedef {object} Book
 * @property {number} unitsPerEm
 * @property {number} unitsPerPixel Of a `curve`, which is listed as a line is.
 * @property {number} keyInterval Every picture whose number is a multiple of it is stored whole.
 * @property {string[]} contours SVG paths.
 * @property {number[][]} lines For each curve: its contour, its x from the curve before, and its y.
 * @property {string[]} images
 * @property {Shape[]} shapes
 * @property {[background: string, opacity: number, code: number[]][]} pictures In `code`, a shape's number,
 *     or minus a length and a start, for a run of the picture before.
 * @property {Record<number, Panel[]>} panels Of the pictures that were described, and have any.
 * @typedef {{rows: string[], lit: number[]}} Panel Its text, and the rows that are highlighted.
 */

/** Solid, dashed and dotted, in line widths. */
const dashPatterns = [[], [3, 3.4], [0, 2.7]];

class Flipbook {
  #book;
  #images;
  /** @type {WeakMap<number[], Path2D>} */
  #paths = new WeakMap();
  /** Where a shape is drawn whole before it is faded. */
  #layer = document.createElement("canvas");

  /** @param {Book} book */
  constructor(book) {
    this.#book = book;
    this.#images = book.images.map((src) => Object.assign(new Image(), { src }));
  }

  async load() {
    await Promise.all(this.#images.map((image) => image.decode()));
  }

  /** @param {number} picture */
  panelsOf(picture) {
    return this.#book.panels[picture] ?? [];
  }

  /**
   * Fills the context's canvas, and returns the picture's background.
   * @param {CanvasRenderingContext2D} context
   * @param {number} picture
   * @param {number} scale
   */
  draw(context, picture, scale) {
    const [background, opacity] = this.#book.pictures[picture];
    const cover = (/** @type {number} */ alpha) => {
      context.resetTransform();
      context.globalAlpha = alpha;
      context.fillStyle = background;
      context.fillRect(0, 0, context.canvas.width, context.canvas.height);
      context.globalAlpha = 1;
    };
    cover(1);
    context.scale(scale, scale);
    for (const number of this.#shapesOf(picture)) {
      const shape = this.#book.shapes[number];
      context.globalAlpha = shape.opacity ?? 1;
      if (shape.clip) {
        const room = new Path2D();
        room.rect(...shape.clip);
        context.save();
        context.clip(room);
      }
      if (context.globalAlpha < 1 && shape.fill && shape.stroke) {
        this.#drawAsOne(context, shape);
      } else {
        this.#drawShape(context, shape);
      }
      if (shape.clip) {
        context.restore();
      }
    }
    if (opacity < 1) {
      cover(1 - opacity);
    }
    return background;
  }

  /** @param {number} picture */
  #shapesOf(picture) {
    /** @type {number[]} */
    let shapes = [];
    for (let each = picture - (picture % this.#book.keyInterval); each <= picture; ++each) {
      const before = shapes;
      const code = this.#book.pictures[each][2];
      shapes = [];
      for (let at = 0; at < code.length; ++at) {
        if (code[at] >= 0) {
          shapes.push(code[at]);
        } else {
          const length = -code[at];
          const start = code[++at];
          shapes.push(...before.slice(start, start + length));
        }
      }
    }
    return shapes;
  }

  /**
   * Keeps a faded shape's fill from showing through its stroke.
   * @param {CanvasRenderingContext2D} context
   * @param {Shape} shape
   */
  #drawAsOne(context, shape) {
    Object.assign(this.#layer, { width: context.canvas.width, height: context.canvas.height });
    const layer = /** @type {CanvasRenderingContext2D} */ (this.#layer.getContext("2d"));
    layer.setTransform(context.getTransform());
    this.#drawShape(layer, shape);
    context.save();
    context.resetTransform();
    context.drawImage(this.#layer, 0, 0);
    context.restore();
  }

  /**
   * @param {CanvasRenderingContext2D} context
   * @param {Shape} shape
   */
  #drawShape(context, shape) {
    context.fillStyle = shape.fill ?? "";
    if ("image" in shape) {
      const [x, y, width, height] = shape.at;
      context.imageSmoothingQuality = "high";
      context.drawImage(this.#images[shape.image], x, y, width, height);
      return;
    }
    if ("line" in shape) {
      const [x, y, size] = shape.at;
      context.save();
      context.transform(size, 0, 0, size, x, y);
      context.fill(this.#pathOf(this.#book.lines[shape.line], this.#book.unitsPerEm));
      context.restore();
      return;
    }
    const path = "curve" in shape ? this.#pathOf(shape.curve, this.#book.unitsPerPixel) : new Path2D();
    if ("box" in shape) {
      const [x, y, width, height, radius] = shape.box;
      traceBox(path, x, y, width, height, Math.min(radius, width / 2, height / 2), Boolean(shape.stroke?.[2]));
    } else if ("points" in shape) {
      for (let at = 0; at < shape.points.length; at += 2) {
        path.lineTo(shape.points[at], shape.points[at + 1]);
      }
      if (shape.fill) {
        path.closePath();
      }
    }
    if (shape.fill) {
      context.fill(path);
    }
    if (shape.stroke && shape.stroke[1] > 0) {
      const [colour, width, dash] = shape.stroke;
      context.strokeStyle = colour;
      context.lineCap = context.lineJoin = "round";
      context.lineWidth = width;
      context.setLineDash(dashPatterns[dash].map((length) => length * width));
      context.stroke(path);
    }
  }

  /**
   * @param {number[]} curves
   * @param {number} steps Of their grid, to a unit.
   */
  #pathOf(curves, steps) {
    let path = this.#paths.get(curves);
    if (!path) {
      path = new Path2D();
      for (let at = 0, x = 0; at < curves.length; at += 3) {
        x += curves[at + 1];
        const place = { a: 1 / steps, d: 1 / steps, e: x / steps, f: curves[at + 2] / steps };
        path.addPath(new Path2D(this.#book.contours[curves[at]]), place);
      }
      this.#paths.set(curves, path);
    }
    return path;
  }
}

/**
 * Starts where the video's boxes do, so that dashes fall in the same places.
 * @param {Path2D} path
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 * @param {number} radius
 * @param {boolean} isDashed
 */
function traceBox(path, x, y, width, height, radius, isDashed) {
  const sidesOfCorner = 16;
  if (radius <= 0) {
    path.rect(x, y, width, height);
    return;
  }
  const [left, top, right, bottom] = [x + radius, y + radius, x + width - radius, y + height - radius];
  [[right, top], [right, bottom], [left, bottom], [left, top]].forEach(([centreX, centreY], corner) => {
    if (!isDashed) {
      path.arc(centreX, centreY, radius, ((corner - 1) * Math.PI) / 2, (corner * Math.PI) / 2);
      return;
    }
    // Browsers measure an arc too short, so its dashes would drift.
    for (let side = 0; side <= sidesOfCorner; side += 1) {
      const angle = ((corner - 1 + side / sidesOfCorner) * Math.PI) / 2;
      path.lineTo(centreX + radius * Math.cos(angle), centreY + radius * Math.sin(angle));
    }
  });
  path.closePath();
}
