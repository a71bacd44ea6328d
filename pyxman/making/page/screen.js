// The size of the picture, and fullscreen.
const PIXELS = 128;
const picture = byId("pyxel-screen");

new ResizeObserver(([{ contentRect: room }]) => {
  const most = Math.floor(Math.min(room.width, room.height));
  const whole = most - (most % PIXELS); // pixels all of one size, if that costs little room
  picture.style.setProperty("--side", `${whole >= 0.9 * most ? whole : most}px`);
  dispatchEvent(new Event("resize")); // Pyxel measures its canvas only then
}).observe(byId("stage"));

// Where an event is in the game's pixels. It may be outside the picture.
function pixelOf(event) {
  const box = picture.getBoundingClientRect();
  return {
    x: Math.floor(((event.clientX - box.left) * PIXELS) / box.width),
    y: Math.floor(((event.clientY - box.top) * PIXELS) / box.height),
  };
}

// The whole page, so that the pad and the panel come too. The browser may refuse.
function toggleFullscreen() {
  if (!document.fullscreenEnabled) return;
  const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
  change.catch(() => {});
}
