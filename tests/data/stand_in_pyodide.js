// Takes the place of Pyodide's pyodide.js in tests of the page. It finds its module in the same way.
async function loadPyodide({ indexURL, createPyodideModule } = {}) {
  createPyodideModule ??= (await import(`${indexURL}pyodide.asm.mjs`)).default;
  return { ...createPyodideModule(), indexURL };
}
