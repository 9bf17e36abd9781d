// Plays a step, and notes how it went.
import { stripVTControlCharacters } from "node:util";
import type { Page } from "playwright-core";
import { SYSTEM_ID } from "../lib/paths.ts";
import { MARKUP } from "./core.ts";
import { Refusal } from "./join.ts";
import { Skip } from "./journey.ts";
import { MARKS, type PageProblem, type Report, type StepResult } from "./report.ts";
import type { Seat } from "./seat.ts";

/** A page that fails on each frame would otherwise fill the report. */
const MOST_PROBLEMS = 20;
const SHOT_MS = 30_000;

interface Heard extends PageProblem {
  /** An error in whose text or stack the system's script is named. */
  isOurs: boolean;
}

export interface Watching {
  /** Whose screen to show. After a failure, it is everyone's. */
  shows?: () => Seat | undefined;
  provokes?: boolean;
}

export class Recorder {
  readonly report: Report = { facts: {}, chapters: [] };
  readonly seats: Seat[] = [];
  readonly #secrets: string[];
  readonly #say: (line: string) => void;
  #heard: Heard[] = [];

  /** The report may be posted in public, so it leaves out `secrets`. */
  constructor(secrets: string[], say: (line: string) => void) {
    this.#secrets = secrets;
    this.#say = say;
  }

  #plain(text: string): string {
    return this.#secrets.reduce((rest, secret) => rest.replaceAll(secret, ""), stripVTControlCharacters(text)).trim();
  }

  watch(seat: Seat): void {
    const hear = (words: string, isError: boolean): void => {
      const [who, text] = [seat.name, this.#plain(words)];
      const namesUs = words.includes(`systems/${SYSTEM_ID}/`);
      const isNew = !this.#heard.some((heard) => heard.who === who && heard.text === text);
      if (isNew && (isError || namesUs)) this.#heard.push({ who, text, isOurs: isError && namesUs });
    };
    seat.page.on("pageerror", ({ stack, message }) => hear(stack || message, true));
    seat.page.on("crash", () => hear("The page crashed.", true));
    seat.page.on("console", (message) => {
      const type = message.type();
      if (type === "error" || type === "warning")
        hear(`${message.text()}\n${message.location().url}`, type === "error");
    });
    this.seats.push(seat);
  }

  chapter(name: string): void {
    this.report.chapters.push({ name, steps: [] });
    this.#say(name);
  }

  #note(result: StepResult): void {
    this.report.chapters.at(-1)?.steps.push(result);
    const reason = result.reason ? `\n      ${result.reason.split("\n", 1).join()}` : "";
    this.#say(`  ${MARKS[result.status]} ${result.name}${reason}`);
  }

  skip(name: string, reason: string): void {
    this.#note({ name, status: "skipped", reason, problems: [], shots: [] });
  }

  /** Resolves to whether the step got to its end. A refusal is thrown on. */
  async step(name: string, play: () => Promise<void>, { shows, provokes }: Watching = {}): Promise<boolean> {
    let [status, reason]: [StepResult["status"], string?] = ["passed"];
    try {
      await play();
    } catch (error) {
      if (error instanceof Refusal) throw error;
      status = error instanceof Skip ? "skipped" : "failed";
      reason = this.#plain(error instanceof Error ? error.message : String(error));
    }
    const isDone = status === "passed";
    const open = this.seats.filter(({ page }) => !page.isClosed());
    const heard = this.#heard.splice(0).sort((a, b) => Number(b.isOurs) - Number(a.isOurs));
    const ours = heard.find(({ isOurs }) => isOurs);
    if (ours && status !== "failed")
      [status, reason] = ["failed", `Errantry logged an error for ${ours.who}: ${ours.text}`];
    const problems: PageProblem[] = provokes && status === "passed" ? [] : heard.slice(0, MOST_PROBLEMS);
    const shown = status === "failed" ? open : open.filter((seat) => status === "passed" && seat === shows?.());
    const shots: StepResult["shots"] = [];
    for (const { name: who, page } of shown) {
      const data = await screenshotOf(page);
      if (data) shots.push({ who, data });
      if (status === "failed")
        for (const text of await noticesOf(page)) problems.push({ who, text: this.#plain(`A notice says: ${text}`) });
    }
    this.#note({ name, status, reason, problems, shots });
    return isDone;
  }
}

// A page that has crashed or hangs gives neither, and the step's own failure says so.
const screenshotOf = (page: Page): Promise<string> =>
  page.screenshot({ type: "jpeg", quality: 60, timeout: SHOT_MS }).then(
    (picture) => picture.toString("base64"),
    () => "",
  );

const noticesOf = (page: Page): Promise<string[]> =>
  page
    .locator(MARKUP.notice)
    .allInnerTexts()
    .catch(() => []);
