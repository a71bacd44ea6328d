// All that the cart knows of this page. Its console/browser.py is the other side.
window.cartPage = {
  // Called once a frame. JSON, because a string crosses into Python without a proxy.
  sample() {
    if (cartCover.state() !== "playing") listenSoon();
    cartCover.onFrame();
    const pointer = { ...takeStep(), otherTaps: otherTaps.splice(0), wheel: takeWheel() };
    return JSON.stringify({ ...takePad(), ...pointer, covered: panel.open });
  },
  onFiles(callback) {
    deliver = callback;
    deliver(inbox.splice(0));
  },
  askForCode,
  askForFile,
  showText,
};
