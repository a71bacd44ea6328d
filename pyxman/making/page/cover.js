// What shows until the game's first frame: loading, the prompt, or why it failed.
// This file keeps to old syntax, so that an old browser can be told that it is old.
var cartCover = (function () {
  "use strict";
  var LOADING = "Loading…";
  var UNPACKING = "Unpacking…";
  var SLOW = "Still loading. The first time can take a minute.";
  var SLOW_MS = 20000; // with no progress
  var NO_SERVER = "This copy of the game plays only from a web server, and not from a file.";
  var NO_DOWNLOAD = "Part of the game could not be downloaded. The connection may be down, or the server busy.";
  var BUSY = "The server that holds the game's engine refused a download. Try again in a minute.";
  var MISSING = "Part of the game is missing from the server.";
  var WRONG_TYPE = "The server sent part of the game as the wrong type of file.";
  var OLD = "This browser is too old for the game, or has WebAssembly turned off. Update it, or try another.";
  var NO_WEBGL = "The game needs WebGL, which this browser lacks or has turned off.";
  var STOPPED = "The game stopped with an error.";
  // The smallest module with a SIMD instruction, which Pyxel needs.
  var SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 10, 1, 8, 0, 65, 0, 253, 15, 253, 98, 11];

  var cover = document.getElementById("cover");
  var overlay = null;
  var state = "loading"; // then perhaps "slow"; "ready", "starting" and "playing"; or "failed"
  var slowTimer = 0;
  var strayPage = ""; // the address of a download that came as a web page, as from a filter

  function show(next, words) {
    cover.className = state = next;
    cover.hidden = state === "playing";
    document.getElementById("words").textContent = words || "";
  }

  function fail(words, detail) {
    if (state !== "failed") explain(words, detail); // the first failure is the cause of the rest
  }

  function explain(words, detail) {
    show("failed", words);
    document.getElementById("detail").textContent = detail;
    document.getElementById("retry").focus();
  }

  // A script or a picture fails without saying why, so start with a guess, and then ask the server.
  function failElement(element, guess) {
    if (!isLoading()) return;
    fail(guess, element.src);
    fetch(element.src, { method: "HEAD" }).then(function (response) {
      var type = response.headers.get("Content-Type");
      if (response.status === 404) explain(MISSING, element.src);
      else if (response.ok && !/script|^image/.test(type)) explain(WRONG_TYPE, element.src + " came as " + type);
    }, function () {});
  }

  function isLoading() {
    return state === "loading" || state === "slow";
  }

  function showProgress(fraction) {
    if (!isLoading()) return;
    var percent = Math.floor(100 * fraction);
    var words = fraction < 1 ? LOADING : UNPACKING;
    if (document.getElementById("words").textContent !== words) show("loading", words);
    var pellets = document.getElementById("pellets");
    pellets.setAttribute("aria-valuenow", percent);
    for (var n = 0; n < pellets.children.length; n++) {
      pellets.children[n].className = n + 1 <= fraction * pellets.children.length ? "lit" : "";
    }
    document.getElementById("percent").textContent = percent + "%";
    clearTimeout(slowTimer);
    slowTimer = setTimeout(function () { if (isLoading()) show("slow", SLOW); }, SLOW_MS);
  }

  function failLoading(problem) {
    if (!isLoading()) return;
    var name = problem && problem.name;
    var isOld = name === "CompileError" || name === "SyntaxError";
    if (isOld && strayPage) return fail(WRONG_TYPE, strayPage + " came as text/html");
    var isCut = /failed to (fetch|load)|load failed|network|imported module|module script/i.test(problem);
    fail(isOld ? OLD : isCut ? NO_DOWNLOAD : STOPPED, String(problem));
  }

  // Shows `look` whatever a function of the browser's returns while the game loads.
  function watch(owner, name, look) {
    var original = owner[name];
    owner[name] = function () {
      var result = original.apply(this, arguments);
      if (isLoading()) look(result);
      return result;
    };
  }

  // Pyxel and Pyodide wait for ever after some failed downloads, and tell nobody.
  function watchDownloads() {
    function onMissing(event) {
      if (event.target.src) failElement(event.target, NO_DOWNLOAD);
    }
    watch(window, "fetch", function (answer) {
      answer.then(function (response) {
        if (!response.ok) return fail(response.status === 404 ? MISSING : BUSY, response.status + " " + response.url);
        if (/html/.test(response.headers.get("Content-Type"))) strayPage = response.url;
        cartProgress.follow(response, showProgress).catch(function (problem) {
          if (isLoading()) fail(NO_DOWNLOAD, response.url + " " + problem);
        });
      }, failLoading);
    });
    watch(WebAssembly, "instantiateStreaming", function (answer) { answer.catch(failLoading); });
    watch(document, "createElement", function (element) { element.addEventListener("error", onMissing); });
    addEventListener("error", onMissing, true);
    addEventListener("DOMContentLoaded", function () {
      var script = document.querySelector("script[src$='/pyxel.js']");
      if (typeof launchPyxel !== "function") failElement(script, OLD);
      else if (script.src.indexOf("file:") === 0) {
        fail(NO_SERVER, "In the game's folder, run: python -m http.server");
      }
    });
    addEventListener("unhandledrejection", function (event) { failLoading(event.reason); });
  }

  // Pyxel lays any error over its screen, even one from a script that the browser put in the page.
  // It is the game's own only if no frame comes to clear it away.
  function onOverlay(added) {
    overlay = added;
    setTimeout(function () {
      if (added.isConnected && !isLoading() && state !== "ready") fail(STOPPED, added.textContent);
    }, 300);
  }

  function watchPyxel() {
    new MutationObserver(function () {
      var added = document.getElementById("pyxel-error-overlay");
      if (document.getElementById("pyxel-prompt")) show("ready");
      else if (state === "ready") show("starting", "Starting…");
      if (added) onOverlay(added);
    }).observe(document.getElementById("pyxel-screen"), { childList: true });
  }

  document.getElementById("retry").onclick = function () { location.reload(); };
  if (!window.WebAssembly || !WebAssembly.Tag || !WebAssembly.validate(new Uint8Array(SIMD))) {
    fail(OLD, "It needs WebAssembly with SIMD and exceptions.");
  } else if (!document.createElement("canvas").getContext("webgl")) {
    fail(NO_WEBGL, "The browser gave no WebGL context.");
  } else {
    watchDownloads();
    watchPyxel();
    showProgress(0);
  }

  return {
    state: function () { return state; },
    // The game is running, whatever was thought.
    onFrame: function () {
      if (overlay) overlay.remove();
      overlay = null;
      if (state !== "playing") show("playing");
    }
  };
})();
