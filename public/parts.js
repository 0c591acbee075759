// Starts the page's Wasm, and fetches its parts. `scripts/split-wasm.mjs` fills in the list, and adds a loader for each part.

/**
 * A development build has none.
 * @type {{name: string, integrity: string, parts: string[]}[]}
 */
const FILES = [];

/**
 * The first file's memory and table. They are on the window, since a site that is updated while a calculator is open
 * has one copy of this module start the app and another fetch its parts.
 * @returns {WebAssembly.Exports}
 */
const shared = () => Reflect.get(window, "escalafonWasm");
/** @type {Map<string, Promise<WebAssembly.Module>>} */
const modules = new Map();
/** @type {Map<string, Promise<WebAssembly.Instance>>} */
const instances = new Map();

/**
 * Begins the work once, and again only after it has failed.
 * @template T
 * @param {Map<string, Promise<T>>} begun
 * @param {string} name
 * @param {() => Promise<T>} work
 */
function once(begun, name, work) {
  const outcome = begun.get(name) ?? work();
  begun.set(name, outcome);
  outcome.catch(() => begun.delete(name));
  return outcome;
}

/** @param {string} part */
const filesOf = (part) => FILES.filter(({ parts }) => parts.includes(part));

/**
 * A file of another build would corrupt the page's memory, so each is checked against its hash.
 * @param {(typeof FILES)[number]} file
 */
const compiled = ({ name, integrity }) =>
  once(modules, name, async () => WebAssembly.compile(await (await fetch(`${name}?v=%BUILD%`, { integrity })).arrayBuffer()));

/** @param {string} part one that the app is likely to ask for */
export function prefetch(part) {
  filesOf(part).forEach(compiled);
}

/**
 * What the Rust of wasm_split_helpers calls, with a function in the Wasm's table to call back.
 * @param {string} part
 * @returns {(callback: number, data: number) => Promise<void>}
 */
export const loaderOf = (part) => async (callback, data) => {
  const link = (/** @type {(typeof FILES)[number]} */ file) =>
    once(instances, file.name, async () => WebAssembly.instantiate(await compiled(file), { app: shared() }));
  const isLinked = await Promise.all(filesOf(part).map(link)).then(() => true, () => false);
  /** @type {WebAssembly.Table} */ (shared().__indirect_function_table).get(callback)(data, isLinked);
};

/**
 * @param {"app" | "calculator"} program
 * @param {Response | Promise<Response>} binary
 * @returns {Promise<{startApp: (fail: () => void) => void, embeddedFeed: (take: (feed?: string) => void) => void}>}
 */
export async function startWasm(program, binary) {
  const app = await import(`./${program}.js?v=%BUILD%`);
  Object.assign(window, { escalafonWasm: await app.default({ module_or_path: binary }) });
  return app;
}
