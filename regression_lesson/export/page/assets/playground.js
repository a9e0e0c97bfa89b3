// The points and the visitor's own line are the state. Everything shown is derived from them.
const SLIDER_STOPS = 200;

function startPlayground(setup) {
  const { symbols, decimals } = setup;
  const presetButtons = [...byId("presets").children];
  const [slopeSlider, levelSlider] = [byId("slope"), byId("level")];
  let preset, points, fit, line, steepest;
  let ownLine = null;

  const scatter = new Scatter(byId("scatter"), setup, (row, x, y) => {
    [points.x[row], points.y[row]] = [x, y];
    show();
  });
  const contours = new Contours(byId("contours"), setup.y, (slope, level) => {
    // The sliders round each value and keep it in range.
    [slopeSlider.value, levelSlider.value] = [slope, level];
    tryLine(slopeSlider.valueAsNumber, levelSlider.valueAsNumber);
  });

  function load(index) {
    preset = setup.presets[index];
    points = { x: [...preset.x], y: [...preset.y] };
    ownLine = null;
    presetButtons.forEach((button, at) => button.setAttribute("aria-pressed", at === index));
    show();
  }

  function tryLine(slope, level) {
    ownLine = { slope, level, pivot: fit.xMean };
    show();
  }

  function show() {
    fit = fitLine(points.x, points.y);
    const throughCentre = (slope) => ({ slope, level: fit.yMean, pivot: fit.xMean });
    const best = throughCentre(fit.slope ?? 0);
    line = ownLine ?? best;
    steepest = setup.steepest;
    while (Math.max(Math.abs(best.slope), Math.abs(line.slope)) > steepest) steepest *= 2;

    const moved = ["x", "y"].some((axis) => points[axis].some((at, row) => at !== preset[axis][row]));
    const tag = [preset.tag, moved && "moved by hand"].filter(Boolean).join(", ");
    const ties = [-0.4, -0.2, 0.2, 0.4].map((part) => throughCentre(part * steepest));
    scatter.show({ ...points, tag }, line, fit.slope === null ? ties : ownLine ? [best] : []);
    const centre = measurement(setup.x, fit.xMean);
    contours.show(fit, line, steepest, `level at ${centre} ${setup.x.unit}`);
    showNumbers();
    byId("source").textContent = preset.note + (moved ? " Some have since been moved." : "");
  }

  function showNumbers() {
    const slope = figure(line.slope, Math.max(decimals.slope, decimalsFor(steepest, 3)));
    const intercept = figure(heightAt(line, 0), decimals.y + 1);
    const noLine = fit.slope === null && !ownLine;
    showEquation(noLine, slope, intercept);
    byId("rss").textContent = score(rssOf(fit, line)).stated;
    byId("r-squared").textContent = fit.rSquared === null ? "undefined" : figure(fit.rSquared, 3).stated;
    byId("whose").hidden = !ownLine;
    byId("verdict").textContent = verdict();
    byId("best").setAttribute("aria-disabled", !ownLine);

    const levelStep = setup.y.notch / 2;
    const [lowest, highest] = [Math.ceil(setup.y.low / levelStep), Math.floor(setup.y.high / levelStep)];
    const levels = [lowest, highest].map((stop) => roundTo(stop * levelStep, decimalsFor(levelStep, 2)));
    setSlider(slopeSlider, [-steepest, steepest], steepest / SLIDER_STOPS, line.slope, slope);
    setSlider(levelSlider, levels, levelStep, heightAt(line, fit.xMean), intercept);
    byId("slope-value").textContent = noLine ? "undefined" : slope.stated;
    byId("intercept-value").textContent = noLine ? "undefined" : intercept.stated;
  }

  function setSlider(slider, [min, max], step, value, shown) {
    Object.assign(slider, { min, max, step: step.toPrecision(6), value });
    slider.setAttribute("aria-valuetext", shown.text);
  }

  function showEquation(noLine, slope, intercept) {
    const make = (tag, className, ...children) => {
      const element = Object.assign(document.createElement(tag), { className });
      element.append(...children);
      return element;
    };
    const terms = [
      [slope, (text) => make("span", "", make("span", "slope", text), make("i", "", "\u200ax"))],
      [intercept, (text) => make("span", "intercept", text)],
    ];
    const [[first, writeFirst], [second, writeSecond]] = setup.interceptFirst ? terms.reverse() : terms;
    const equation = byId("equation");
    equation.replaceChildren(...(noLine ? ["No one line is best"] : [
      make("i", "line", "ŷ"),
      slope.exact && intercept.exact ? " = " : " ≈ ",
      writeFirst(first.text),
      second.negative ? " − " : " + ",
      writeSecond(second.digits),
    ]));
    equation.classList.toggle("long", equation.textContent.length > 28);
  }

  // A score far below the plot's own scale is rounding error, and gets no digits.
  const score = (value) => figure(value, decimalsFor(Math.max(value, 1e-8 * setup.y.notch ** 2), 3));

  function verdict() {
    const lowest = `${symbols.rss} ${score(fit.rss).stated}`;
    if (fit.slope === null) {
      return "Every x is the same, so the slope is 0/0. Every line through the centre ties at " +
        `${lowest}, and nothing picks one.`;
    }
    if (ownLine) {
      const own = rssOf(fit, line);
      if (!score(own - fit.rss).rounded) return `You have found the best line, with ${lowest}.`;
      const gap = score(own).rounded > score(fit.rss).rounded ? "lower" : "a hair lower";
      return `The best line, which is dotted, still scores ${gap}: ${lowest}.`;
    }
    if (fit.rSquared === null) {
      return "Every y is the same. The flat line misses nothing, and R² is 0/0: there is no " +
        "variation to account for.";
    }
    return `This is the best line: no other has a lower ${symbols.rss}. Drag a point and it ` +
      "follows, or try a line of your own.";
  }

  slopeSlider.oninput = () => tryLine(slopeSlider.valueAsNumber, heightAt(line, fit.xMean));
  levelSlider.oninput = () => tryLine(line.slope, levelSlider.valueAsNumber);
  byId("best").onclick = () => {
    ownLine = null;
    show();
  };
  byId("save").onclick = () => saveCsv(setup, points);
  presetButtons.forEach((button, index) => (button.onclick = () => load(index)));
  load(0);
  const sizes = new ResizeObserver(show);
  for (const chart of [scatter, contours]) sizes.observe(chart.svg);
}
