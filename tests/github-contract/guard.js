// Runs before any test, and only reads. It stops the run unless both repositories are fit to be written to.
import { backup, MARK, site } from "./api.js";
import { settings, wanted } from "./settings.js";

const refusal = (why) => Object.assign(new Error(`Nothing was written. ${why}`), { stack: "" });

async function check(repository, visibility) {
  const { status, body } = await repository.get("");
  if (status !== 200) throw refusal(`${repository.name} cannot be read: ${status} ${body.message ?? ""}`);
  if (body.visibility !== visibility) throw refusal(`${repository.name} must be ${visibility}.`);
  // The tests never build on another's commit, so the last of each branch tells for all.
  for (const { ref, object } of await repository.references()) {
    const isOurs = ref.startsWith("refs/heads/") && (await repository.read(`/git/commits/${object.sha}`)).message.trim() === MARK;
    if (!isOurs) throw refusal(`${repository.name} has content that these tests did not make, in ${ref}. Use a new, empty repository.`);
  }
}

export default async function guard() {
  if (wanted.length > 0) throw refusal(`These tests WRITE to two scratch repositories. Set:\n  ${wanted.join("\n  ")}`);
  await check(site, "public");
  await check(backup, "private");
  console.log(`These tests WRITE to ${site.name} and ${backup.name} at ${settings.api}, and turn on a public Pages site for the first.`);
}
