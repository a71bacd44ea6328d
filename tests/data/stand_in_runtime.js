// Takes the place of Pyxel's pyxel.js in tests of the page. It starts by the same steps, and
// takes every key as Pyxel does. The test plays the cart's part, by calling `cartPage`.
// As in Pyxel 2.8.9, it is a constant, and so not a property of `window`.
const launchPyxel = async (parameters) => {
  const here = "https://cdn.jsdelivr.net/stand-in (1)/";
  const screen = document.getElementById("pyxel-screen");
  const once = (target, type) => new Promise((resolve) => target.addEventListener(type, resolve));
  Object.assign(window, { parameters, keys: [] });

  screen.append(Object.assign(document.createElement("canvas"), { id: "canvas" }));
  const script = Object.assign(document.createElement("script"), { src: `${here}pyodide.js` });
  await once(document.head.appendChild(script), "load");
  window.pyodide = await loadPyodide();
  try {
    await WebAssembly.instantiateStreaming(fetch(`${here}engine.wasm`));
  } catch {
    return; // as Pyodide does, without a word
  }
  const prompt = Object.assign(document.createElement("img"), { id: "pyxel-prompt", src: `${here}prompt.svg` });
  await once(prompt, "load");
  screen.append(prompt);
  await Promise.race([once(document.body, "click"), once(document.body, "touchstart")]);
  prompt.remove();

  for (const type of ["keydown", "keypress", "keyup"]) {
    addEventListener(type, (event) => {
      keys.push(`${type} ${event.key}`);
      event.preventDefault();
    });
  }
};
