// Two GMs and two players take one step after another, and the referee judges each.
import { builtPlayground } from "../../tools/lib/play.ts";
import type { Seat } from "../support/pageless/seat.ts";
import { nextDice, openTable, type PagelessOptions, type Table } from "../support/pageless/table.ts";
import { GMS, tokensFor } from "./cast.ts";
import { inForce, type Effect, type Scenario } from "./model.ts";
import { planMove, type Move, type Plan, type Standing } from "./moves.ts";
import { closeWindows, promptsOf, stateOf, watchNotifications, wordsIn } from "./reading.ts";
import { Broken, Referee, type Try } from "./referee.ts";
import { Witness } from "./witness.ts";

export interface Step {
  /** More than one race. */
  moves: Move[];
  /** The first three befall the step, and the others follow it. Everyone is back before it is judged. */
  trouble?: "noGm" | "userDrops" | "gmDrops" | "reload" | "secondTab";
  /** Which client reloads, or after which write one drops. */
  nth: number;
}

type Seated = Plan & Move & Try & { page: Seat };

const USERS = [...GMS, "player1", "player2"];
/** Longer than any client waits for another, in slices for which a notification stays up. */
const PATIENCE = Array(6).fill(4000);

const timed = ({ words, delay, after }: Seated): string =>
  `${words}${after ? `, ${after} ms later` : ""}${delay ? `, on a ${delay} ms link` : ""}`;

export class Evening {
  /** The steps so far that came to something, and the same in words. */
  readonly steps: Step[] = [];
  readonly story: string[] = [];
  /** The actions that have taken effect. */
  readonly reached = new Set<string>();
  readonly #table: Table;
  /** The active GM's page, the other GM's, the players', and perhaps a second tab. */
  readonly #users = new Map<Seat, string>();
  readonly #notices = new WeakSet<Element>();
  standing: Standing;

  private constructor(table: Table) {
    this.#table = table;
  }

