// What stands in for a page: a JavaScript context with a DOM that has no styles or layout, on the table's clock.
import { constants, createContext, runInContext } from "node:vm";
import type { Storage } from "happy-dom";
import type { Site } from "../../../playground/server/site.ts";
import type { Chance } from "./chance.ts";
import type { Clock } from "./clock.ts";
import { CLIENT, NEWER_BUILT_INS, scriptOf, templateOf } from "./scripts.ts";
import { createWindow, membersOf } from "./window.ts";

export interface ContextOptions {
  url: URL;
  site: Site;
  clock: Clock;
  chance: Chance;
  localStorage: Storage;
  WebSocket: unknown;
  /** The ids of the applications that are never drawn. */
  undrawn: string[];
  report(problem: unknown): void;
}

/** The table settles without waiting for a longer timer, such as a notification's. */
const LONGEST_BUSY_MS = 1000;
const FRAME_MS = 16;

/** Copies data into a context, whose code knows a plain object by its prototype. A document crosses as its source. */
export function copyInto(realm: typeof globalThis, value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  const copy = (each: unknown) => copyInto(realm, each);
  const kind = Object.prototype.toString.call(value).slice(8, -1);
  if (kind === "Array") return realm.Array.from(value, copy);
  if (kind === "Date" || kind === "RegExp") return new realm[kind](value);
  if (value.toJSON) return copy(value.toJSON());
  if (kind === "Set" || kind === "Map") return new realm[kind](copy([...value]));
  const parent = Object.getPrototypeOf(value);
  if (parent && Object.getPrototypeOf(parent)) return `[${value.constructor.name}]`;
  return realm.Object.fromEntries(Object.entries(value).map(([key, each]) => [key, copy(each)]));
}

function timers({ clock, report }: ContextOptions, isOpen: () => boolean) {
  const cancels: (() => void)[] = [];
  function setTimeout(callback, ms = 0, ...args): number {
    const run = () => {
      try {
        if (isOpen()) callback(...args);
      } catch (error) {
        report(error);
      }
    };
    return cancels.push(clock.after(ms, run, { busy: ms <= LONGEST_BUSY_MS }));
  }
  const clearTimeout = (id: number) => cancels[id - 1]?.();
  const requestAnimationFrame = (callback) => setTimeout(callback, FRAME_MS);
  return { setTimeout, clearTimeout, requestAnimationFrame, cancelAnimationFrame: clearTimeout };
}

function shareTemplates(context): void {
  context.Handlebars.compile = (...args) => {
    let template;
    const draw = (...given) => (template ??= templateOf(JSON.stringify(args)).runInContext(context))(...given);
    // Handlebars knows a partial by `instanceof Function`.
    return Object.setPrototypeOf(draw, context.Function.prototype);
  };
}

function leaveUndrawn(context, ids: string[]): void {
  const { prototype } = context.foundry.applications.api.ApplicationV2;
  const { render } = prototype;
  prototype.render = function (...args) {
    return ids.includes(this.id) ? Promise.resolve(this) : render.apply(this, args);
  };
}

/** Starts the playground's client. `ready` resolves once the system has had its `ready` hook. */
export function openContext(options: ContextOptions) {
  const { url, site, clock, chance, localStorage, WebSocket, undrawn, report } = options;
  const window = createWindow(url, clock, report);
  const context = createContext(constants.DONT_CONTEXTIFY);
  let open = true;
  /** A closed client hears nothing more, as a closed page would not. */
  const read = (work) => clock.hold(work).then((result) => (open ? result : new Promise(() => {})));
  const run = async (file: string) => void (await read(scriptOf(file))).runInContext(context);

  async function fetch(address: string) {
    const { status, body } = await read(site.reply(new URL(address, url).pathname));
    if (status !== 200) report(`Request failed: ${address} ${status}`);
    return { ok: status === 200, text: async () => String(body), json: async () => context.JSON.parse(String(body)) };
  }

  Object.assign(
    context,
    membersOf(window, context),
    timers(options, () => open),
    {
      ...{ window: context, self: context, console: window.console, crypto: chance, localStorage, WebSocket, fetch },
      reportError: report,
      queueMicrotask: (callback) => void Promise.resolve().then(callback).catch(report),
      structuredClone: (value) => copyInto(context, structuredClone(value)),
      importScript: (address: string) => run(site.fileAt(new URL(address, url).pathname)),
      alert: (text: string) => report(`Native alert dialog: ${text}`),
    },
  );
  context.Math.random = chance.random;
  context.Date.now = () => clock.now;
  context.Date = new Proxy(context.Date, {
    construct: (Date, args) => new Date(...(args.length ? args : [clock.now])),
  });
  NEWER_BUILT_INS.runInContext(context);

  const ready = run(CLIENT).then(() => {
    shareTemplates(context);
    leaveUndrawn(context, undrawn);
    return context.playground.ready;
  });

  return {
    window,
    ready,
    /** Runs a function's text or an expression in the client. */
    async evaluate(code: string | ((argument: never) => unknown), argument?: unknown) {
      const value = runInContext(typeof code === "string" ? code : `(${code})`, context);
      return copyInto(globalThis, await (typeof code === "string" ? value : value(copyInto(context, argument))));
    },
    close(): Promise<void> {
      open = false;
      return window.happyDOM.close();
    },
  };
}

export type Context = ReturnType<typeof openContext>;
