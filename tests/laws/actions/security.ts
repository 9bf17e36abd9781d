// What security does about the alarm, and heat that fades.
import { actor, GMS } from "../cast.ts";
import { inWindow, macro, onCard } from "../gestures.ts";
import type { Scenario } from "../model.ts";
import { PANEL } from "./mistakes.ts";

const FADES = 2;

const LOUD = {
  id: "loud",
  game: "assets",
  label: "loud!",
  grades: ["shaky", "risky", "dire"],
  tags: ["uneasy", "suspicious", "searching", "alerted", "hunting", "lockdown"].map((state) => `alarm ${state}`),
  effects: [
    { type: "alarm", amount: 2 },
    { type: "heat", amount: 3 },
  ],
};

export const security: Scenario = {
  name: "security's response",
  seed: 1,
  least: 20,
  actors: [actor("Vault", "location", { heat: 99 })],
  settings: [
    { key: "errantry.heatFades", value: String(FADES) },
    { key: "errantry.outcomes", value: JSON.stringify({ own: [LOUD] }) },
  ],
  actions: {
    start: {
      plan: ({ state }) =>
        !state.of("#started") && {
          words: "starts a run",
          by: GMS,
          press: macro(() => game.errantry.alarm.startRun({ location: "Vault", dialog: false })),
          does: (s) => s.once("#started"),
        },
    },
    raise: {
      after: ["start"],
      plan: ({ id, state }) =>
        state.of("#started") &&
        !state.of("#raised") &&
        state.of("#level") < 6 && {
          words: `raises the alarm (${id})`,
          alone: true,
          by: GMS,
          press: macro(() => game.errantry.alarm.adjust({ level: 1 })),
          does: (s) => (s.add("#level", 1), s.set("#raised", 1)),
        },
    },
    resolve: {
      writes: ["assets/alarm/response-card offerResponses"],
      after: ["raise"],
      // The panel deals with the oldest raise first.
      plan: ({ id, state }) =>
        state.of("#raised") &&
        !state.named(/ open$/).some(state.of) && {
          words: "presses Resolve",
          merges: true,
          by: GMS,
          press: inWindow(PANEL, "[data-control=resolve]"),
          posts: /Security responds/,
          does: (s) => (s.set("#raised", 0), s.set(`#${id} open`, 1)),
        },
    },
    respond: {
      follows: ["resolve"],
      plan: ({ earlier }) => ({
        words: `takes the response to ${earlier.id}`,
        by: GMS,
        on: earlier,
        press: onCard(earlier, "outcome", undefined, "loud"),
        line: /loud!/,
        does: (s) => (s.pay(`#${earlier.id} open`, 1), s.add("pool", 2), s.add("Vault heat", 3)),
      }),
    },
    fade: {
      writes: ["assets/trackers/fading reportFading"],
      plan: ({ pick, state }) =>
        state.of("Vault heat") > FADES && {
          words: "lets a week pass",
          merges: true,
          by: GMS,
          press: pick([
            macro(() => game.errantry.savvy.weekPasses()),
            macro(() => game.time.advance(7 * 24 * 60 * 60)),
          ]),
          line: /Vault: Heat/,
          does: (s) => s.add("Vault heat", -FADES),
        },
    },
  },
};

const ROUNDS = "Rounds at odd hours";

export const countermeasures: Scenario = {
  name: "countermeasures",
  seed: 2,
  least: 16,
  actors: [actor("Vault", "location", { heat: 99 })],
  settings: [{ key: "errantry.heatPerDie", value: "0" }, ...security.settings],
  actions: {
    // Something that can always be done, and that writes to the same record.
    fade: security.actions.fade,
    botchRun: {
      plan: ({ state }) =>
        !state.of("#ended") && {
          words: "ends a run in which something was noticed",
          alone: true,
          by: GMS,
          press: macro(async () => {
            await game.errantry.alarm.adjust({ pool: 1 });
            await game.errantry.alarm.endRun({ location: "Vault", dialog: false });
          }),
          posts: /Run \d+ is over/,
          does: (s) => s.once("#ended"),
        },
    },
    addCountermeasure: {
      writes: ["assets/incidents/countermeasures countermeasureNotes undoCountermeasures"],
      follows: ["botchRun"],
      plan: ({ earlier }) => ({
        words: "adds the new obstacle",
        by: GMS,
        on: earlier,
        press: onCard(earlier, "addCountermeasure-0"),
        line: /Added\. A new obstacle/,
        does: (s) => s.once(`Vault ${ROUNDS}`),
      }),
    },
  },
};