  static async open({ actors, actions, settings: house = [] }: Scenario, options: PagelessOptions): Promise<Evening> {
    const settings = [...(options.sample ?? builtPlayground().sample).settings, ...house];
    const evening = new Evening(
      await openTable({ ...options, dock: false, sample: { settings, actors, tokens: tokensFor(actors) } }),
    );
    for (const user of USERS) evening.#users.set(await evening.#table.join(user), user);
    const witness = new Witness(evening.#pages[1]);
    const seen = await witness.look();
    evening.standing = { actions, witness, seen, referee: new Referee(seen.state), done: [] };
    return evening;
  }

  close = () => this.#table.close();

  get #pages(): Seat[] {
    return [...this.#users.keys()];
  }

  #isGm = (page: Seat): boolean => GMS.includes(this.#users.get(page));
  #nameOf = (page: Seat): string => `${this.#users.get(page)}${page === this.#pages[4] ? "’s second tab" : ""}`;
  #remark = (words: string): void => void this.story.push(`${this.story.pop()}; ${words}`);

  /** Gives each move a client of its own, and scripts the dice. */
  async #seat({ moves, trouble }: Step): Promise<Seated[]> {
    const tries: Seated[] = [];
    const scripted = new Map<Seat, number[]>();
    for (const move of moves) {
      const plan = planMove(move, this.standing);
      const able = this.#pages
        .filter((page) => plan?.by.includes(this.#users.get(page)) && !tries.some((other) => other.page === page))
        .filter((page) => trouble !== "noGm" || !this.#isGm(page));
      const page = able[move.user % able.length];
      if (!page || (tries[0] && (tries[0].deed?.alone || plan.deed?.alone))) break;
      const { dice, gmDice } = plan.deed ?? {};
      const rollers = this.#pages.filter((each) => (dice && each === page) || (gmDice && this.#isGm(each)));
      const facesFor = (each: Seat) => [...((each === page && dice) || []), ...((this.#isGm(each) && gmDice) || [])];
      // Two deeds cannot share one client's dice, unless they want the same.
      if (rollers.some((each) => scripted.has(each) && `${scripted.get(each)}` !== `${facesFor(each)}`)) break;
      for (const each of rollers) scripted.set(each, facesFor(each));
      if (plan.deed) plan.deed.user = this.#users.get(page);
      tries.push({ ...plan, ...move, page, words: `${this.#nameOf(page)} ${plan.words}` });
    }
    const thrice = (faces: number[] = []) => [faces, faces, faces].flat();
    for (const page of tries.length ? this.#pages : []) await nextDice(page, thrice(scripted.get(page)));
    return tries;
  }

  /** Says yes to a question, and notes whether the user has been told anything. */
  async #attend(attempt: Seated): Promise<void> {
    const { page } = attempt;
    if (page.isClosed()) return void (attempt.cut = true);
    const { notices, yes } = promptsOf(page);
    attempt.told ||= notices.some((notice) => !this.#notices.has(notice));
    if (!yes) return;
    if (!attempt.agreed) this.#remark(`${this.#nameOf(page)} says Yes`);
    attempt.agreed = `${attempt.agreed ?? ""} ${wordsIn(yes.closest(".dialog"))}`;
    await page.act(() => page.hands.click(yes));
  }

  async #perform(tries: Seated[], { trouble, nth }: Step): Promise<void> {
    const table = this.#table;
    if (trouble === "noGm") for (const page of this.#pages.filter(this.#isGm)) await table.leave(page);
    const clicks = new Map();
    for (const attempt of tries) clicks.set(attempt, await attempt.press(attempt.page, this.standing.witness.cardOf));
    await table.settle();
    for (const attempt of tries) {
      attempt.offered = Boolean(clicks.get(attempt));
      attempt.page.setDelay(attempt.delay);
      for (const notice of promptsOf(attempt.page).notices) this.#notices.add(notice);
    }
    const watches = tries.map((attempt) => watchNotifications(attempt.page, () => (attempt.told = true)));
    const dropping = { userDrops: tries[0].page, gmDrops: this.#pages[0] }[trouble];
    dropping?.dropAfter(nth);

    const click = async (attempt: Seated) => {
      const { page, after } = attempt;
      await table.wait(after);
      attempt.cut = page.isClosed() || (await clicks.get(attempt)?.()) === false;
      // An open window would be drawn again at every write, which is slow.
      if (!page.isClosed()) await page.evaluate(closeWindows, ".sheet, #errantry-run");
      await table.wait(40);
      await this.#attend(attempt);
    };
    const linger = async () => {
      for (const ms of [0, ...PATIENCE]) {
        await table.race(() => table.wait(ms).then(() => Promise.all(tries.map((each) => this.#attend(each)))));
      }
    };
    await table.race(() => Promise.all(tries.map(click)));
    await linger();
    if (dropping?.isClosed()) this.#remark(`${this.#nameOf(dropping)} drops after write ${nth}, and comes back`);
    for (const page of this.#pages) {
      page.setDelay(0);
      page.dropAfter(Infinity);
      if (page.isClosed()) await table.reload(page);
    }
    await linger();
    for (const stop of watches) stop();
    for (const { page } of tries)
      await page.evaluate(closeWindows, ".errantry-form, .e-search-list, .sheet, #errantry-run");
  }

  async #interrupt({ trouble, nth, moves: [{ user }] }: Step): Promise<void> {
    const tab = this.#pages[4];
    if (trouble === "reload") {
      const page = this.#pages[(user + nth) % this.#pages.length];
      this.#remark(`then ${this.#nameOf(page)} reloads`);
      await this.#table.reload(page);
    } else if (trouble === "secondTab" && tab) {
      this.#remark(`then ${this.#nameOf(tab)} is closed`);
      await this.#table.leave(tab);
      this.#users.delete(tab);
    } else if (trouble === "secondTab") {
      const owner = ["gm", "player1"][nth % 2];
      this.#remark(`then ${owner} opens a second tab`);
      this.#users.set(await this.#table.join(owner), owner);
    }
  }

  /** Resolves to false if there was nothing to do. It throws if a law is broken. */
  async take(step: Step): Promise<boolean> {
    const { witness, referee, seen: before, done } = this.standing;
    const tries = await this.#seat(step);
    if (!tries.length) return false;
    this.steps.push(step);
    this.story.push(`${step.trouble === "noGm" ? "with no GM online, " : ""}${tries.map(timed).join(", AS ")}`);
    for (const { deed } of tries) if (deed) witness.expect(deed);
    const stood = inForce(referee.histories[0]);
    const calm = tries.length === 1 && !["noGm", "userDrops", "gmDrops"].includes(step.trouble);

    await this.#perform(tries, step);
    await this.#interrupt(step);
    await witness.claimCards(tries);
    // Damage waits on its card for a click if nobody was there to deal it, or to deal it afresh. The GM clicks.
    const isUndone = (each: Effect) => tries.some(({ undo }) => undo && before.alike(undo.like, each));
    const due = [...stood, ...tries.flatMap(({ deed }) => deed?.parts ?? [])];
    for (const effect of due) if (!calm && effect.waits && !isUndone(effect)) await witness.apply(effect);

    const seen = (this.standing.seen = await witness.look(tries));
    for (const page of this.#pages) {
      const differs = seen.state.unlike(await stateOf(page)).join("; ");
      if (differs) throw new Broken("The clients disagree", `for ${this.#nameOf(page)}, ${differs}`);
    }
    referee.judge(tries, calm, before, seen);
    const [problem] = this.#table.problems();
    if (problem) throw new Broken("A client failed", problem);

    const stands = inForce(referee.histories[0]);
    for (const { action, deed, undo } of tries) {
      if (stands.includes(deed)) done.push({ action, deed });
      const undone = undo?.like ?? deed.undoes;
      if (undone ? stood.includes(undone) && !stands.includes(undone) : stands.includes(deed)) this.reached.add(action);
    }
    return true;
  }
}
