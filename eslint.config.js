import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { files: ["public/**", "tests/**", "benches/**"], languageOptions: { globals: globals.browser } },
  { files: ["scripts/**", "tests/**", "benches/**"], languageOptions: { globals: globals.node } },
];
