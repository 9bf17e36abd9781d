// One run: join, make sure that the world is a scratch one, play each journey, and put the world back.
import { setTimeout } from "node:timers/promises";
import { chromium, type Browser } from "playwright-core";
import { ensureBrowser, findBrowser } from "../lib/browser.ts";
import { WEBGL_FLAGS } from "./core.ts";
import { checkStatus, logIn, newPage, Refusal, requireOurSystem } from "./join.ts";
import { each, PLAYERS, Skip, type Journey, type Party, type Step } from "./journey.ts";
import type { Game } from "./page-api.ts";
import { Recorder, type Watching } from "./recorder.ts";
import type { Report } from "./report.ts";
import type { Resident } from "./resident.ts";
import { Seat } from "./seat.ts";
import { addPlayers, setScene } from "./stage.ts";
import { expectNothingLeft, noteBefore, putBack, requireScratch } from "./world.ts";

declare const game: Game;
declare const journeys: Resident;

export interface RunOptions {
  root: URL;
  gm: string;
  password: string;
  journeys: Journey[];
  /** Roughly how many seconds a page may take to show what is expected. */
  patience: number;
  headed: boolean;
  /** Stops the journeys. The world is still put back. */
  signal: AbortSignal;
  say: (line: string) => void;
}

const STOPPED = "The run was stopped.";
/** A call into a page has no limit of its own, and would wait for ever on a dialog. */
const STEP_MINUTES = 20;

const factsOf = ({ page }: Seat): Promise<Record<string, string>> =>
  page.evaluate(() => {
    const modules = game.modules.contents.filter(({ active }) => active).map(({ id, version }) => `${id} ${version}`);
    const graphics = document.createElement("canvas").getContext("webgl2");
    const names = graphics?.getExtension("WEBGL_debug_renderer_info");
    return {
      Foundry: game.version,
      Errantry: game.system.version,
      Modules: modules.join(", ") || "None",
      Browser: navigator.userAgent,
      WebGL: graphics ? String(graphics.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? graphics.RENDERER)) : "None",
      Date: new Date().toISOString(),
    };
  });

export class Run {
  readonly #options: RunOptions;
  readonly #recorder: Recorder;
  #browser: Promise<Browser> | undefined;
  #gm: Seat | undefined;
  /** Whether the world may hold anything of the journeys'. */
  #hasWritten = false;
  /** Why no more steps are played. */
  #halt: string | undefined;

  constructor(options: RunOptions) {
    this.#options = options;
    const { root, password, say } = options;
    // Playwright quotes what it failed to type.
    const typed = password ? [`"${password}"`] : [];
    this.#recorder = new Recorder([root.href.slice(0, -1), root.origin, root.host, ...typed], say);
  }

