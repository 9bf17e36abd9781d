// From an address to a user's page that is ready to play.
import { setTimeout } from "node:timers/promises";
import type { Browser, Page } from "playwright-core";
import { SYSTEM_ID } from "../lib/paths.ts";
import { JOIN, MARKUP, STATUS_PATH, VIEWPORT } from "./core.ts";
import type { Game } from "./page-api.ts";
import { FACTS, moveIn } from "./resident.ts";
import type { Seat } from "./seat.ts";

declare const game: Game;

/** The world is not one to play in. Nothing has been changed, and there is nothing to report. */
export class Refusal extends Error {}

/** A first launch migrates the compendia, and a canvas drawn in software is slow to start. */
const LOAD_MS = 180_000;
const ACTION_MS = 60_000;
const STATUS_MS = 30_000;
/** How long Foundry may take to notice that a page has closed. */
const LOGOUT_SECONDS = 30;

/** The folder that holds Foundry's pages, which a route prefix may move. The address of one of them will do. */
export function rootOf(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol))
    throw new Refusal(`--url must be an address that starts with http:// or https://, not "${address}".`);
  if (url.username || url.password) throw new Refusal("--url cannot hold a password. Set FOUNDRY_PASSWORD.");
  // A path that began with two slashes would be read as another host.
  const path = `${url.pathname}/`.replaceAll(/\/+/g, "/");
  return new URL(path.replace(/\/(?:join|game|setup)\/$/, "/"), url.origin);
}

export function requireOurSystem(system: string): void {
  if (system !== SYSTEM_ID) throw new Refusal(`That world’s system is "${system}". Launch a new Errantry world.`);
}

function unreachable(root: URL, error: Error): never {
  const cause = error.cause instanceof Error ? error.cause : error;
  const reason = "code" in cause && typeof cause.code === "string" ? cause.code : cause.message;
  const remedy = /CERT|SSL|TLS|SIGNATURE/.test(reason)
    ? "Give its http:// address, or one with a certificate that this computer trusts."
    : "Start Foundry, and launch a new Errantry world.";
  throw new Refusal(`Foundry cannot be reached at ${root.href} (${reason}). ${remedy}`);
}

/** Asked first, since another system may change its world as soon as a GM joins. */
export async function checkStatus(root: URL): Promise<void> {
  const reply = await fetch(new URL(STATUS_PATH, root), { signal: AbortSignal.timeout(STATUS_MS) }).catch(
    (error: unknown) => unreachable(root, error as Error),
  );
  // A host may hide this address. The same is then found out by joining.
  const status = (await reply.json().catch(() => null)) as { active?: boolean; system?: string; users?: number } | null;
  if (status?.active === false) throw new Refusal("No world is launched. Launch a new Errantry world.");
  if (status?.system) requireOurSystem(status.system);
  if (status?.users)
    throw new Refusal("Somebody is logged in to that world. Log out, or close its tab, and try again.");
}

/** With cookies and storage of its own, as another person's browser has. One that only looks holds its writes. */
export async function newPage(browser: Browser, onlyLooks: boolean): Promise<Page> {
  const page = await browser.newPage({ viewport: VIEWPORT, reducedMotion: "reduce" });
  page.setDefaultTimeout(ACTION_MS);
  page.setDefaultNavigationTimeout(LOAD_MS);
  // tsx wraps each named function in a call to `__name`, also those that are sent to a page.
  const call = `(${String(moveIn)})(...${JSON.stringify([FACTS, onlyLooks])})`;
  await page.addInitScript(`globalThis.__name = (named) => named; ${call}`);
  return page;
}

export async function untilReady(page: Page): Promise<void> {
  await page.waitForFunction(() => typeof game !== "undefined" && game.ready, null, { timeout: LOAD_MS, polling: 100 });
}

/** Fills in the user, and says whether they can be picked. */
async function pickUser(seat: Seat, root: URL): Promise<boolean> {
  const { page, name } = seat;
  const reply = await page.goto(new URL(JOIN.path, root).href, { waitUntil: "domcontentloaded" });
  const { pathname } = new URL(page.url());
  if (!reply?.ok() || !pathname.endsWith(JOIN.path))
    throw new Refusal(`There is no join page: ${pathname} answered ${String(reply?.status())}. Is a world launched?`);
  const [list, field] = [page.locator(JOIN.userList), page.locator(JOIN.userName)];
  const isAsked = async (): Promise<boolean> => (await list.or(field).count()) > 0;
  await seat.expect("whether the form is drawn", isAsked, true).catch(() => {
    throw new Refusal(`${pathname} does not ask who is joining. Is that Foundry, with a world launched?`);
  });
  if (await field.count()) {
    await field.fill(name);
    return true;
  }
  const users = await list
    .locator("option")
    .evaluateAll((all: HTMLOptionElement[]) => all.map(({ text, value, disabled }) => ({ text, value, disabled })));
  const user = users.find(({ text }) => text === name);
  const names = users.flatMap(({ text, value }) => (value ? text : [])).join(", ");
  if (!user) throw new Refusal(`That world has no user "${name}", only: ${names}. Name its GM with --gm.`);
  if (!user.disabled) await list.selectOption(user.value);
  return !user.disabled;
}

export async function logIn(seat: Seat, root: URL, password: string): Promise<void> {
  const { page, name } = seat;
  for (let waited = 0; !(await pickUser(seat, root)); waited++) {
    if (waited === LOGOUT_SECONDS) throw new Refusal(`${name} is logged in already. Log out, and try again.`);
    await setTimeout(1000);
  }
  if (password) await page.locator(JOIN.password).fill(password);
  const typed = page.locator(JOIN.userName);
  if (await typed.count()) await typed.evaluate((input: HTMLInputElement) => input.form?.requestSubmit());
  else await page.locator(JOIN.submit).click();

  const isIn = ({ pathname }: URL): boolean => JOIN.game.test(pathname);
  // The join page may also complain of the browser or the window, and let the user in all the same.
  const refusal = page
    .locator(MARKUP.notice)
    .filter({ hasText: /password|\buser\b|access key/i })
    .first();
  const refused = await Promise.race([
    page.waitForURL(isIn, { waitUntil: "commit" }),
    refusal.and(page.locator(".error")).innerText({ timeout: LOAD_MS }),
  ]);
  if (refused)
    throw new Refusal(`${name} could not log in: ${refused} Name the GM with --gm, and set FOUNDRY_PASSWORD.`);
  await untilReady(page);
}
