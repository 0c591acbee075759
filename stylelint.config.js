import browserslist from "browserslist";

export default {
  extends: "stylelint-config-recommended",
  // Both hold the sheets to package.json's browserslist. The first knows more properties and functions, and the second nesting and subgrid.
  plugins: ["stylelint-browser-compat", "stylelint-no-unsupported-browser-features"],
  rules: {
    "no-descending-specificity": null,
    "plugin/browser-compat": [
      true,
      {
        browserslist: browserslist.loadConfig({ path: import.meta.dirname }),
        allow: {
          features: [
            // Safari has it, and does not see to the tick's contrast.
            "properties.accent-color",
            // Written with its prefix, for iOS. A desktop does not enlarge text.
            "properties.text-size-adjust",
            // It only turns scroll anchoring off, which Safari lacks.
            "properties.overflow-anchor",
            // Safari before 18.2 prints with the margins of its own dialog.
            "at-rules.page",
          ],
        },
      },
    ],
    "plugin/no-unsupported-browser-features": [
      true,
      {
        // Its "partial" is about a whole module, such as columns, whichever property is used. The other plugin goes by the property.
        ignorePartialSupport: true,
        // The first two as above. Only Safari on a desktop is listed as lacking touch-action.
        ignore: ["css-overflow-anchor", "css-paged-media", "css-touch-action"],
      },
    ],
  },
};
