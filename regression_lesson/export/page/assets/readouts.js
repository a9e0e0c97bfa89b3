// The playground's words and numbers: the equation, the scores, and what they mean.

// `own` says whether `line` is the visitor's, or the best one.
function showReadouts(setup, fit, line, own) {
  const slope = figure(line.slope, setup.decimals.slope);
  const intercept = figure(heightAt(line, 0), setup.decimals.intercept);
  const noLine = fit.slope === null && !own;

  const parts = noLine ? ["No one line is best"] : equationParts(setup, slope, intercept);
  const equation = byId("equation");
  equation.replaceChildren(...parts);
  equation.classList.toggle("long", equation.textContent.length > 28);

  const figures = {
    rss: score(setup, rssOf(fit, line)),
    "r-squared": fit.rSquared === null ? null : figure(fit.rSquared, 3),
    "slope-value": noLine ? null : slope,
    "intercept-value": noLine ? null : intercept,
  };
  for (const [id, shown] of Object.entries(figures)) {
    byId(id).textContent = shown?.stated ?? "undefined";
  }
  byId("slope").setAttribute("aria-valuetext", slope.text);
  byId("level").setAttribute("aria-valuetext", intercept.text);
  byId("whose").hidden = !own;
  byId("verdict").textContent = verdict(setup, fit, own ? rssOf(fit, line) : null);
}

function equationParts(setup, slope, intercept) {
  const write = (term, text) =>
    term === slope
      ? make("span", "", make("span", "slope", text), make("i", "", "\u200ax"))
      : make("span", "intercept", text);
  const [first, second] = setup.interceptFirst ? [intercept, slope] : [slope, intercept];
  return [
    make("i", "line", "ŷ"),
    slope.exact && intercept.exact ? " = " : " ≈ ",
    write(first, first.text),
    second.negative ? " − " : " + ",
    write(second, second.digits),
  ];
}

// A score far below the plot's own scale is rounding error, and gets no digits.
function score(setup, rss) {
  return figure(rss, decimalsFor(Math.max(rss, 1e-8 * setup.y.notch ** 2), 3));
}

function verdict(setup, fit, ownRss) {
  const best = score(setup, fit.rss);
  const lowest = `${setup.symbols.rss} ${best.stated}`.replaceAll(" ", "\u00a0");
  if (fit.slope === null) {
    const tie = `Every line through the centre ties at ${lowest}, and nothing picks one.`;
    return `Every x is the same, so the slope is 0/0. ${tie}`;
  }
  if (ownRss !== null) {
    if (!score(setup, ownRss - fit.rss).rounded) return `You have found the best line: ${lowest}.`;
    const gap = score(setup, ownRss).rounded > best.rounded ? "lower" : "a hair lower";
    return `The best line, which is dotted, still scores ${gap}: ${lowest}.`;
  }
  if (fit.rSquared === null) {
    return "Every y is the same, so there is no variation to account for, and R² is 0/0.";
  }
  const invitation = "Drag a point and it follows, or try a line of your own.";
  return `This is the best line: no other has a lower ${setup.symbols.rss}. ${invitation}`;
}
