// How much of the runtime has arrived. Like cover.js, this file keeps to old syntax.
var cartProgress = (function () {
  "use strict";
  // The big downloads, by ending, and about how many bytes each has. Content-Length cannot say:
  // it counts compressed bytes, and is not known for a file that has not been asked for yet.
  var SIZES = { ".wasm": 9.6e6, ".zip": 2.5e6, ".whl": 4e6 };
  var endings = Object.keys(SIZES);
  var arrived = {};

  function fraction() {
    var done = 0, total = 0;
    endings.forEach(function (ending) {
      done += arrived[ending] || 0;
      total += SIZES[ending];
    });
    return done / total;
  }

  // Reads a copy of the response, and calls `onProgress` with the fraction of the whole runtime.
  // The promise is rejected if the download is cut off.
  function follow(response, onProgress) {
    var ending = (/\.\w+$/.exec(response.url) || [])[0];
    if (!SIZES[ending]) return Promise.resolve();
    var reader = response.clone().body.getReader();
    var bytes = 0;
    return reader.read().then(function count(chunk) {
      // A file counts in full only once it has ended, whatever its size turns out to be.
      bytes = chunk.done ? SIZES[ending] : Math.min(bytes + chunk.value.length, SIZES[ending] - 1);
      arrived[ending] = Math.max(bytes, arrived[ending] || 0); // the wheel is fetched twice
      onProgress(fraction());
      return chunk.done || reader.read().then(count);
    });
  }

  return { follow: follow };
})();
