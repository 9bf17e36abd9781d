import { generation } from "./generation.ts";

/** Promises, JSON and Handlebars ask these of any object. */
const PROBES = new Set(["then", "toJSON", "toHTML"]);

/** A view of `object` that throws when asked for a member it lacks. Not for objects with `#private` members. */
export function strict<T extends object>(name: string, object: T): T {
  return new Proxy(object, {
    get(target, key, receiver): unknown {
      if (typeof key === "symbol" || key in target || PROBES.has(key)) return Reflect.get(target, key, receiver);
      throw new Error(`The playground has no ${name}.${key} in its v${String(generation)} shape.`);
    },
  });
}

/** Makes every instance of a class and its subclasses strict. `#private` members keep working. */
export function strictInstances(name: string, base: { prototype: object }): void {
  const parent = Object.getPrototypeOf(base.prototype) as object;
  Object.setPrototypeOf(base.prototype, strict(name, Object.create(parent) as object));
}

/** Foundry would log a warning here. */
export function deprecated(what: string): never {
  throw new Error(`${what} is deprecated in Foundry v${String(generation)}.`);
}

/** For an option or a form of call that Foundry has and the playground does not. */
export function unsupported(what: string): never {
  throw new Error(`The playground does not support ${what}.`);
}
