// Shows the round or the list that a link asks for, until the app has started. A published index.html has this file inline.

/** A link may leave these out, and then stands for the first section that has its other fields. */
const OPTIONAL = ["pool", "round"];

/** @param {string} link a route with its fields, such as `ranking?pool=blitz` */
function read(link) {
  const [path, query] = link.split("?");
  const fields = [...new URLSearchParams(query)].filter(([name, value]) => value && !(name === "source" && value === "feed"));
  return { route: path.replace(/^[#/]+|[/]+$/g, ""), fields: new Map(fields) };
}

/**
 * Any field that the section lacks, such as `month`, may change the answer.
 * @param {HTMLElement} section
 */
function isAskedFor(section) {
  const asked = read(location.hash);
  const held = read(section.dataset.for ?? "");
  return (
    asked.route === held.route &&
    [...asked.fields].every(([name, value]) => held.fields.get(name) === value) &&
    [...held.fields.keys()].every((name) => asked.fields.has(name) || OPTIONAL.includes(name))
  );
}

/** @returns {boolean} whether a section is on show */
function show() {
  const sections = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-for]"))];
  const found = sections.find(isAskedFor);
  for (const section of sections) section.hidden = section !== found;
  document.getElementById("published-front")?.toggleAttribute("hidden", found !== undefined);
  return found !== undefined;
}

export function showEarly() {
  // The page holds this site's own club, and the address names another.
  if (new URLSearchParams(location.search).has("feed")) return;
  show();
  addEventListener("hashchange", () => show() && scrollTo(0, 0));
}
