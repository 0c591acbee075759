// Reads the sections, functions and names of a Wasm file, and writes names.

export const CODE_SECTION = 10;
export const DATA_SECTION = 11;
const CUSTOM_SECTION = 0;
/** The part of the name section that has them. */
const FUNCTION_NAMES = 1;

/** @param {Buffer} bytes */
function reader(bytes) {
  let at = 0;
  const number = () => {
    let value = 0;
    let shift = 0;
    do value += (bytes[at] & 127) * 2 ** (7 * shift++);
    while (bytes[at++] > 127);
    return value;
  };
  const block = () => {
    const length = number();
    return bytes.subarray(at, (at += length));
  };
  return { number, block, isDone: () => at >= bytes.length };
}

/**
 * A file's sections, and a name section's parts, are each a number and a block.
 * @param {Buffer} bytes
 * @param {number} id
 */
function blockOf(bytes, id) {
  const input = reader(bytes);
  while (!input.isDone()) {
    const found = input.number();
    const block = input.block();
    if (found === id) return block;
  }
  return Buffer.alloc(1);
}

/** @type {(file: Buffer, id: number) => Buffer} */
export const section = (file, id) => blockOf(file.subarray(8), id);

/**
 * Each function's code, with its index. Imported functions come first, and have no code.
 * @param {Buffer} file
 */
export function functions(file) {
  const imports = WebAssembly.Module.imports(new WebAssembly.Module(new Uint8Array(file)));
  const imported = imports.filter(({ kind }) => kind === "function").length;
  const input = reader(section(file, CODE_SECTION));
  return Array.from({ length: input.number() }, (_, at) => ({ index: imported + at, code: input.block() }));
}

/** @param {Buffer} file */
export function functionNames(file) {
  const [names] = WebAssembly.Module.customSections(new WebAssembly.Module(new Uint8Array(file)), "name");
  const input = reader(blockOf(Buffer.from(names), FUNCTION_NAMES));
  return new Map(Array.from({ length: input.number() }, () => [input.number(), input.block().toString()]));
}

/** @type {(value: number) => number[]} */
const asNumber = (value) => (value < 128 ? [value] : [(value & 127) | 128, ...asNumber(value >> 7)]);
/** @type {(bytes: number[] | Buffer) => number[]} */
const asBlock = (bytes) => [...asNumber(bytes.length), ...bytes];

/**
 * @param {Buffer} file one that has no names
 * @param {{index: number, name: string}[]} names in the order of their indices
 */
export function withFunctionNames(file, names) {
  const list = names.flatMap(({ index, name }) => [...asNumber(index), ...asBlock(Buffer.from(name))]);
  const content = [...asBlock(Buffer.from("name")), FUNCTION_NAMES, ...asBlock([...asNumber(names.length), ...list])];
  return Buffer.concat([file, Buffer.from([CUSTOM_SECTION, ...asBlock(content)])]);
}
