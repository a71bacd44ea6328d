// Whether a press is meant for the game. It is not if it starts the page, brings the focus back,
// or is the second half of a double tap on something of the page's.
const byId = (id) => document.getElementById(id);
const DOUBLE_TAP_MS = 450;
const veil = byId("veil");
let listeningFrom = Infinity;
let veilTimer;

// Events wait in line while Python starts, so go by when each one happened.
const isForGame = (event) =>
  cartCover.state() === "playing" && !byId("panel").open && event.timeStamp >= listeningFrom;

function listenSoon() {
  listeningFrom = performance.now() + DOUBLE_TAP_MS;
}

// The veil takes the click that brings the focus back. The focus can arrive before that click.
function liftVeil() {
  clearTimeout(veilTimer);
  veil.classList.add("lifting");
  veilTimer = setTimeout(() => { veil.hidden = true; }, DOUBLE_TAP_MS);
}

addEventListener("blur", () => {
  clearTimeout(veilTimer);
  veil.classList.remove("lifting");
  veil.hidden = cartCover.state() !== "playing" || byId("panel").open;
});
addEventListener("focus", liftVeil);
veil.addEventListener("pointerup", liftVeil);
addEventListener("pointerdown", () => window.focus(), true);

// Whether a real gamepad has one of these buttons down. A frame may be denied gamepads.
function isGamepadDown(...numbers) {
  try {
    return [...navigator.getGamepads()].some((pad) => numbers.some((n) => pad?.buttons[n]?.pressed));
  } catch {
    return false;
  }
}

// Calls `act` when such a button is let go, so that the game never finds it held.
function onGamepadRelease(numbers, isWanted, act) {
  let wasDown = false;
  setInterval(() => {
    const isDown = isWanted() && isGamepadDown(...numbers);
    if (wasDown && !isDown && isWanted()) act();
    wasDown = isDown;
  }, 40);
}

// Pyxel starts on a click or on `touchstart`, but only a finished tap lets a page make sound.
const isAtPrompt = () => cartCover.state() === "ready";
const start = () => document.body.click();
byId("cover").addEventListener("touchstart", (event) => event.stopPropagation(), { passive: true });
byId("cover").addEventListener("pointerup", () => isAtPrompt() && start());
onGamepadRelease([0, 1, 9], isAtPrompt, start);
