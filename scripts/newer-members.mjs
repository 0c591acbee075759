// The methods and properties that a promised browser lacks, by MDN's data. eslint-plugin-compat knows the globals, and few of these.
import { createRequire } from "node:module";

/** @typedef {import("@mdn/browser-compat-data").Identifier} Feature */

const require = createRequire(import.meta.url);
/** @type {import("@mdn/browser-compat-data").CompatData} */
const data = require("@mdn/browser-compat-data");
/** @type {string[]} */
const promised = require("../package.json").browserslist;

/** @param {Feature} feature */
function lacking(feature) {
  return promised.filter((browser) => {
    const [name, oldest] = browser.toLowerCase().replace("ios", "safari_ios").split(" >= ");
    const support = feature.__compat?.support[/** @type {import("@mdn/browser-compat-data").BrowserName} */ (name)] ?? [];
    return ![support].flat().some(({ version_added, version_removed, flags, prefix, alternative_name }) => {
      const isUsable = !flags && !prefix && !alternative_name;
      // A partial implementation is listed as removed when the whole one comes.
      return isUsable && parseFloat(String(version_added).replace("≤", "")) <= Number(oldest) && parseFloat(version_removed ?? "Infinity") > Number(oldest);
    });
  });
}

/** Entries for ESLint's `no-restricted-properties`. */
export function newerMembers() {
  const members = Object.entries({ ...data.api, ...data.javascript.builtins, ...data.javascript.builtins.Intl }).flatMap(([object, features]) =>
    Object.entries(features)
      .filter(([name]) => name !== "__compat")
      .map(([name, feature]) => ({ object, property: name.replace(/_static$/, ""), lacks: lacking(/** @type {Feature} */ (feature)) })),
  );
  // ESLint does not know a value's type. So a name that is old on any class is refused only after its own class's name, as in URL.parse.
  const old = new Set(members.filter(({ lacks }) => lacks.length === 0).map(({ property }) => property));
  const entries = members
    .filter(({ lacks }) => lacks.length > 0)
    .map(({ object, property, lacks }) => ({ ...(old.has(property) && { object }), property, message: `It is not supported in ${lacks.join(", ").replaceAll(">= ", "")}.` }));
  return [...new Map(entries.map((entry) => [`${entry.object}.${entry.property}`, entry])).values()];
}
