import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import html from "eslint-plugin-html";
import globals from "globals";

import { newerMembers } from "./scripts/newer-members.mjs";

export default [
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  { files: ["public/**", "tests/**", "benches/**"], languageOptions: { globals: globals.browser } },
  { files: ["scripts/**", "tests/**", "benches/**"], languageOptions: { globals: globals.node } },
  // What is sent to browsers keeps to package.json's browserslist, all of which have ES2022.
  {
    files: ["public/**/*.js", "index.html"],
    plugins: { compat, html },
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    // The plugin would otherwise let pass whatever stands inside any `if`.
    settings: { lintAllEsApis: true, ignoreConditionalChecks: true },
    rules: { "compat/compat": "error", "no-restricted-properties": ["error", ...newerMembers()] },
  },
];
