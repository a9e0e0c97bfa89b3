// The points and the visitor's own line are the state. Everything shown is derived from them.
const SLIDER_STOPS = 200;

function startPlayground(setup) {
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

    const moved = ["x", "y"].some((axis) =>
      points[axis].some((at, row) => at !== preset[axis][row]),
    );
    const tag = [preset.tag, moved && "moved by hand"].filter(Boolean).join(", ");
    const ties = [-0.4, -0.2, 0.2, 0.4].map((part) => throughCentre(part * steepest));
    scatter.show({ ...points, tag }, line, fit.slope === null ? ties : ownLine ? [best] : []);
    const centre = measurement(setup.x, fit.xMean);
    contours.show(fit, line, steepest, `level at ${centre} ${setup.x.unit}`);
    showReadouts(setup, fit, line, ownLine !== null);
    showControls();
    byId("source").textContent = preset.note + (moved ? " Some have since been moved." : "");
  }

  function showControls() {
    const levelStep = setup.y.notch / 2;
    const onStop = (level) =>
      roundTo(Math.round(level / levelStep) * levelStep, decimalsFor(levelStep, 2));
    Object.assign(slopeSlider, {
      min: -steepest,
      max: steepest,
      step: (steepest / SLIDER_STOPS).toPrecision(6),
      value: line.slope,
    });
    Object.assign(levelSlider, {
      min: onStop(setup.y.low),
      max: onStop(setup.y.high),
      step: levelStep,
      value: heightAt(line, fit.xMean),
    });
    byId("best").setAttribute("aria-disabled", !ownLine);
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
