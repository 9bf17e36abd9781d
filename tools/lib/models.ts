// Reads the data models out of the built system by running its init hook against inert stand-ins for Foundry.
import { runInNewContext } from "node:vm";
import { DOM_GLOBALS, FOUNDRY_GLOBALS } from "./globals.js";
import { fieldClasses, htmlPaths, initialValues, type Model } from "./schema.ts";

export interface Subtype {
  htmlFields: string[];
  initial: Record<string, unknown>;
}

/** Subtypes by document name, then by type. */
export type Models = Record<string, Record<string, Subtype>>;

const TYPED_DOCUMENTS = ["Actor", "Item", "ActiveEffect", "ChatMessage", "Combat", "Combatant", "JournalEntryPage"];

/** Something that can be read, called, extended or iterated without effect. It keeps what is assigned to it. */
function inert(members: object = {}): object {
  const children = new Map<PropertyKey, unknown>([
    ["then", undefined],
    [Symbol.toPrimitive, (): string => ""],
    [Symbol.iterator, (): Iterator<never> => [].values()],
  ]);
  const target = function (): void {};
  return new Proxy(Object.assign(target, members), {
    apply: () => inert(),
    construct: (_target, _args, subclass) => Object.setPrototypeOf(inert(), subclass.prototype as object) as object,
    get(own, key, receiver): unknown {
      if (key in own) return Reflect.get(own, key, receiver);
      if (!children.has(key) && typeof key === "string") children.set(key, inert());
      return children.get(key);
    },
  });
}

function describe(name: string, model: Model): Subtype {
  try {
    return { htmlFields: htmlPaths(model), initial: initialValues(model) };
  } catch (cause) {
    throw new Error(`Could not read the data model of ${name}. ${String(cause)}`, { cause });
  }
}

export async function readModels(bundle: string): Promise<Models> {
  const initHooks: (() => unknown)[] = [];
  const listen = (hook: string, callback: () => unknown): void => {
    if (hook === "init") initHooks.push(callback);
  };
  const registries = TYPED_DOCUMENTS.map((name) => [name, inert({ dataModels: {} })]);
  const CONFIG = inert(Object.fromEntries(registries) as object) as Record<
    string,
    { dataModels: Record<string, Model> }
  >;
  const globals = {
    ...Object.fromEntries([...FOUNDRY_GLOBALS, ...DOM_GLOBALS].map((name) => [name, inert()])),
    CONFIG,
    Hooks: inert({ on: listen, once: listen }),
    foundry: inert({ data: inert({ fields: fieldClasses }) }),
    structuredClone,
  };

  try {
    runInNewContext(`"use strict";${bundle}`, globals);
    for (const hook of initHooks) await hook();
  } catch (cause) {
    throw new Error(`The built system failed to start while its data models were being read. ${String(cause)}`, {
      cause,
    });
  }

  const models: Models = {};
  for (const name of TYPED_DOCUMENTS) {
    for (const [type, model] of Object.entries(CONFIG[name]?.dataModels ?? {})) {
      // Foundry reserves "base": it may have a model, but a manifest must not declare it.
      if (type !== "base") (models[name] ??= {})[type] = describe(`${name}.${type}`, model);
    }
  }
  return models;
}
