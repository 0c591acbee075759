// GitHub's own description of its API, from npm's @octokit/openapi.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

import Ajv from "ajv";

const description = JSON.parse(readFileSync(createRequire(import.meta.url).resolve("@octokit/openapi/generated/api.github.com.json"), "utf8"));
const ajv = new Ajv({ strict: false, validateFormats: false });

/** The same, with every reference replaced by what it names. */
function inlined(part) {
  if (part?.$ref) return inlined(part.$ref.split("/").slice(1).reduce((within, key) => within[key], description));
  if (Array.isArray(part)) return part.map(inlined);
  if (part === null || typeof part !== "object") return part;
  // GitHub's "oneOf" lists forms of an error that overlap, so that no error would be exactly one.
  const { nullable, ...rest } = Object.fromEntries(Object.entries(part).map(([key, value]) => [key === "oneOf" ? "anyOf" : key, inlined(value)]));
  return nullable ? { ...rest, anyOf: [{ type: "null" }, rest], type: undefined, enum: undefined } : rest;
}

/** The description leaves these out of most calls. GitHub's docs give them for all: a bad token, a missing permission, a rate limit, a hidden or moved repository, a server's fault. */
const GENERAL_STATUSES = [301, 401, 403, 404, 429, 502];

const faultsOf = (schema, value) => (!schema || ajv.validate(schema, value) ? [] : [ajv.errorsText()]);

/** One call, named as in "GET /repos/{owner}/{repo}". */
export function operation(name) {
  const [method, path] = name.split(" ");
  const { parameters = [], requestBody, responses } = inlined(description.paths[path][method.toLowerCase()]);
  const json = (part) => part?.content?.["application/json"];
  const segment = (_, field) => `(?<${field}>${parameters.find(({ name }) => name === field)["x-multi-segment"] ? ".+" : "[^/]+"})`;
  const pattern = new RegExp(`^${method} ${path.replace(/{(\w+)}/g, segment)}$`);
  const bodySchema = json(requestBody)?.schema;
  return {
    match: (request) => pattern.exec(request) && { ...pattern.exec(request).groups },
    /** GitHub's own example of a reply, for the fields that the stand-in has no value for. */
    example: (status) => Object.values(json(responses[status])?.examples ?? {})[0]?.value,
    requestFaults: (query, body) => [
      ...[...query.keys()].filter((field) => !parameters.some(({ name }) => name === field)).map((field) => `no parameter ${field}`),
      ...Object.keys(body ?? {}).filter((field) => !bodySchema?.properties[field]).map((field) => `no field ${field}`),
      ...faultsOf(bodySchema, body),
    ],
    replyFaults: (status, reply) => (responses[status] ? faultsOf(json(responses[status])?.schema, reply) : GENERAL_STATUSES.includes(status) ? [] : [`no status ${status}`]),
  };
}
