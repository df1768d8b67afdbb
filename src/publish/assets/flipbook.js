// Draws the pictures that flipbook.cpp stored.
/* exported Flipbook */

/**
 * @typedef {{fill?: string, stroke?: [colour: string, width: number, dash: number]}} Paint
 * @typedef {Paint & ({box: number[]} | {points: number[]} | {line: number, at: number[]} |
 *     {image: number, at: number[]})} Shape
 * @typedef {object} Book
 * @property {number} unitsPerEm
 * @property {number} keyInterval Every picture whose number is a multiple of it is stored whole.
 * @property {string[]} contours SVG paths.
 * @property {number[][]} lines For each curve: its contour, its x from the curve before, and its y.
 * @property {string[]} images
 * @property {Shape[]} shapes
 * @property {[background: string, opacity: number, code: number[]][]} pictures In `code`, a shape's number,
 *     or minus a length and a start, for a run of the picture before.
 */

/** Solid, dashed and dotted, in line widths. */
const dashPatterns = [[], [3, 3.4], [0, 2.7]];

class Flipbook {
  #book;
  #images;
  /** @type {Map<number, Path2D>} */
  #lines = new Map();

  /** @param {Book} book */
  constructor(book) {
    this.#book = book;
    this.#images = book.images.map((src) => Object.assign(new Image(), { src }));
  }

  async load() {
    await Promise.all(this.#images.map((image) => image.decode()));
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
    context.lineCap = context.lineJoin = "round";
    context.imageSmoothingQuality = "high";
    for (const shape of this.#shapesOf(picture)) {
      this.#drawShape(context, this.#book.shapes[shape]);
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
   * @param {CanvasRenderingContext2D} context
   * @param {Shape} shape
   */
  #drawShape(context, shape) {
    context.fillStyle = shape.fill ?? "";
    if ("image" in shape) {
      const [x, y, width, height] = shape.at;
      context.drawImage(this.#images[shape.image], x, y, width, height);
      return;
    }
    if ("line" in shape) {
      const [x, y, size] = shape.at;
      const scale = size / this.#book.unitsPerEm;
      context.save();
      context.transform(scale, 0, 0, scale, x, y);
      context.fill(this.#lineOf(shape.line));
      context.restore();
      return;
    }
    context.beginPath();
    if ("box" in shape) {
      const [x, y, width, height, radius] = shape.box;
      traceBox(context, x, y, width, height, Math.min(radius, width / 2, height / 2));
    } else {
      for (let at = 0; at < shape.points.length; at += 2) {
        context.lineTo(shape.points[at], shape.points[at + 1]);
      }
      if (shape.fill) {
        context.closePath();
      }
    }
    if (shape.fill) {
      context.fill();
    }
    if (shape.stroke && shape.stroke[1] > 0) {
      const [colour, width, dash] = shape.stroke;
      context.strokeStyle = colour;
      context.lineWidth = width;
      context.setLineDash(dashPatterns[dash].map((length) => length * width));
      context.stroke();
    }
  }

  /** @param {number} line */
  #lineOf(line) {
    let path = this.#lines.get(line);
    if (!path) {
      path = new Path2D();
      const curves = this.#book.lines[line];
      for (let at = 0, x = 0; at < curves.length; at += 3) {
        x += curves[at + 1];
        path.addPath(new Path2D(this.#book.contours[curves[at]]), { e: x, f: curves[at + 2] });
      }
      this.#lines.set(line, path);
    }
    return path;
  }
}

/**
 * Starts where the video's boxes do, so that dashes fall in the same places.
 * @param {CanvasRenderingContext2D} context
 * @param {number} x
 * @param {number} y
 * @param {number} width
 * @param {number} height
 * @param {number} radius
 */
function traceBox(context, x, y, width, height, radius) {
  if (radius <= 0) {
    context.rect(x, y, width, height);
    return;
  }
  const [left, top, right, bottom] = [x + radius, y + radius, x + width - radius, y + height - radius];
  [[right, top], [right, bottom], [left, bottom], [left, top]].forEach(([centreX, centreY], corner) => {
    context.arc(centreX, centreY, radius, ((corner - 1) * Math.PI) / 2, (corner * Math.PI) / 2);
  });
  context.closePath();
}
