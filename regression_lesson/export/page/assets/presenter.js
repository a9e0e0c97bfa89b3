// One click per step. A step is a layer that covers the last one only once it has a picture, so
// nothing flashes. A layer is shown once and thrown away, so no clip can show its answer early.
function startPresenter(steps) {
  const [dialog, stage, notes, jump] = ["presenter", "stage", "notes", "jump"].map(byId);
  const TITLE = -1;
  let position = TITLE;
  let wanted = null;
  let preloaded = null;

  function picture(src, alt) {
    return Object.assign(new Image(), { src, alt });
  }

  function makeLayer(index, playing) {
    if (index === TITLE) return byId("title-card").content.firstElementChild.cloneNode(true);
    const step = steps[index];
    const layer = make("div", "layer");
    layer.dataset.step = index;
    if (!playing || !step.clip) {
      layer.append(picture(step.still, step.shows));
      return layer;
    }
    const clip = document.createElement("video");
    Object.assign(clip, { src: step.clip, muted: true, playsInline: true, preload: "auto" });
    clip.setAttribute("aria-label", step.shows);
    clip.style.opacity = 0;
    clip.onloadeddata = () => (clip.style.opacity = 1);
    clip.onerror = () => layer.replaceChildren(picture(step.still, step.shows));
    // Under the clip lies its first frame, which is the last frame of the step before.
    layer.append(...(index ? [picture(steps[index - 1].still, "")] : []), clip);
    return layer;
  }

  // A browser keeps few videos open at once, and is slow to let go of them by itself.
  function discard(layer) {
    const clip = layer.querySelector("video");
    clip?.removeAttribute("src");
    clip?.load();
    layer.remove();
  }

  async function go(index, playing) {
    if (index < TITLE || index >= steps.length) return;
    position = index;
    showPlace();
    const ready = playing && preloaded?.dataset.step === String(index);
    if (preloaded && !ready) discard(preloaded);
    const layer = (wanted = ready ? preloaded : makeLayer(index, playing));
    preloaded = null;
    await Promise.allSettled([...layer.querySelectorAll("img")].map((image) => image.decode()));
    if (layer !== wanted) return discard(layer);
    const covered = [...stage.children];
    stage.append(layer);
    covered.forEach(discard);
    // Leaving a step before its clip has begun rejects the promise, which is no fault.
    layer
      .querySelector("video")
      ?.play()
      .catch(() => {});
    if (index + 1 < steps.length) preloaded = makeLayer(index + 1, true);
  }

  function showPlace() {
    const next = steps[position + 1];
    const coming = make("p", "quiet", next ? `Next: ${next.title}` : "This is the last step.");
    notes.replaceChildren(steps[position]?.notes ?? "", coming);
    jump.selectedIndex = position + 1;
    stage.classList.remove("blank");
    byId("back").setAttribute("aria-disabled", position === TITLE);
    byId("forward").setAttribute("aria-disabled", !next);
  }

  const forward = () => go(position + 1, true);
  const back = () => go(position - 1, false);
  const blank = () => stage.classList.toggle("blank");
  const enterFullScreen = () => byId("room").requestFullscreen?.();
  const fullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : enterFullScreen();
  function toggleNotes() {
    notes.hidden = !notes.hidden;
    byId("show-notes").setAttribute("aria-pressed", !notes.hidden);
  }

  // Clickers send Page Up and Down or the arrows, F5 to start, and a full stop to blank the screen.
  const keys = {
    ArrowRight: forward,
    ArrowDown: forward,
    PageDown: forward,
    " ": forward,
    Enter: forward,
    ArrowLeft: back,
    ArrowUp: back,
    PageUp: back,
    Backspace: back,
    Home: () => go(TITLE, false),
    End: () => go(steps.length - 1, false),
    r: () => go(position, true),
    n: toggleNotes,
    f: fullScreen,
    F5: enterFullScreen,
    b: blank,
    ".": blank,
  };
  document.addEventListener("keydown", (event) => {
    const action = keys[event.key] ?? keys[event.key.toLowerCase()];
    const onControl = event.target.matches("button, select") && [" ", "Enter"].includes(event.key);
    if (!dialog.open || !action || onControl || event.ctrlKey || event.metaKey || event.altKey)
      return;
    event.preventDefault();
    action();
  });

  const buttons = { back, forward, "show-notes": toggleNotes, "full-screen": fullScreen };
  for (const [id, action] of Object.entries(buttons)) {
    byId(id).onclick = (event) => {
      action();
      // After a mouse click, the space bar should still go forward.
      if (event.detail) stage.focus();
    };
  }
  stage.onclick = (event) => (event.clientX < stage.clientWidth / 5 ? back() : forward());
  jump.onchange = () => {
    go(jump.selectedIndex - 1, true);
    stage.focus();
  };
  byId("full-screen").hidden = !document.fullscreenEnabled;
  byId("leave").onclick = () => dialog.close();
  dialog.onclose = () => document.fullscreenElement && document.exitFullscreen();
  byId("present").onclick = () => {
    byId("film").pause();
    dialog.showModal();
    go(position, false);
  };
}
