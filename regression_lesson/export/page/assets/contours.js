// The bowl from above, over a line's slope and its level at the mean of x, as in the film.
const RINGS = 9;
const BALL_PIXELS = 8;
// With no spread in x the rings never close. An ellipse this wide looks like two straight lines.
const ENDLESS_PIXELS = 20000;

class Contours extends Chart {
  // `onPick(slope, level)` is called as the ball is dragged.
  constructor(svg, levels, onPick) {
    super(svg, BALL_PIXELS);
    this.levels = levels;
    const pick = (x, y) =>
      onPick(
        this.xAxis.low + (x - this.left) / this.xScale,
        this.yAxis.low + (this.bottom - y) / this.yScale,
      );
    this.onDrag((x, y) => x >= this.left && y <= this.bottom && pick);
  }

  show(fit, line, steepest, levelTitle) {
    const slopes = (parts) =>
      parts.map((part) => {
        const slope = part * steepest;
        return [slope, figure(slope, decimalsFor(steepest, 4)).text.replaceAll("\u00a0", "")];
      });
    const fine = slopes([-1, -0.5, 0, 0.5, 1]);
    const narrow = fine.every(([, label]) => label.length < 7) ? fine : slopes([-1, 0, 1]);
    this.drawAxes(
      { low: -steepest, high: steepest, title: "slope", ticks: { narrow, wide: narrow } },
      { ...this.levels, title: levelTitle },
    );

    const [cx, cy] = [this.x(fit.slope ?? 0), this.y(fit.yMean)];
    const ring = (excess) => ({
      cx,
      cy,
      rx: Math.min(ENDLESS_PIXELS, fit.sxx ? this.xScale * Math.sqrt(excess / fit.sxx) : Infinity),
      ry: this.yScale * Math.sqrt(excess / fit.n),
    });
    const gap = (this.levels.high - this.levels.low) / RINGS;
    const excesses = Array.from({ length: RINGS }, (_, index) => fit.n * ((index + 1) * gap) ** 2);
    // Each ring veils the wash a little more, so the colour fades as the score falls.
    this.draw("rim", "rect", [{ width: "100%", height: "100%" }]);
    this.draw("rings", "ellipse", excesses.reverse().map(ring));
    this.draw("own-ring", "ellipse", [ring(rssOf(fit, line) - fit.rss)]);
    this.draw(
      "floor",
      "line",
      fit.sxx
        ? [segment(cx - 5, cy, cx + 5, cy), segment(cx, cy - 5, cx, cy + 5)]
        : [segment(this.left, cy, this.right, cy)],
    );
    const level = clamp(heightAt(line, fit.xMean), this.levels.low, this.levels.high);
    const ball = { cx: this.x(line.slope), cy: this.y(level), r: BALL_PIXELS };
    this.draw("ball", "circle", [ball], { clipped: false });
  }
}
