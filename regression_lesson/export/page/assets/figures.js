// Numbers as the film writes them: true minus signs, powers of ten, and ≈ when rounded.
const MOST_DIGITS = 15;
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
const powerOf = (value) => Number(value.toExponential().split("e")[1]);
const decimalsFor = (size, digits) => digits - 1 - powerOf(size);

function roundTo(value, decimals) {
  const digits = powerOf(value) + 1 + decimals;
  if (digits > 0) return Number(value.toPrecision(Math.min(digits, MOST_DIGITS)));
  return Number(`${Math.round(value * 10 ** decimals)}e${-decimals}`);
}

function figure(value, places) {
  const decimals = Math.abs(value) < 1e6 ? Math.max(places, 0) : places;
  const rounded = roundTo(value, decimals);
  const exact = Math.abs(rounded - value) <= 1e-7 * 10 ** -decimals;
  const [size, power] = [Math.abs(rounded), powerOf(rounded)];
  const [mantissa] = size.toExponential().split("e");
  let digits;
  if (power < -4 || power > 12 || (power > 8 && mantissa.length < 9)) {
    const raised = [...String(power)].map((sign) => "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"["-0123456789".indexOf(sign)]);
    digits = `${mantissa}\u00a0×\u00a010${raised.join("")}`;
  } else {
    const kept = exact || !size ? 1 : clamp(power + 1 + decimals, 1, MOST_DIGITS);
    const style = { minimumSignificantDigits: kept, useGrouping: size >= 1e4 };
    digits = size.toLocaleString("en-US", style);
  }
  const [negative, relation] = [rounded < 0, exact ? "=" : "≈"];
  const text = negative ? `−${digits}` : digits;
  return { rounded, text, digits, negative, exact, stated: `${relation} ${text}` };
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
