// Starts the worker. The query names the build, so that no cache mixes two of them.
/* global importScripts, wasm_bindgen */
importScripts(...["storage.js", "worker.js", "github.js"].map((name) => name + location.search));

// Anything that is not a reply tells the page that the worker has failed.
const fail = () => postMessage(null);
addEventListener("unhandledrejection", fail);
wasm_bindgen({ module_or_path: `worker_bg.wasm${location.search}` }).catch(fail);
