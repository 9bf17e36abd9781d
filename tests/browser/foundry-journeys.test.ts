// The journeys that are meant for real Foundry. Here they show only that they can pass, and that they can fail.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SYSTEM_DIR } from "../../tools/lib/paths.ts";
import { tempFolder } from "../support/files.ts";
import { GM, only, OPENED, scratchWorld, told } from "../support/journeys.ts";

const timeout = 600_000;
const GAMES = only("ownership", "errant", "assets", "falchion");
const NO_CANVAS = [
  expect.stringMatching(/^In the dark.*draws no canvas/),
  expect.stringMatching(/^By its light.*draws no canvas/),
];

/** What meets a new browser in Foundry, each of which would take a journey's clicks. */
const FIRST_VISIT = `
  Hooks.once("ready", () => {
    const cover = (element) => Object.assign(element.style, { position: "fixed", inset: 0, zIndex: 9999 });
    const overlay = document.createElement("div");
    const { Tour } = foundry.nue;
    setTimeout(() => {
      cover(document.body.appendChild(overlay));
      Tour.activeTour = { exit: () => (overlay.remove(), (Tour.activeTour = null)) };
    }, 1000);
    ui.notifications.warn("No hardware acceleration.", { permanent: true });
    console.error("No hardware acceleration.");
    if (!game.user.isGM) void foundry.applications.api.DialogV2.prompt({ classes: ["user-config"], content: "Who?", modal: true });
    game.paused = true;
    game.togglePause = (paused) => console.error("Paused: " + (game.paused = paused));
  });`;

test("v14: every journey passes in a bare world, and the report says what was not tried", { timeout }, async () => {
  const scratch = await scratchWorld({ generation: 14 });
  const { steps, passed, failed, skipped } = await scratch.run();
  expect(told(failed)).toEqual([]);
  expect(told(skipped)).toEqual(NO_CANVAS);
  expect(steps.flatMap(({ problems }) => problems)).toEqual([]);
  expect(scratch.holdings()).toEqual(["Gamemaster", "errantry.format", "welcome"]);

  const page = scratch.page();
  expect(page).toContain("<dt>Foundry</dt><dd>14 (the playground, not Foundry)</dd>");
  expect(page).toContain(`${passed.length} passed, 0 failed, 2 skipped.`);
  // Each but the cleaning up has a picture.
  expect(page.match(/<img [^>]*base64,\/9j\//g)).toHaveLength(passed.length - 1);
  expect(page).not.toContain(new URL(scratch.url).host);
});

test("v13: they pass behind a password, a tour and a pause, and leave what Foundry made", { timeout }, async () => {
  const manifest = { id: "first-visit", title: "First visit", esmodules: ["main.js"] };
  const module = tempFolder({ "module.json": JSON.stringify(manifest), "main.js": FIRST_VISIT });
  const sample = { ...OPENED, users: [{ _id: GM, name: "Warden", password: "open sesame" }] };
  const scratch = await scratchWorld({ generation: 13, sample, modules: [module] });
  const { steps, failed, skipped } = await scratch.run([...GAMES, ...only("welcome"), "--gm", "Warden"], {
    password: "open sesame",
  });
  expect(told(failed)).toEqual([]);
  expect(told(skipped)).toEqual(NO_CANVAS);
  // Errors that are not the system's are listed, and fail nothing.
  const logged = steps.flatMap(({ problems }) => problems.map(({ text }) => text.split("\n")[0]));
  expect([...new Set(logged)]).toEqual(["No hardware acceleration.", "Paused: false", "Paused: true"]);
  expect(scratch.holdings()).toEqual([
    "Foundry Virtual Tabletop (active)",
    "Warden",
    "base",
    "core.time 500",
    "errantry.format",
    "welcome",
  ]);
  expect(scratch.page()).not.toContain("sesame");
});

const misspell = (hook: string) => (script: string) => script.replaceAll(new RegExp(`\\b${hook}\\b`, "g"), `${hook}s`);
const add = (code: string) => (script: string) => `${code}\n${script}`;

/** Each fault that is built into a copy of the system, and how the report must tell of it. */
const FAULTS: [(script: string) => string, RegExp][] = [
  [
    add(
      `Hooks.on("preCreateActor", (actor) => void (actor.name === "Tansy" && actor.updateSource({ ownership: { default: 2 } })));`,
    ),
    /^Players see neither.*rows for Tansy should be 0, but is 1/,
  ],
  [
    add(
      `Hooks.on("updateActor", (_actor, { system }) => { if (game.user.isGM && system?.hp?.value === 4) throw new Error("<b>Oops</b>"); });`,
    ),
    /^The owner types.*Errantry logged an error for Gamemaster.*<b>Oops/s,
  ],
  [add(`Hooks.on("dropActorSheetData", () => false);`), /^A player drags chalk.*Chalk should be 1, but is 0/],
  [
    add(`Hooks.on("preUpdateToken", (_token, changes) => void delete changes.light);`),
    /^She lights a torch.*should be \[\[10,20\]\], but is \[\[0,0\]\]/,
  ],
  [misspell("renderCombatTracker"), /^A player goes slow.*Maud: Quick/],
  [misspell("updateWorldTime"), /^Savvy regrows.*savvy should be 3, but is 2/],
  [misspell("getChatMessageContextOptions"), /^The GM’s menu.*"Apply fumble to alarm pool" should be 1, but is 0/],
  [
    add(`Hooks.on("preCreateToken", (token) => void token.updateSource({ actorLink: true }));`),
    /^A drifter hits one.*each Marsh Hound token should be \[22,(\d+)\], but is \[\1,\1\]/,
  ],
];

test("each kind of fault fails its own step and no other, and the world is still put back", { timeout }, async () => {
  const systemDir = tempFolder();
  cpSync(SYSTEM_DIR, systemDir, { recursive: true });
  const bundle = join(systemDir, "errantry.js");
  writeFileSync(
    bundle,
    FAULTS.reduce((script, [spoil]) => spoil(script), readFileSync(bundle, "utf8")),
  );
  const scratch = await scratchWorld({ systemDir });
  const { failed, skipped } = await scratch.run([...GAMES, "--patience", "3"]);

  expect(told(failed)).toEqual(FAULTS.map(([, telling]) => expect.stringMatching(telling)));
  expect(failed.map(({ shots }) => shots.length)).toEqual(FAULTS.map(() => 3));
  expect(told(skipped)).toContainEqual(expect.stringMatching(/^The run ends.*It needs “The GM’s menu applies/));
  expect(scratch.page()).toContain(`${FAULTS.length} failed`);
  expect(scratch.page()).not.toContain("<b>Oops");
  expect(scratch.holdings()).toEqual(["Gamemaster", "errantry.format", "welcome"]);
});
