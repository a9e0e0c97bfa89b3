// Numbers as the film writes them: true minus signs, powers of ten, and ≈ when rounded.
const MOST_DIGITS = 15;
const WHOLE_BELOW = 1e5;
const LETTERS = { 6: "M", 9: "B", 12: "T" };
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
const powerOf = (value) => Number(value.toExponential().split("e")[1]);
const decimalsFor = (size, digits) => digits - 1 - powerOf(size);

// Half up, as by hand: toPrecision would round 0.35 down, as it is stored a little low.
function roundTo(value, places) {
  const [mantissa, power] = Math.abs(value).toExponential(MOST_DIGITS - 1).split("e").map(Number);
  const decimals = Math.min(places, MOST_DIGITS - 1 - power);
  const whole = Math.round(Number(`${mantissa}e${power + decimals}`));
  return Math.sign(value) * Number(`${whole}e${-decimals}`);
}

function figure(value, places) {
  const decimals = Math.abs(value) < WHOLE_BELOW ? Math.max(places, 0) : places;
  const rounded = roundTo(value, decimals);
  const exact = Math.abs(rounded - value) <= 1e-7 * 10 ** -decimals;
  // Only a rounded figure keeps its trailing zeros.
  const fewest = exact || !rounded ? 1 : clamp(powerOf(rounded) + 1 + decimals, 1, MOST_DIGITS);
  const digits = writeSize(Math.abs(rounded), fewest);
  const [negative, relation] = [rounded < 0, exact ? "=" : "≈"];
  const text = negative ? `−${digits}` : digits;
  return { rounded, text, digits, negative, exact, stated: `${relation} ${text}` };
}

function writeSize(size, fewestDigits) {
  const [mantissa, power] = size.toExponential().split("e").map(Number);
  const digits = Math.max(fewestDigits, String(mantissa).replace(".", "").length);
  const style = { minimumSignificantDigits: digits, useGrouping: size >= 1e4 };
  const inUnitsOf = (tens) => Number(`${mantissa}e${power - tens}`).toLocaleString("en-US", style);
  const thousands = power - (power % 3);
  if (thousands in LETTERS && digits < power - 1) return inUnitsOf(thousands) + LETTERS[thousands];
  if (power < -4 || power > 12 || (power > 8 && digits < 8)) {
    const raised = [...String(power)].map((sign) => "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"["-0123456789".indexOf(sign)]);
    return `${inUnitsOf(power)}\u00a0×\u00a010${raised.join("")}`;
  }
  return inUnitsOf(0);
}

function dateAt({ anchorSeconds, anchorValue, stepSeconds }, value) {
  return new Date(1000 * Math.round(anchorSeconds + (value - anchorValue) * stepSeconds));
}

function measurement(axis, value) {
  if (!axis.calendar) return figure(value, decimalsFor(axis.notch, 2)).text;
  const withinDays = axis.notch * axis.calendar.stepSeconds < 3600;
  const style = { dateStyle: "medium", timeStyle: withinDays ? "short" : undefined };
  return dateAt(axis.calendar, value).toLocaleString("en-GB", { ...style, timeZone: "UTC" });
}
