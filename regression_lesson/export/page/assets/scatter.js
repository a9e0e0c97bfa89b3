// The plot whose points can be moved, by pointer or by keyboard.
const GRAB_PIXELS = 24;
const TAG_PIXELS = 20;
const NOTCHES_PER_KEY = 5;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowDown: [0, -1], ArrowUp: [0, 1] };

// Whole notches keep a value's digits short, and a straight drag leaves the other value alone.
function shifted(axis, value, notches) {
  const [fewest, most] = [axis.low, axis.high].map((end) => Math.trunc((end - value) / axis.notch));
  const taken = clamp(Math.round(notches), fewest, most);
  return taken ? roundTo(value + taken * axis.notch, decimalsFor(axis.notch, 9)) : value;
}

class Scatter extends Chart {
  // `onMove(row, x, y)` changes a point, and shows the result.
  constructor(svg, axes, onMove) {
    super(svg, TAG_PIXELS);
    Object.assign(this, { axes, onMove, chosen: 0, held: false });
    this.onDrag(
      (x, y) => this.grab(x, y),
      () => this.hold(false),
    );
    svg.onkeydown = (event) => this.press(event);
    // A focus listener on the <svg> itself would make it a stop for the Tab key.
    svg.parentElement.addEventListener("focusin", () => this.hold(true));
    svg.parentElement.addEventListener("focusout", () => this.hold(false));
  }

  show(points, line, ghosts) {
    this.points = points;
    this.drawAxes(this.axes.x, this.axes.y);
    const dots = points.x.map((x, row) => [this.x(x), this.y(points.y[row])]);
    const feet = points.x.map((x) => this.y(heightAt(line, x)));
    const crowd = Math.sqrt(Math.max(1, dots.length / 12));
    this.svg.style.setProperty("--ink", 1 / crowd);

    // A square's side is its stalk, and it opens away from the line unless that cuts it off.
    this.draw(
      "squares",
      "rect",
      dots.map(([x, y], row) => {
        const side = Math.abs(y - feet[row]);
        const [roomLeft, roomRight] = [x - this.left, this.right - x];
        const cramped = side > Math.min(roomLeft, roomRight);
        const leftwards = cramped ? roomLeft > roomRight : y < feet[row] === line.slope >= 0;
        return {
          x: leftwards ? x - side : x,
          y: Math.min(y, feet[row]),
          width: side,
          height: side,
        };
      }),
    );
    this.draw(
      "stalks",
      "line",
      dots.map(([x, y], row) => segment(x, y, x, feet[row])),
    );
    this.draw(
      "ghosts",
      "line",
      ghosts.map((ghost) => this.across(ghost)),
    );
    this.draw("lines", "line", [this.across(line)]);

    this.chosen = Math.min(this.chosen, dots.length - 1);
    this.radius = 2 + Math.min(7, this.right / 75) / crowd;
    const marks = dots.map(([cx, cy]) => ({ cx, cy, r: this.radius }));
    this.draw("dots", "circle", marks, { clipped: false });
    const tag = { text: points.tag, x: this.right, y: this.top - 6 };
    this.draw("tag", "text", [tag], { clipped: false });
    this.hold(this.held);
  }

  // The part of a line inside the plot: a steep one would end millions of pixels away.
  across(line) {
    const { x, y } = this.axes;
    const ends = line.slope
      ? [y.low, y.high].map((end) => line.pivot + (end - line.level) / line.slope)
      : [x.low, x.high];
    const inside = ends.map((end) => clamp(end, x.low, x.high));
    return segment(...inside.flatMap((end) => [this.x(end), this.y(heightAt(line, end))]));
  }

  get dot() {
    return this.layers.get("dots").children[this.chosen];
  }

  // While the chosen point is held, its values are written above it.
  hold(held) {
    this.held = held;
    const [x, y] = [this.points.x[this.chosen], this.points.y[this.chosen]];
    const values = `(${measurement(this.axes.x, x)}, ${measurement(this.axes.y, y)})`;
    const name = `Point ${this.chosen + 1} of ${this.points.x.length} at ${values}`;
    setAttributes(this.dot, { tabindex: 0, role: "application", "aria-label": name });
    const height = this.y(y) + (this.y(y) > 60 ? -this.radius - 10 : this.radius + 20);
    const reading = this.centred(values, this.x(x), height, this.right);
    this.draw("reading", "text", held ? [reading] : [], { clipped: false });
  }

  choose(row) {
    setAttributes(this.dot, { tabindex: -1, role: "none", "aria-label": "" });
    this.chosen = row;
    this.hold(true);
  }

  grab(fromX, fromY) {
    const { x, y } = this.points;
    const gaps = x.map((_, row) => Math.hypot(this.x(x[row]) - fromX, this.y(y[row]) - fromY));
    const row = gaps.indexOf(Math.min(...gaps));
    if (gaps[row] > GRAB_PIXELS) return null;
    this.choose(row);
    const start = [x[row], y[row]];
    return (toX, toY) => {
      const across = (toX - fromX) / this.xScale / this.axes.x.notch;
      this.move(start, across, (fromY - toY) / this.yScale / this.axes.y.notch);
    };
  }

  press(event) {
    const { x, y } = this.points;
    if (event.key === "Enter") {
      this.choose((this.chosen + (event.shiftKey ? x.length - 1 : 1)) % x.length);
      this.dot.focus();
    } else if (event.key in ARROWS) {
      const notches = ARROWS[event.key].map((way) => way * (event.shiftKey ? 1 : NOTCHES_PER_KEY));
      this.move([x[this.chosen], y[this.chosen]], ...notches);
    } else return;
    event.preventDefault();
  }

  move([x, y], across, up) {
    const newX = shifted(this.axes.x, x, across);
    // The last point out of a column joins it exactly, whatever digits the column's x has.
    const [column, ...others] = new Set(this.points.x.filter((_, row) => row !== this.chosen));
    const joins = !others.length && Math.abs(newX - column) < this.axes.x.notch / 2;
    this.onMove(this.chosen, joins ? column : newX, shifted(this.axes.y, y, up));
  }
}
