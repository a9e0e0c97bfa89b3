// Saves the points on the plot as a file that a lesson can be rendered from.
function cells(axis, values) {
  if (!axis.calendar) return values.map(String);
  const stamps = values.map((value) => dateAt(axis.calendar, value).toISOString().slice(0, 19));
  const wholeDays = stamps.every((stamp) => stamp.endsWith("T00:00:00"));
  return stamps.map((stamp) => (wholeDays ? stamp.slice(0, 10) : stamp));
}

function saveCsv(setup, points) {
  const [x, y] = [cells(setup.x, points.x), cells(setup.y, points.y)];
  const lines = [setup.csvHeader, ...x.map((cell, row) => `${cell},${y[row]}`)];
  // Excel needs the byte order mark to read the names as UTF-8.
  const text = `\ufeff${lines.join("\r\n")}\r\n`;
  const link = document.createElement("a");
  link.href = `data:text/csv;charset=utf-8,${encodeURIComponent(text)}`;
  link.download = "playground.csv";
  link.click();
}
