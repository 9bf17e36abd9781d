// Whatever writes to the world is either an enrolled action's, or is listed with the reason why it need not be.
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../tools/lib/paths.ts";
import { EXEMPT } from "./exempt.ts";
import type { Action } from "./model.ts";
import { SCENARIOS } from "./scenarios.ts";
import { writersIn } from "./writes.ts";

const SOURCES = readdirSync(join(ROOT, "src"), { recursive: true })
  .filter((path) => /(?<!\.d)\.ts$/.test(path))
  .map((path) => ({ path: path.replaceAll(sep, "/"), text: readFileSync(join(ROOT, "src", path), "utf8") }));
const WRITERS = writersIn(SOURCES);

const ACTIONS = SCENARIOS.flatMap(({ actions }) => Object.values(actions));

/** "<file> <function> <function>" names several, and a folder names all that is in it. */
const spelt = (entries: string[]): string[] =>
  entries
    .map((entry) => entry.split(" "))
    .flatMap(([file, ...names]) => (names.length ? names.map((name) => `${file} ${name}`) : file));

const listed = (actions: Action[]): string[] =>
  spelt([...actions.flatMap(({ writes = [] }) => writes), ...Object.values(EXEMPT).flat()]);

const covers = (entry: string, writer: string): boolean =>
  entry === writer || (entry.endsWith("/") && writer.startsWith(entry));

const leftOut = (writers: string[], actions: Action[]): string[] =>
  writers.filter((writer) => !listed(actions).some((entry) => covers(entry, writer)));

test("every function that writes is enrolled or exempt", () => {
  expect(leftOut(WRITERS, ACTIONS), "See “Enrol an action” in docs/development.md").toEqual([]);
});

test("every function that is listed still writes", () => {
  expect(listed(ACTIONS).filter((entry) => !WRITERS.some((writer) => covers(entry, writer)))).toEqual([]);
});

test("an action that is left out is noticed", () => {
  const others = ACTIONS.filter((action) => action !== SCENARIOS[0].actions.wasteMoney);
  expect(leftOut(WRITERS, others)).toEqual(["errant/creation/advancement wasteMoney"]);
});

test("a new action is noticed, however it writes", () => {
  const text = `
    export const gamble = (actor) => postReport({ changes: [{ actor, edits }] });
    const actions = { tithe: ({ actor }) => actor.update({ system }), look: () => names.delete(id) };
    class TollCard { deliveries() {} }
    function bribe(form) { form.costs.push(cost); }
    export const robJob = gmJob("rob", rob);`;
  const machinery = SOURCES.filter(({ path }) => path.startsWith("table/"));
  expect(leftOut(writersIn([...machinery, { path: "games/errant/new.ts", text }]), ACTIONS)).toEqual(
    ["gamble", "tithe", "deliveries", "bribe", "robJob"].map((name) => `errant/new ${name}`),
  );
});
