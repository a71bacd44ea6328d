// Fingers and the mouse, as the one pointer that the game reads. It follows the finger that last
// landed or set off. Steps wait in line, so that a flick between two frames is still a flick.
// So that two thumbs can steer and fire at once, it also tells of the others' drags and taps.
const SET_OFF_PIXELS = 3;
const SWIPE_PIXELS = 5; // as in console/controls.py
const TAP_MS = 500; // beside a busy finger, one that stays down for longer is only resting
const NOTCH_PIXELS = 100; // a touchpad scrolls by a few pixels at a time, which add up
const fingers = new Map(); // pointer id -> { x, y, landing, mayTap, hasSwiped }
const steps = [];
const otherTaps = []; // [x, y] of each tap by a finger that the pointer had left
let leader = null; // the id of the finger that the pointer follows
let notches = 0; // how far the wheel has turned up since the game last looked
let lastStep = { x: 0, y: 0, touching: false, cancelled: false };

const isDragging = () => [...fingers.values()].some((finger) => finger.hasSwiped);

function addStep({ x, y }, touching, { cancelled = false, isMove = false } = {}) {
  if (isMove && steps.at(-1)?.isMove) steps.pop();
  steps.push({ x, y, touching, cancelled, dragging: isDragging(), isMove });
}

function takeStep() {
  lastStep = steps.shift() ?? { ...lastStep, cancelled: false, dragging: isDragging() };
  const { x, y, touching, cancelled, dragging } = lastStep;
  return { x, y, touching, cancelled, dragging };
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
  const { x, y } = finger.landing;
  finger.hasSwiped ||= Math.max(Math.abs(at.x - x), Math.abs(at.y - y)) >= SWIPE_PIXELS;
  addStep(finger, true, { isMove: true });
}

function lift(id, isCancelled) {
  const finger = fingers.get(id);
  fingers.delete(id);
  if (id === leader) {
    addStep(finger, false, { cancelled: isCancelled || !finger.mayTap });
    leader = null;
  }
  if (finger && !finger.mayTap && !finger.hasSwiped && !isCancelled) {
    const { x, y, time } = finger.landing;
    if (performance.now() - time < TAP_MS) otherTaps.push([x, y]);
  }
  liftFromPad(id);
}

function liftAll() {
  for (const id of [...fingers.keys(), ...thumbs.keys()]) lift(id, true);
}

byId("console").addEventListener("pointerdown", (event) => {
  if (event.button !== 0 || !isForGame(event)) return;
  event.target.setPointerCapture(event.pointerId); // or a mouse let go outside the frame stays down
  if (landOnPad(event)) return;
  const at = pixelOf(event);
  fingers.set(event.pointerId, { ...at, landing: { ...at, time: performance.now() }, mayTap: true });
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
