// What public/worker-boot.js finds in a worker's scope.
declare function importScripts(...urls: string[]): void;
declare function wasm_bindgen(options: { module_or_path: string }): Promise<unknown>;
