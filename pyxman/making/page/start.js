// Starts the cart. Compiling it takes seconds on a slow phone, so that begins while the page waits
// for its first click. The page runs game.py itself, since Pyxel's `play` command would unpack the
// cart a second time, and would first compile a command line that takes as long as the game.
const UNPACK = `
import base64, io, js, pathlib, sys, tempfile, zipfile
folder = pathlib.Path(tempfile.gettempdir(), "cart")
if not folder.exists():
    cart = base64.b64decode(js.document.getElementById("cart").textContent)
    zipfile.ZipFile(io.BytesIO(cart)).extractall(folder)
game = next(folder.glob("*/game.py"))
`;
const WARM_UP = `${UNPACK}
def steps():
    sys.path.insert(0, str(game.parent))
    for module in ("pyxman", "pyxman.console.console", "pyxman.scenes.launch", "pyxman.main"):
        yield
        __import__(module)
    yield from sys.modules["pyxman.warm_up"].warm_up()
steps()
`;
const PLAY = `${UNPACK}
import runpy
runpy.run_path(str(game), run_name="__main__")
`;

async function warmUp(pyodide) {
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  while (["loading", "slow"].includes(cartCover.state())) await pause(20);
  try {
    await pause(20); // so that the prompt is drawn first
    const steps = pyodide.runPython(WARM_UP, { globals: pyodide.toPy({}) });
    do await pause(20); // which lets a click through
    while (cartCover.state() === "ready" && !steps.next().done);
  } catch {
    // The real start meets the same mistake, and reports it.
  }
  document.body.dataset.warm = true;
}

// A browser takes a module or WebAssembly only under its right type, which many servers get wrong.
// These two give each the right type.
async function importAnyType(address) {
  const source = await (await fetch(address)).arrayBuffer();
  return import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
}

const instantiate = window.WebAssembly?.instantiateStreaming;
async function instantiateAnyType(answer, imports) {
  const response = await answer;
  const headers = { "Content-Type": "application/wasm" };
  const isRight = response.headers.get("Content-Type") === headers["Content-Type"];
  return instantiate(isRight ? response : new Response(response.body, { headers }), imports);
}
if (instantiate) WebAssembly.instantiateStreaming = instantiateAnyType;

// Pyxel keeps its Pyodide to itself until the click, so step in when Pyodide's script has loaded.
document.addEventListener("load", function wrapLoader({ target: script }) {
  const load = window.loadPyodide;
  if (!load || !script.src?.endsWith("/pyodide.js")) return;
  document.removeEventListener("load", wrapLoader, true);
  // Left to find its own folder, Pyodide would drop any parentheses from the address.
  const indexURL = new URL(".", script.src).href;
  window.loadPyodide = async (options) => {
    const pyodide = await load({ ...options, indexURL }).catch(async () => {
      const { default: createPyodideModule } = await importAnyType(`${indexURL}pyodide.asm.mjs`);
      return load({ ...options, indexURL, createPyodideModule });
    });
    warmUp(pyodide);
    return pyodide;
  };
}, true);

// Without a `gamepad`, Pyxel adds no touch pad of its own. The cover reports a missing Pyxel.
addEventListener("DOMContentLoaded", () => {
  if (typeof launchPyxel === "function") launchPyxel({ command: "run", script: PLAY });
});
