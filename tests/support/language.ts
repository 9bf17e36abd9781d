// Finds the language keys that the source names, whole or as a pattern such as `Stakes.Step.${step}`.
import { parseAst } from "vite";

export function nodesIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return [...(value.type ? [value] : []), ...Object.values(value).flatMap(nodesIn)];
}

export const keysOf = (strings, prefix = "") =>
  Object.entries(strings).flatMap(([key, value]) =>
    typeof value === "string" ? prefix + key : keysOf(value, `${prefix}${key}.`),
  );

const KEY = /^(?:ERRANTRY\.)?([A-Z][A-Za-z]*[a-z]\w*\.[\w.*]*[\w*])$|^ERRANTRY\.([a-z]\w*)$/;

/** A string's text, with * for whatever a template fills in. */
const textOf = (node) => node.quasis?.map(({ value }) => value.cooked).join("*") ?? node.value;

/** The strings that an expression may come to. */
const outcomes = (node) => (node.consequent ? [node.consequent, node.alternate].flatMap(outcomes) : [textOf(node)]);

export function auditLanguage(strings, scripts: string[], templates: string[]) {
  const nodes = scripts.flatMap((code) => nodesIn(parseAst(code, { lang: "ts" })));
  const texts = [
    ...nodes.filter(({ type }) => type === "Literal" || type === "TemplateLiteral").map(textOf),
    ...templates.flatMap((html) => html.match(/ERRANTRY\.[\w.]*/g) ?? []).map((key) => key.replace(/\.$/, ".*")),
  ];
  const translated = nodes
    .filter(({ callee }) => ["t", "plural"].includes(callee?.name))
    .flatMap((call) => outcomes(call.arguments[0]));
  const keyIn = (text) => KEY.exec(text)?.slice(1).find(Boolean) ?? [];
  const named = new Set([
    ...translated.filter((text) => /^\w/.test(text ?? "")),
    ...texts.filter((text) => String(text).startsWith("ERRANTRY.")).flatMap(keyIn),
    ...texts.flatMap(keyIn).filter((key) => key.split(".")[0] in strings),
  ]);

  // What a pattern fills in must be a word that the source has, or a plural form.
  const words = new Set([...scripts, ...templates, "zero one two few many other"].join(" ").match(/\w+/g));
  const endings = texts.flatMap((text) => /^\*([A-Z]\w+)$/.exec(text)?.[1] ?? []);
  const isWord = (word) => words.has(word) || endings.some((ending) => words.has(word.replace(ending, "")));
  const isKnown = (part) => part.split(/[.-]/).every((word) => !word || isWord(word));
  const patterns = [...named].map((key) => ({
    key,
    pattern: new RegExp(`^${key.replaceAll(".", "\\.").replaceAll("*", "([\\w-]*)")}((?:\\.[\\w-]+)*)$`),
  }));
  const keys = keysOf(strings);
  return {
    missing: patterns.filter(({ pattern }) => !keys.some((key) => pattern.test(key))).map(({ key }) => key),
    unused: keys.filter((key) => !patterns.some(({ pattern }) => pattern.exec(key)?.slice(1).every(isKnown))),
  };
}
