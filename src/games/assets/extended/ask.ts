import { t } from "../../../foundry/i18n.ts";
import type { Ask } from "../../../table/rolls/ask.ts";
import { openTestsOf } from "./state.ts";

/** The roll option `extended`: the test's id or name. */
export function askExtended(ask: Ask, tags: readonly string[]): [] {
  if (!tags.includes("assets.test")) return [];
  const tests = openTestsOf(ask.actor.uuid);
  const isOwnKind =
    ask.wasGiven("help") || ask.wasGiven("helping") || ["assist", "contest"].includes(ask.raw("kind") as string);
  const offered = isOwnKind || ask.wasGiven("threshold") ? [] : tests;
  const options = offered.map(({ id, name }) => ({ value: id, label: name, alias: name }));
  const question = { name: "extended", label: t("Extended.test"), place: offered.length ? "input" : "none" } as const;
  const id = ask.choice(question, [{ value: "", label: t("Roll.none"), alias: "none" }, ...options], "");
  if (id) ask.extra.extended = id;
  return [];
}
