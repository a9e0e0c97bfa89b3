// The twin of regression_core/fit.py, and tested against it. What is undefined is null.
const ROUNDING = 2 * Number.EPSILON;
const sum = (values) => values.reduce((total, value) => total + value, 0);

// A column that varies only by rounding, as 0.1 + 0.2 does from 0.3, has deviations of zero.
function centre(values) {
  const shifted = values.map((value) => value - values[0]);
  if (shifted.every((shift) => Math.abs(shift) <= ROUNDING * Math.abs(values[0]))) shifted.fill(0);
  const offset = sum(shifted) / values.length;
  return [values[0] + offset, shifted.map((shift) => shift - offset)];
}

function fitLine(x, y) {
  const [[xMean, dx], [yMean, dy]] = [centre(x), centre(y)];
  const dot = (first, second) => sum(first.map((value, row) => value * second[row]));
  const [sxx, sxy, tss] = [dot(dx, dx), dot(dx, dy), dot(dy, dy)];
  const slope = sxx ? sxy / sxx : null;
  const misses = dy.map((rise, row) => rise - (slope ?? 0) * dx[row]);
  const rSquared = sxx && tss ? Math.min(1, slope * (sxy / tss)) : null;
  return { n: x.length, xMean, yMean, sxx, slope, rss: dot(misses, misses), rSquared };
}

// A line is its slope and its level at a pivot, which stays accurate when x is far from 0.
const heightAt = (line, x) => line.level + line.slope * (x - line.pivot);

function rssOf(fit, line) {
  const tilt = fit.sxx * (line.slope - (fit.slope ?? 0)) ** 2;
  return fit.rss + tilt + fit.n * (heightAt(line, fit.xMean) - fit.yMean) ** 2;
}
