// Compiling the cart takes seconds on a slow phone. Do it while the page waits for its first click.
// Pyxel later unpacks the cart again and runs game.py, which finds its modules already loaded.
const WARM_UP = `
import base64, importlib, io, pathlib, sys, tempfile, zipfile
def steps():
    folder = pathlib.Path(tempfile.mkdtemp())
    zipfile.ZipFile(io.BytesIO(base64.b64decode(cart))).extractall(folder)
    sys.path.insert(0, str(next(folder.iterdir())))
    for module in ("pyxman", "pyxman.console.console", "pyxman.scenes.launch", "pyxman.main"):
        yield
        importlib.import_module(module)
    yield from importlib.import_module("pyxman.warm_up").warm_up()
steps()
`;

async function warmUp(pyodide) {
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  while (["loading", "slow"].includes(cartCover.state())) await pause(20);
  try {
    const [, cart] = /base64: "([^"]+)"/.exec([...document.scripts].findLast(
      (script) => script.text.trim().startsWith("launchPyxel(")).text);
    const steps = pyodide.runPython(WARM_UP, { globals: pyodide.toPy({ cart }) });
    do await pause(20); // which lets a click through
    while (cartCover.state() === "ready" && !steps.next().done);
  } catch {
    // The real start meets the same mistake, and reports it.
  }
  document.body.dataset.warm = true;
}

// Pyxel keeps its Pyodide to itself until the click, so take note of it as it is made.
document.addEventListener("load", function noteLoader() {
  const load = window.loadPyodide;
  if (!load) return;
  document.removeEventListener("load", noteLoader, true);
  window.loadPyodide = async (...options) => {
    const pyodide = await load(...options);
    warmUp(pyodide);
    return pyodide;
  };
}, true);
