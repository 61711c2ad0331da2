// The loading state. Old syntax on purpose: this must run in the browsers that it turns away.
(function () {
  "use strict";
  var root = document.documentElement;
  var site = JSON.parse(document.getElementById("site").textContent);
  var progress = document.getElementById("loading-progress");
  var QUIET_LIMIT = 40000;
  var watchdog;

  function fail(kind, detail) {
    if (root.hasAttribute("data-ready") || root.hasAttribute("data-failed")) return;
    root.setAttribute("data-failed", kind);
    clearTimeout(watchdog);
    document.getElementById("loading-normal").hidden = true;
    document.getElementById("failed-" + kind).hidden = false;
    document.getElementById("failed-detail").textContent = String(detail || "").slice(-400);
  }

  function stillAlive() {
    clearTimeout(watchdog);
    document.getElementById("loading-slow").hidden = true;
    watchdog = setTimeout(function () {
      document.getElementById("loading-slow").hidden = false;
    }, QUIET_LIMIT);
  }

  function missingFeature() {
    var needed = ["WebAssembly", "fetch", "DecompressionStream", "BigInt64Array", "structuredClone"];
    for (var i = 0; i < needed.length; i++) if (!window[needed[i]]) return needed[i];
    return WebAssembly.Tag ? "" : "WebAssembly exceptions";
  }

  // Every large file starts now, in parallel, and is handed over when the runtime asks for it.
  function download() {
    var realFetch = window.fetch.bind(window);
    var started = {};
    progress.max = progress.value = 1;
    Object.keys(site.sizes).forEach(function (name) {
      progress.max += site.sizes[name] * 1.1; // the last tenth is Python starting
      var url = new URL(name, location.href).href;
      started[url] = realFetch(url).then(function (response) {
        if (!response.ok) throw new Error("HTTP " + response.status);
        count(response.clone().body.getReader(), name);
        if (!/\.wasm$/.test(name) || response.headers.get("Content-Type") === "application/wasm") {
          return response;
        }
        return new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
      });
      started[url].catch(function (error) { fail("download", name + ": " + error.message); });
    });
    window.fetch = function (resource, options) {
      var url = new URL(resource.url || resource, location.href).href;
      var early = started[url];
      delete started[url];
      return early || realFetch(resource, options);
    };
  }

  function count(reader, name) {
    reader.read().then(function (chunk) {
      if (chunk.done) return;
      progress.value += chunk.value.length;
      stillAlive();
      count(reader, name);
    }, function (error) { fail("download", name + ": " + error.message); });
  }

  function add(tag, properties, name) {
    var element = Object.assign(document.createElement(tag), properties);
    element.onerror = function () { fail("download", name); };
    document.head.appendChild(element);
  }

  // PyScript and Pyodide report some failures on the console alone.
  function watchFailures() {
    function failed(reason) {
      var text = String((reason && reason.message) || reason);
      fail(/fetch|network|PY0(4|5)|toml/i.test(text) ? "download" : "browser", text);
    }
    window.addEventListener("error", function (event) { failed(event.message); });
    window.addEventListener("unhandledrejection", function (event) { failed(event.reason); });
    ["error", "warn"].forEach(function (level) {
      var original = console[level];
      console[level] = function (first, second) {
        if (level === "error" || /wasm instantiation failed/.test(first)) failed(second || first);
        original.apply(console, arguments);
      };
    });
  }

  function keepOffline() {
    clearTimeout(watchdog);
    try {
      navigator.serviceWorker.register("sw.js").catch(function () {});
    } catch (unavailable) {
      // Plain HTTP and blocked storage have no service worker; the page works without one.
    }
  }

  if (location.protocol === "file:" || !site.app) return fail("file");
  if (missingFeature()) return fail("browser", missingFeature());
  watchFailures();
  stillAlive();
  download();
  site.modules.forEach(function (name) { add("link", { rel: "modulepreload", href: name }, name); });
  [site.app + "interpreter.mjs", site.runtime + "pyscript/core.js"].forEach(function (name) {
    add("script", { type: "module", async: false, src: name }, name);
  });
  add("link", { rel: "manifest", href: "manifest.webmanifest" }, "manifest.webmanifest");
  window.addEventListener("maze:ready", keepOffline);
})();
