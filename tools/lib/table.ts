// A playground in memory with a browser page for each user. Tests reach it through tests/support/table.ts.
import { setTimeout } from "node:timers/promises";
import type { Browser, Page, Request } from "playwright-core";
import type { Generation } from "../../playground/protocol.ts";
import { startPlayground, type PlaygroundOptions } from "../../playground/server/index.ts";
import { builtPlayground } from "./play.ts";

/** `systemDir` and `sample` host another system and its world in place of ours. `modules` are folders. */
export interface TableOptions extends Partial<Pick<PlaygroundOptions, "systemDir" | "sample" | "modules">> {
  generation?: Generation;
}

export interface SeatOptions {
  theme?: "light" | "dark";
  /** Adds the stylesheet that imitates what core's CSS does to unstyled elements. */
  hostile?: boolean;
  viewport?: { width: number; height: number };
  /** Device pixels for each CSS pixel, for sharp screenshots. */
  scale?: number;
}

export interface Table {
  url: string;
  /** Opens a page as "gm", "gm2", "player1" or "player2", with storage of its own, and waits until it is ready. */
  join(user: string, options?: SeatOptions): Promise<Page>;
  reload(page: Page): Promise<void>;
  leave(page: Page): Promise<void>;
  /** Waits until no page has anything more to load, write or draw. */
  settle(): Promise<void>;
  /** The whole world as it is stored, which another table can take as its `sample`. */
  world(): PlaygroundOptions["sample"];
  /** Allows page errors whose text matches. */
  expectError(pattern: RegExp): void;
  /** What has gone wrong on any page and was not allowed. */
  problems(): string[];
  close(): Promise<void>;
}

const TIMEOUT = 30_000;
const MAX_SETTLE_ROUNDS = 100;
const POLL_MS = 10;
const SETTLED = "playground.settled().then(() => new Promise(requestAnimationFrame)).then(() => playground.writes)";

function watchForProblems(page: Page, report: (problem: string) => void): void {
  page.on("pageerror", (error) => report(error.stack ?? error.message));
  page.on("crash", () => report("The page crashed."));
  page.on("console", (message) => {
    if (message.type() === "error") report(`console.error: ${message.text()} ${message.location().url}`);
  });
  page.on("requestfailed", (request) => {
    const reason = request.failure()?.errorText;
    // A reload, or the removal of an image, abandons requests through no fault.
    if (reason !== "net::ERR_ABORTED") report(`Request failed: ${request.url()} ${reason}`);
  });
  page.on("dialog", (dialog) => {
    report(`Native ${dialog.type()} dialog: ${dialog.message()}`);
    void dialog.dismiss();
  });
}

/** Returns a wait for the scripts that the page is importing, which resolves to how many it has ever asked for. */
function watchScripts(page: Page): () => Promise<number> {
  const pending = new Set<Request>();
  let asked = 0;
  page.on("request", (request) => {
    if (request.resourceType() !== "script") return;
    pending.add(request);
    asked++;
  });
  page.on("requestfinished", (request) => pending.delete(request));
  page.on("requestfailed", (request) => pending.delete(request));
  page.on("load", () => pending.clear());
  return async () => {
    while (pending.size && !page.isClosed()) await setTimeout(POLL_MS);
    return asked;
  };
}

export async function createTable(browser: Browser, options: TableOptions = {}): Promise<Table> {
  const { generation = 13, ...hosted } = options;
  const playground = await startPlayground({ port: 0, ...builtPlayground(), ...hosted });
  const pages = new Map<Page, () => Promise<number>>();
  const reported: string[] = [];
  const allowed: RegExp[] = [];

  const isAllowed = (problem: string): boolean => allowed.some((pattern) => problem.search(pattern) >= 0);

  /** A page that throws while loading never becomes ready, so its error is raised at once. */
  async function load(page: Page, navigation: Promise<unknown>): Promise<void> {
    const thrown = page.waitForEvent("pageerror", { predicate: ({ message }) => !isAllowed(message), timeout: 0 });
    const ready = navigation.then(() => page.evaluate("playground.ready"));
    await Promise.race([ready, thrown.then((error) => Promise.reject(error))]);
  }

  /** Each page's counts of writes and of scripts, once those under way have arrived. */
  async function activity(expression: string): Promise<string> {
    const open = [...pages].filter(([page]) => !page.isClosed());
    return String(
      await Promise.all(open.map(async ([page, scripts]) => [await page.evaluate(expression), await scripts()])),
    );
  }

  async function leave(page: Page): Promise<void> {
    pages.delete(page);
    await page.context().close();
  }

  return {
    url: playground.url,
    world: () => playground.world(),
    leave,
    reload: (page) => load(page, page.reload({ waitUntil: "domcontentloaded" })),
    expectError: (pattern) => void allowed.push(pattern),
    problems: () => reported.filter((problem) => !isAllowed(problem)),

    async join(user, { theme = "light", hostile, viewport = { width: 1440, height: 900 }, scale } = {}) {
      const page = await browser.newPage({ viewport, deviceScaleFactor: scale, reducedMotion: "reduce" });
      pages.set(page, watchScripts(page));
      page.setDefaultTimeout(TIMEOUT);
      watchForProblems(page, (problem) => reported.push(`${user}: ${problem}`));
      // tsx wraps named functions in this helper, those inside a script's page.evaluate callbacks included.
      await page.addInitScript("globalThis.__name = (named) => named");
      const query = new URLSearchParams({
        user,
        generation: String(generation),
        theme,
        ...(hostile && { hostile: "1" }),
      });
      await load(
        page,
        page.goto(new URL(`?${query.toString()}`, playground.url).href, { waitUntil: "domcontentloaded" }),
      );
      return page;
    },

    async settle() {
      // One page's write can set off another's, so it takes two quiet rounds to know that all have been answered.
      let counts = await activity("playground.writes");
      for (let round = 0, quiet = 0; quiet < 2; round++) {
        if (round === MAX_SETTLE_ROUNDS) throw new Error("The table never settled: its pages keep writing.");
        const before = counts;
        counts = await activity(SETTLED);
        quiet = counts === before ? quiet + 1 : 0;
      }
    },

    async close() {
      await Promise.all([...pages.keys()].map(leave));
      await playground.close();
    },
  };
}
