// Where the contract tests write. Nothing has a default, and no message repeats a value, which might be the token in the wrong place.
const REPOSITORY = /^[\w-]+\/(?!\.+$)[\w.-]+$/;

const VARIABLES = {
  api: ["ESCALAFON_GITHUB_API", /^(https:\/\/[\w.-]+|http:\/\/127\.0\.0\.1)(:\d+)?(\/[\w-]+)*$/, "the API's address, with https and no last slash"],
  token: ["ESCALAFON_GITHUB_TOKEN", /^\w{20,}$/, "a token for those two repositories alone"],
  site: ["ESCALAFON_SCRATCH_SITE", REPOSITORY, "an empty public repository, as owner/name"],
  backup: ["ESCALAFON_SCRATCH_BACKUP", REPOSITORY, "an empty private repository, as owner/name"],
};

export const settings = Object.fromEntries(Object.entries(VARIABLES).map(([key, [name]]) => [key, process.env[name]]));

/** What each variable that is missing or malformed should be. */
export const wanted = Object.values(VARIABLES)
  .filter(([name, form]) => !form.test(process.env[name] ?? ""))
  .map(([name, , meaning]) => `${name}: ${meaning}`);