  /** Throws a `Refusal` for a world that is not to be played in. */
  async play(): Promise<Report> {
    const { root, signal } = this.#options;
    await checkStatus(root);
    try {
      const party = await this.#setUp();
      for (const journey of this.#options.journeys) await this.#travel(journey, party);
    } finally {
      if (this.#hasWritten) await this.#cleanUp();
      await this.#closeBrowser();
    }
    if (signal.aborted) this.#recorder.report.facts.Stopped = "By Ctrl+C, before the end";
    return this.#recorder.report;
  }

  async #closeBrowser(): Promise<void> {
    const browser = this.#browser;
    this.#browser = undefined;
    await browser?.then((open) => open.close(), String);
  }

  async #join(name: string, password = "", { onlyLooks = false } = {}): Promise<Seat> {
    const { root, headed, patience } = this.#options;
    // Playwright would close the browser at a signal, before the world is put back.
    const signals = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
    this.#browser ??= chromium.launch({
      executablePath: ensureBrowser({ find: () => findBrowser(process.env, { headed }) }),
      args: WEBGL_FLAGS,
      headless: !headed,
      ...signals,
    });
    const seat = new Seat(name, await newPage(await this.#browser, onlyLooks), patience);
    this.#recorder.watch(seat);
    await logIn(seat, root, password);
    return seat;
  }

  /** Ends a step early if the run is stopped or the step hangs. Closing the pages ends whatever it was doing. */
  async #bounded(play: () => Promise<void>): Promise<void> {
    const { signal } = this.#options;
    const done = new AbortController();
    const limit = setTimeout(STEP_MINUTES * 60_000, null, { signal: AbortSignal.any([signal, done.signal]) });
    const isCut = await Promise.race([play().then(() => false), limit.catch(String).then(() => true)]).finally(() =>
      done.abort(),
    );
    if (!isCut) return;
    this.#halt = STOPPED;
    await this.#closeBrowser();
    throw signal.aborted ? new Skip(STOPPED) : new Error(`It had not ended after ${STEP_MINUTES} minutes.`);
  }

  async #step(name: string, play: () => Promise<void>, watching?: Watching): Promise<boolean> {
    if (this.#options.signal.aborted) this.#halt = STOPPED;
    if (!this.#halt) return this.#recorder.step(name, () => this.#bounded(play), watching);
    this.#recorder.skip(name, this.#halt);
    return false;
  }

  async #admit(): Promise<void> {
    const gm = (this.#gm = await this.#join(this.#options.gm, this.#options.password, { onlyLooks: true }));
    const { system, isGM } = await gm.page.evaluate(() => ({ system: game.system.id, isGM: game.user.isGM }));
    requireOurSystem(system);
    if (!isGM) throw new Refusal(`${gm.name} is not a GM. Name the world’s GM with --gm.`);
    this.#recorder.report.facts = await factsOf(gm);
    this.#hasWritten = await requireScratch(gm);
    await gm.page.evaluate(() => journeys.admit());
  }

  async #setUp(): Promise<Party | undefined> {
    let party: Party | undefined;
    const withGM = (play: (gm: Seat) => Promise<void>) => (): Promise<void> =>
      this.#gm ? play(this.#gm) : Promise.resolve();
    const must = async (name: string, play: () => Promise<void>): Promise<void> => {
      if (!(await this.#step(name, play, { shows: () => this.#gm }))) this.#halt ??= `It needs “${name}”.`;
    };
    this.#recorder.chapter("Setting up");
    await must("The GM joins a world that holds nothing of anybody’s", () => this.#admit());
    if (this.#hasWritten) await must("What an earlier run left is removed", withGM(putBack));
    await must(
      "Errantry finishes its first launch",
      withGM(async (gm) => {
        const isLaunched = (): Promise<boolean> =>
          gm.page.evaluate(() => Boolean(game.settings.get("errantry", "format")));
        await gm.expect("whether the world’s format is stored", isLaunched, true);
        await gm.showTab("chat");
        await gm.rest();
      }),
    );
    await must(
      "Two players join, and are shown a new scene",
      withGM(async (gm) => {
        this.#hasWritten = true;
        await noteBefore(gm);
        await addPlayers(gm, PLAYERS);
        const [one, two] = await Promise.all([this.#join(PLAYERS[0]), this.#join(PLAYERS[1])]).catch(
          (cause: unknown) => {
            // The world has been accepted, so even a refusal now belongs in the report.
            throw new Error((cause as Error).message, { cause });
          },
        );
        party = { gm, one, two, all: [gm, one, two] };
        await setScene(party);
      }),
    );
    return party;
  }

  async #travel(journey: Journey, party: Party | undefined): Promise<void> {
    this.#recorder.chapter(journey.name);
    const play = async (step: Step): Promise<void> => {
      if (!party) throw new Skip("Nobody is at the table.");
      await each(party.all, (seat) => seat.clearScreen());
      await step.play(party);
    };
    let missing: string | undefined;
    for (const step of journey.steps()) {
      const { name, shows, provokes, aside } = step;
      if (missing && !this.#halt) this.#recorder.skip(name, `It needs “${missing}”.`);
      else if (!(await this.#step(name, () => play(step), { shows: () => party?.[shows], provokes })) && !aside)
        missing = name;
    }
  }

  async #cleanUp(): Promise<void> {
    this.#recorder.chapter("Cleaning up");
    await this.#recorder.step("The documents, users, settings and clock are as they were", async () => {
      for (const seat of this.#recorder.seats) if (seat !== this.#gm) await seat.page.context().close().catch(String);
      const isAlive = await this.#gm?.page.evaluate(() => game.ready).catch(() => false);
      if (!isAlive) await this.#closeBrowser();
      const gm = await this.#putBack(isAlive ? this.#gm : undefined);
      await expectNothingLeft(gm);
    });
  }

  /** Joins again if the GM's page is gone. */
  async #putBack(open: Seat | undefined): Promise<Seat> {
    try {
      const gm = open ?? (await this.#join(this.#options.gm, this.#options.password));
      await putBack(gm);
      return gm;
    } catch (cause) {
      throw new Error(`${(cause as Error).message}\nThe next run will remove what is left.`, { cause });
    }
  }
}
