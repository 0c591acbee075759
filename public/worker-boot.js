// Starts the worker, or the smaller one that only reads. The query names the build, so that no cache mixes two of them.
/* global importScripts, wasm_bindgen */
const program = new URLSearchParams(location.search).has("reader") ? "reader" : "worker";
importScripts(`storage.js${location.search}`, `${program}.js${location.search}`);
if (program === "worker") importScripts(`github.js${location.search}`);

// Anything that is not a reply tells the page that the worker has failed.
const fail = () => postMessage(null);
addEventListener("unhandledrejection", fail);
wasm_bindgen({ module_or_path: `${program}_bg.wasm${location.search}` }).catch(fail);
