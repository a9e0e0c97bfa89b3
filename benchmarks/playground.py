"""Prints the milliseconds that a page takes to open, and to follow a move of the slope."""

import json
import shutil
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

SWEEP = """() => {
  const slope = document.getElementById("slope"), rss = document.getElementById("rss");
  const moves = 100, scores = new Set(), began = performance.now();
  for (let move = 0; move < moves; move++) {
    slope.value = +slope.min + (slope.max - slope.min) * move / moves;
    slope.dispatchEvent(new Event("input", {bubbles: true}));
    rss.getBoundingClientRect();  // makes the browser lay the page out
    scores.add(rss.textContent);
  }
  if (scores.size < 2) throw new Error("The score did not follow the control.");
  const [load] = performance.getEntriesByType("navigation");
  return [load.domContentLoadedEventEnd, (performance.now() - began) / moves];
}"""

if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(offline=True)
        page.goto(Path(sys.argv[1]).as_uri())
        print(json.dumps(page.evaluate(SWEEP)))
