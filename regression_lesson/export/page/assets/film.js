// Captions, and the chapters and transcript that follow the film and seek in it.
function startFilm(cues) {
  const film = byId("film");
  const transcript = byId("transcript");

  const captions = film.addTextTrack("captions", "English", "en");
  for (const [start, end, text] of cues) captions.addCue(new VTTCue(start, end, text));
  captions.mode = "showing";
  // Some browsers also find the MP4's own captions, and would show both.
  film.textTracks.onaddtrack = ({ track }) => {
    if (track !== captions) track.mode = "disabled";
  };

  // A caption is placed once, so the controls that a pause brings up would cover it.
  film.onpause = () => {
    for (const cue of [...(captions.activeCues ?? [])]) {
      captions.removeCue(cue);
      captions.addCue(new VTTCue(cue.startTime, cue.endTime, cue.text));
    }
  };

  const lists = [transcript, byId("chapters")].map((list) => [
    ...list.querySelectorAll("[data-start]"),
  ]);
  for (const link of lists.flat()) {
    link.onclick = (event) => {
      event.preventDefault();
      // A hair later, so that rounding cannot land on the last frame of the beat before.
      film.currentTime = Number(link.dataset.start) + 0.001;
      film.scrollIntoView({ block: "nearest" });
      // Pausing before play has begun rejects the promise, which is no fault.
      film.play().catch(() => {});
    };
  }

  function markCurrent(links) {
    const current = links.findLast((link) => link.dataset.start <= film.currentTime);
    if (current.hasAttribute("aria-current")) return null;
    for (const link of links) link.removeAttribute("aria-current");
    current.setAttribute("aria-current", "true");
    return current;
  }

  film.ontimeupdate = () => {
    const [sentence] = lists.map(markCurrent);
    if (sentence && !transcript.matches(":hover, :has(:focus-visible)")) {
      transcript.scrollTo({ top: sentence.offsetTop - transcript.clientHeight / 3 });
    }
  };
}
