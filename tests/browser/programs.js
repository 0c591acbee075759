import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** @param {string} program */
export const onPath = (program) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, program)).find((file) => existsSync(file));

/** The command, which `cargo test` has built. */
export const COMMAND = join(import.meta.dirname, "../../target/debug/escalafon");
