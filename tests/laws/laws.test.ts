// Laws 1 to 3, for every enrolled action. See "Enrol an action" in docs/development.md.
import { expect, test } from "vitest";
import { SCENARIOS } from "./scenarios.ts";
import { inWords, play, shrink } from "./search.ts";

/** One seed, or a range such as 1-100. Without it, each scenario plays its own, in which all its actions take effect. */
const [first, last = first] = process.env.LAWS_SEEDS?.split("-").map(Number) ?? [];
const given = first === undefined ? undefined : Array.from({ length: last - first + 1 }, (_, at) => first + at);
/** The folder of another build, such as an earlier release's `dist/errantry`. */
const systemDir = process.env.LAWS_SYSTEM;

const evenings = SCENARIOS.flatMap((scenario) =>
  (given ?? [scenario.seed]).map((seed) => ({ scenario, seed, generation: seed % 2 ? 13 : 14 })),
);

test.each(evenings)(
  "$scenario.name keeps the laws, with seed $seed on v$generation",
  // Shrinking a failure plays the evening many times over.
  { timeout: 1_200_000 },
  async ({ scenario, seed, generation }) => {
    const options = { seed, generation, ...(systemDir && { systemDir }) };
    const outcome = await play(scenario, options);
    if (outcome.broken) expect.fail(`LAWS_SEEDS=${seed}\n${inWords(await shrink(scenario, options, outcome))}`);
    const idle = [...Object.keys(scenario.actions), "undo"].filter((action) => !outcome.reached.has(action));
    if (!given) expect(idle, "These never took effect. Give them an `after`, or try another seed").toEqual([]);
  },
);
