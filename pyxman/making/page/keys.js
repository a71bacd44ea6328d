// Which keys Pyxel hears. It would take every one, the browser's and the panel's too.
const SCROLLING = /^( |Arrow.*|Page.*|Home|End)$/;
const BROWSERS_OWN = /^(F\d+|Tab|Browser.*)$/;
const heard = new Set(); // the codes of keys that went down for the game

// The game's own chords. Going by `keyCode` finds Z on AZERTY and on a Russian layout alike.
function chordButton(event) {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return null;
  const letter = String.fromCharCode(event.keyCode);
  if (letter === "Z") return event.shiftKey ? "redo" : "undo";
  return letter === "Y" ? "redo" : null;
}

// Acts on a key that goes down, and returns whether Pyxel should hear it.
function routeKey(event) {
  if (byId("panel").open) {
    if (event.repeat && heard.has(event.code)) event.preventDefault(); // it opened the panel
    else onPanelKey(event);
    return false;
  }
  if (event.ctrlKey || event.metaKey || event.altKey || BROWSERS_OWN.test(event.key)) {
    if (isForGame(event) && chordButton(event)) {
      event.preventDefault();
      unseen.add(chordButton(event));
    } else if (event.altKey && event.key === "Enter" && !event.repeat) {
      toggleFullscreen();
    }
    return false;
  }
  if (SCROLLING.test(event.key) && event.target.tagName !== "BUTTON") event.preventDefault();
  if (isAtPrompt() && (event.key === "Enter" || event.key === " ")) start();
  return event.repeat ? heard.has(event.code) : isForGame(event);
}

addEventListener("keydown", (event) => {
  if (routeKey(event)) heard.add(event.code);
  else event.stopImmediatePropagation();
}, true);
addEventListener("keypress", (event) => {
  if (!heard.has(event.code) || !isForGame(event)) event.stopImmediatePropagation();
}, true);
addEventListener("keyup", (event) => {
  // On Safari, Pyxel sends each arrow's event a second time, from a script.
  if (!heard.delete(event.code) && event.isTrusted) event.stopImmediatePropagation();
}, true);
addEventListener("blur", () => heard.clear());
