// Axes and layers of marks in an <svg>. Its units are CSS pixels, so text is legible at any size.
const CHARACTER_WIDTH = 8;

function addSvg(parent, tag) {
  return parent.appendChild(document.createElementNS(parent.namespaceURI, tag));
}

// Most marks stand still during a drag, and even an unchanged attribute costs a new layout.
function setAttributes(element, { text, ...attributes }) {
  const drawn = (element.drawn ??= {});
  for (const name in attributes) {
    if (drawn[name] !== attributes[name]) element.setAttribute(name, attributes[name]);
  }
  Object.assign(drawn, attributes);
  if (text !== undefined && element.textContent !== text) element.textContent = text;
}

const segment = (x1, y1, x2, y2) => ({ x1, y1, x2, y2 });

class Chart {
  constructor(svg, top) {
    Object.assign(this, { svg, top, layers: new Map() });
  }

  // Layers stack in the order they are first drawn. Elements are reused, so they keep the focus.
  draw(name, tag, marks, { clipped = true } = {}) {
    if (!this.layers.has(name)) {
      const layer = addSvg(this.svg, "g");
      setAttributes(layer, {
        class: name,
        "clip-path": clipped ? `url(#${this.clip.id})` : "none",
      });
      this.layers.set(name, layer);
    }
    const layer = this.layers.get(name);
    while (layer.children.length > marks.length) layer.lastChild.remove();
    while (layer.children.length < marks.length) addSvg(layer, tag);
    marks.forEach((mark, index) => setAttributes(layer.children[index], mark));
  }

  // An axis is { low, high, title, ticks: { narrow, wide } }, and a tick is [value, label].
  drawAxes(xAxis, yAxis) {
    const box = this.svg.getBoundingClientRect();
    const yTicks = yAxis.ticks.wide;
    const left = 34 + CHARACTER_WIDTH * Math.max(...yTicks.map(([, label]) => label.length));
    // A window that is being resized can have no room at all for a moment.
    const [width, height] = [Math.max(box.width, left + 60), Math.max(box.height, 120)];
    const [right, top, bottom] = [width - 14, this.top, height - 48];
    const xTicks = xAxis.ticks[right - left < 64 * CHARACTER_WIDTH ? "narrow" : "wide"];
    Object.assign(this, { left, right, bottom, xAxis, yAxis });
    this.xScale = (right - left) / (xAxis.high - xAxis.low);
    this.yScale = (bottom - top) / (yAxis.high - yAxis.low);

    this.clip ??= Object.assign(addSvg(this.svg, "clipPath"), { id: `${this.svg.id}-inside` });
    const inside = { x: left, y: top, width: right - left, height: bottom - top };
    setAttributes(this.clip.firstChild ?? addSvg(this.clip, "rect"), inside);

    const draw = (name, tag, marks) => this.draw(name, tag, marks, { clipped: false });
    draw("grid", "line", [
      ...xTicks.map(([x]) => segment(this.x(x), top, this.x(x), bottom)),
      ...yTicks.map(([y]) => segment(left, this.y(y), right, this.y(y))),
    ]);
    draw("x-axis", "line", [segment(left, bottom, right, bottom)]);
    draw("y-axis", "line", [segment(left, top, left, bottom)]);
    draw("ticks", "text", [
      ...xTicks.map(([x, text]) => this.centred(text, this.x(x), bottom + 20, width)),
      ...yTicks.map(([y, text]) => ({ text, x: left - 8, y: this.y(y) + 5, "text-anchor": "end" })),
    ]);
    const across = this.centred(xAxis.title, (left + right) / 2, height - 6, width);
    const up = this.centred(yAxis.title, height - (top + bottom) / 2, 14, height);
    draw("x-title", "text", [across]);
    draw("y-title", "text", [{ ...up, transform: `translate(0 ${height}) rotate(-90)` }]);
  }

  // A label as near to `x` as it fits between 0 and `room`, cut short if it is longer than that.
  centred(label, x, y, room) {
    const letterWidth = (letter) => CHARACTER_WIDTH * (letter > "\u2e80" ? 2 : 0.9);
    const letters = [...label];
    const wide = () => sum(letters.map(letterWidth));
    while (letters.length > 1 && wide() > room) letters.splice(-2, 2, "…");
    const text = letters.join("");
    return { text, x: clamp(x, wide() / 2, room - wide() / 2), y, "text-anchor": "middle" };
  }

  x(value) {
    return this.left + (value - this.xAxis.low) * this.xScale;
  }

  y(value) {
    return this.bottom - (value - this.yAxis.low) * this.yScale;
  }

  // `grab(x, y)` gives a function to call with each new place, or nothing to let the page scroll.
  onDrag(grab, release = () => {}) {
    let move = null;
    const place = (event) => {
      const box = this.svg.getBoundingClientRect();
      return [event.clientX - box.left, event.clientY - box.top];
    };
    this.svg.onpointerdown = (event) => {
      move = event.button === 0 && grab(...place(event));
      if (!move) return;
      event.preventDefault();
      this.svg.setPointerCapture(event.pointerId);
      move(...place(event));
    };
    this.svg.onpointermove = (event) => {
      if (move) move(...place(event));
    };
    this.svg.onpointerup = this.svg.onpointercancel = () => {
      move = null;
      release();
    };
    const holdPage = (event) => move && event.preventDefault();
    this.svg.addEventListener("touchstart", holdPage, { passive: false });
  }
}
