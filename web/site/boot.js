// Picks the page's language, and starts the game if the browser can run it. This is a plain script
// in old syntax, so that an old browser can still show the message that it is too old.

(function () {
  /** The smallest WebAssembly module that has a SIMD instruction, in hexadecimal. */
  var SIMD = "0061736d010000000105016000017b030201000a0a0108004100fd0ffd620b";

  function hasSimd() {
    var bytes = new Uint8Array(SIMD.length / 2);
    for (var at = 0; at < bytes.length; at++)
      bytes[at] = parseInt(SIMD.slice(2 * at, 2 * at + 2), 16);
    return WebAssembly.validate(bytes);
  }

  /**
   * Only a browser with module workers reads the `type` option. Throwing there stops the worker
   * from starting.
   */
  function hasModuleWorkers() {
    var hasAsked = false;
    var options = Object.defineProperty({}, "type", {
      get: function () {
        hasAsked = true;
        throw new Error("That is all.");
      },
    });
    attempt(function () {
      return new Worker("", options);
    });
    return hasAsked;
  }

  /**
   * @template T
   * @param {() => T} act
   */
  function attempt(act) {
    try {
      return act();
      // eslint-disable-next-line no-unused-vars -- A catch with no binding is too new.
    } catch (error) {
      return undefined;
    }
  }

  /** @param {string} id */
  function byId(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  var words = JSON.parse(String(byId("build").textContent)).words;
  var linked = /[#&]lang=(\w+)/i.exec(location.hash);
  // `host.js` copies the chosen language to `localStorage`, because the settings cannot be read
  // until this tab holds the lock.
  var chosen = attempt(function () {
    return localStorage.getItem("selectcolors language");
  });
  var spoken = [linked && linked[1], chosen]
    .concat(navigator.languages, navigator.language)
    .map(function (locale) {
      return (locale || "").split("-")[0].toLowerCase();
    })
    .filter(function (code) {
      return Object.keys(words).indexOf(code) >= 0;
    });
  document.documentElement.lang = spoken[0] || "en";

  var isNewEnough = attempt(function () {
    return (
      hasSimd() && hasModuleWorkers() && "timeout" in AbortSignal && "OffscreenCanvas" in window
    );
  });
  if (isNewEnough) {
    var main = document.createElement("script");
    main.type = "module";
    main.src = /** @type {HTMLScriptElement} */ (document.currentScript).src.replace(
      /boot\.js$/,
      "main.js",
    );
    document.head.appendChild(main);
  } else {
    byId("progress").hidden = true;
    byId("overlay-text").textContent = words[document.documentElement.lang]["too-old"];
  }
})();
