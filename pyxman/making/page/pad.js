// The pad on a touch screen. A finger that lands on it belongs to it until it lifts.
const DEAD_ZONE = 0.08; // of the cross's width
const STICKINESS = 1.25; // how far past a diagonal a thumb must roll to change direction
const thumbs = new Map(); // pointer id -> { isOnCross, button }
const unseen = new Set(); // pressed since the game last looked, however briefly
let okPresses = 0; // in that time: it is the action button, so each one counts

function showPad() {
  document.body.classList.add("touch");
}

function directionAt(event, present) {
  const box = byId("cross").getBoundingClientRect();
  const x = (event.clientX - box.left) / box.width - 0.5;
  const y = (event.clientY - box.top) / box.height - 0.5;
  if (Math.hypot(x, y) < DEAD_ZONE) return present;
  const reach = { up: -y, left: -x, down: y, right: x };
  if (present) reach[present] *= STICKINESS;
  return Object.keys(reach).reduce((best, name) => (reach[name] > reach[best] ? name : best));
}

const heldButtons = () => [...thumbs.values()].map((thumb) => thumb.button).filter(Boolean);

function lightPad() {
  for (const part of document.querySelectorAll("[data-button]")) {
    part.classList.toggle("held", heldButtons().includes(part.dataset.button));
  }
}

// Returns whether the pad took it.
function landOnPad(event) {
  const isOnCross = Boolean(event.target.closest("#cross"));
  const button = isOnCross ? directionAt(event) : event.target.dataset.button;
  if (!isOnCross && !button) return false;
  thumbs.set(event.pointerId, { isOnCross, button });
  if (button) unseen.add(button);
  if (button === "ok") okPresses += 1;
  lightPad();
  return true;
}

function moveOnPad(event) {
  const thumb = thumbs.get(event.pointerId);
  if (thumb.isOnCross) thumb.button = directionAt(event, thumb.button);
  lightPad();
}

function liftFromPad(id) {
  thumbs.delete(id);
  lightPad();
}

function takePad() {
  const taken = { buttons: [...new Set([...unseen, ...heldButtons()])], okPresses };
  unseen.clear();
  okPresses = 0;
  return taken;
}

if (matchMedia("(pointer: coarse)").matches) showPad();
addEventListener("pointerup", (event) => event.pointerType === "touch" && showPad());
