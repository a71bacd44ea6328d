// Fingers and the mouse, as the one pointer that the game reads. It follows the finger that last
// landed or set off. Steps wait in line, so that a flick between two frames is still a flick.
const SET_OFF_PIXELS = 3;
const NOTCH_PIXELS = 100; // a touchpad scrolls by a few pixels at a time, which add up
const fingers = new Map(); // pointer id -> { x, y, mayTap }
const steps = [];
let leader = null; // the id of the finger that the pointer follows
let notches = 0; // how far the wheel has turned up since the game last looked
let lastStep = { x: 0, y: 0, touching: false, cancelled: false };

function addStep({ x, y }, touching, { cancelled = false, isMove = false } = {}) {
  if (isMove && steps.at(-1)?.isMove) steps.pop();
  steps.push({ x, y, touching, cancelled, isMove });
}

function takeStep() {
  lastStep = steps.shift() ?? { ...lastStep, cancelled: false };
  const { x, y, touching, cancelled } = lastStep;
  return { x, y, touching, cancelled };
}

function takeWheel() {
  const whole = Math.trunc(notches);
  notches -= whole;
  return whole;
}

function follow(id) {
  if (leader !== null) {
    fingers.get(leader).mayTap = false;
    addStep(fingers.get(leader), false, { cancelled: true });
  }
  leader = id;
  addStep(fingers.get(id), true);
}

function move(event) {
  const id = event.pointerId;
  const finger = fingers.get(id);
  const at = pixelOf(event);
  if (id !== leader) {
    if (Math.hypot(at.x - finger.x, at.y - finger.y) < SET_OFF_PIXELS) return;
    follow(id);
  }
  Object.assign(finger, at);
  addStep(finger, true, { isMove: true });
}

function lift(id, isCancelled) {
  if (id === leader) {
    addStep(fingers.get(id), false, { cancelled: isCancelled || !fingers.get(id).mayTap });
    leader = null;
  }
  fingers.delete(id);
  liftFromPad(id);
}

function liftAll() {
  for (const id of [...fingers.keys(), ...thumbs.keys()]) lift(id, true);
}

byId("console").addEventListener("pointerdown", (event) => {
  if (event.button !== 0 || !isForGame(event)) return;
  event.target.setPointerCapture(event.pointerId); // or a mouse let go outside the frame stays down
  if (landOnPad(event)) return;
  fingers.set(event.pointerId, { ...pixelOf(event), mayTap: true });
  follow(event.pointerId);
});
addEventListener("pointermove", (event) => {
  if (thumbs.has(event.pointerId)) moveOnPad(event);
  else if (fingers.has(event.pointerId)) move(event);
  else if (event.pointerType === "mouse" && leader === null && isForGame(event)) {
    addStep(pixelOf(event), false, { isMove: true });
  }
});
addEventListener("pointerup", (event) => lift(event.pointerId, false));
addEventListener("pointercancel", (event) => lift(event.pointerId, true));
// Without the focus, the wheel still scrolls the page round a frame. With Ctrl, it zooms.
addEventListener("wheel", (event) => {
  if (!isForGame(event) || !document.hasFocus() || event.ctrlKey) return;
  event.preventDefault();
  const isInPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
  notches -= isInPixels ? event.deltaY / NOTCH_PIXELS : Math.sign(event.deltaY);
}, { capture: true, passive: false });
addEventListener("blur", liftAll);
document.addEventListener("visibilitychange", liftAll);

// No zoom, magnifier or menu, and no click on a panel that this very touch opens.
byId("console").addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
byId("console").addEventListener("contextmenu", (event) => event.preventDefault());
