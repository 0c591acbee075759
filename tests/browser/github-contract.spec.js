// Runs what `make check-github` runs, against the stand-in on this machine.
import { execFile } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";

import { calls, refusal } from "./github/calls.js";
import { operation } from "./github/description.js";
import { listen } from "./github/server.js";
import { GitHub, TOKEN } from "./github/stand-in.js";
import { expect, test as base } from "./support.js";

const COMMAND = [createRequire(import.meta.url).resolve("@playwright/test/cli"), "test", "--config", join(import.meta.dirname, "../github-contract")];

const test = base.extend({
  contract: async ({ baseURL }, use, { outputDir, parallelIndex }) => {
    const github = new GitHub();
    const server = await listen(github, Number(new URL(baseURL).port) + 20 + parallelIndex);
    // The run inherits nothing, so a maintainer's own variables cannot send it to GitHub.
    const usual = { ESCALAFON_GITHUB_API: server.address, ESCALAFON_GITHUB_TOKEN: TOKEN, ESCALAFON_SCRATCH_SITE: "utuado/ranking", ESCALAFON_SCRATCH_BACKUP: "utuado/club-backup" };
    async function run(variables, ...options) {
      const env = { ...usual, ...variables };
      const outcome = await new Promise((resolve) => {
        execFile(process.execPath, [...COMMAND, "--output", outputDir, ...options], { env }, (error, out, errors) => resolve({ passed: !error, output: out + errors }));
      });
      expect(outcome.output).not.toContain(TOKEN);
      return outcome;
    }
    await use({ github, run, variables: Object.keys(usual) });
    await server.stop();
    expect(github.faults).toEqual([]);
  },
});

const failure = (words) => ({ passed: false, output: expect.stringContaining(words) });
const writes = (github) => github.log.filter((line) => !line.startsWith("GET"));

test("the stand-in keeps the contract, which tries each of its calls and can be run again", async ({ contract: { github, run } }) => {
  const { passed, output } = await run();
  expect(passed, output).toBe(true);
  expect(output).toContain("WRITE to utuado/ranking and utuado/club-backup");
  expect(output).not.toContain("skipped");
  const succeeded = github.log.filter((line) => / 2\d\d$/.test(line)).map((line) => line.slice(0, -4));
  expect(Object.keys(calls).filter((call) => !succeeded.some(operation(call).match))).toEqual([]);
  expect(writes(github).length, "GitHub's limit for a minute").toBeLessThan(80);
  expect(await run()).toEqual({ passed: true, output: expect.stringContaining("2 skipped") });
});

test("the contract fails an API that behaves otherwise, and hides a token in its replies", async ({ contract: { github, run } }) => {
  github.interfere = (line) => line.startsWith("PATCH") && refusal(403, `Not with ${TOKEN}`);
  expect(await run({}, "--grep", "fast forward")).toEqual(failure("403"));
  github.interfere = () => refusal(401, `Not with ${TOKEN}`);
  expect(await run()).toEqual(failure("Not with [token]"));
});

test("the contract sends nothing while a variable is missing or malformed", async ({ contract: { github, run, variables } }) => {
  for (const name of variables) expect(await run({ [name]: undefined })).toEqual(failure(`${name}: `));
  expect(await run({ ESCALAFON_GITHUB_TOKEN: `${TOKEN}\nmore` })).toEqual(failure("ESCALAFON_GITHUB_TOKEN: "));
  expect(await run({ ESCALAFON_SCRATCH_SITE: TOKEN })).toEqual(failure("ESCALAFON_SCRATCH_SITE: "));
  expect(github.log).toEqual([]);
});

test("the contract writes nothing if a repository has another's content, or is public and should not be", async ({ contract: { github, run } }) => {
  expect(await run({ ESCALAFON_SCRATCH_BACKUP: "utuado/ranking" })).toEqual(failure("utuado/ranking must be private"));
  github.backup.commitFile("head.json", "{}", "Escalafón");
  expect(await run()).toEqual(failure("utuado/club-backup has content that these tests did not make"));
  github.empty();
  github.site.commitFile("README.md", "Our club");
  expect(await run()).toEqual(failure("utuado/ranking has content that these tests did not make"));
  expect(writes(github)).toEqual([]);
});
