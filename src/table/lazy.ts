type AnyFunction = (...args: never[]) => unknown;
type Deferred<Run> = Run extends (...args: infer Args) => infer Result
  ? (...args: Args) => Promise<Awaited<Result>>
  : never;

/** Stands in for a module's function, and imports the module on the first call. Calls start in the order they were made. */
export function lazy<Name extends string, Module extends Record<Name, AnyFunction>>(
  load: () => Promise<Module>,
  name: Name,
): Deferred<Module[Name]> {
  let module: Promise<Module> | undefined;
  return (async (...args: never[]) => (await (module ??= load()))[name](...args)) as Deferred<Module[Name]>;
}
