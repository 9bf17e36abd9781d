// What security does when the alarm rises. Each state has its own, and the rest suit any state of their grade.
import type { Outcome, OutcomeEffect } from "../../../rules/outcomes.ts";
import { POSITIONS } from "../../../rules/stakes.ts";
import { alarm, byAmount, houseOutcomes, next } from "../../../table/outcomes/house.ts";

/** The tag of a response's card. With a state's id after it, an outcome is that state's own. */
export const RESPONSE = "alarm";

const harder = byAmount("threshold");
const guards = byAmount("guards");
const heat = byAmount("heat");
const countdown = (amount: number, what: string): OutcomeEffect => ({ type: "countdown", amount, what });

const BY_STATE: Record<string, readonly [string, ...OutcomeEffect[]]> = {
  uneasy: ["Somewhere a guard turns the radio down, and listens.", alarm(1)],
  suspicious: ["Doors that are never checked are being checked, twice.", harder(1)],
  searching: ["A torch beam starts working along the corridor, room by room.", guards(1)],
  alerted: ["Boots on the stairs. Two more guards, still buttoning their jackets.", guards(2)],
  hunting: ["Every light in the place comes on, and stays on.", harder(1)],
  lockdown: [
    "A klaxon, then motors. The shutters are coming down.",
    countdown(4, "The last shutter locks. Every ordinary way out is closed."),
  ],
};

const byState = Object.entries(BY_STATE).map(([state, [label, ...effects]]) => ({
  id: `assets-${RESPONSE}-${state}`,
  game: "assets",
  label,
  grades: POSITIONS,
  tags: [`${RESPONSE} ${state}`],
  effects,
}));

const byGrade = houseOutcomes("assets", {
  [RESPONSE]: {
    shaky: {
      round: [
        "The next round is brought forward. Keys jingle in the distance.",
        countdown(5, "The patrol walks in on whatever the crew is doing."),
      ],
      kettle: ["A guard who was going home decides to stay for one more cup.", guards(1)],
      logbook: ["Someone notes the time in the logbook, and underlines it.", heat(1)],
      hello: ["“Hello?” calls a voice, much too close to {name}.", next(-1)],
      camera: ["A camera that has not moved all night swings round, and stays there.", harder(1)],
      check: ["The desk calls each post in turn, and waits for every answer.", alarm(2)],
    },
    risky: {
      police: [
        "The desk has rung the police, and is spelling the address.",
        countdown(6, "Two patrol cars pull up, front and back."),
      ],
      dog: ["A van door slides open in the yard. There is a handler, and there is a dog.", guards(2)],
      codes: ["Every keypad blinks and resets. The codes have been changed.", harder(1)],
      prize: [
        "Orders come down to move the valuables somewhere safer.",
        countdown(5, "What the crew came for is on a trolley, under escort."),
      ],
      glimpse: ["A guard gets one good look at {name}, and reaches for the radio.", heat(2), alarm(1)],
      lifts: ["The lifts sink to the ground floor, and a guard takes a chair to the stairs.", guards(1), harder(1)],
    },
    dire: {
      team: ["The response team is through the front door, and has done this before.", guards(4)],
      cordon: [
        "Sirens, from three directions at once.",
        countdown(3, "The street is sealed off. Nobody walks away unseen."),
      ],
      bolts: ["Bolts thud home in every door on the floor.", harder(2)],
      tannoy: ["A calm voice on the loudspeakers describes {name}, down to the shoes.", heat(3), harder(1)],
      chief: ["The head of security arrives in a dinner jacket, and takes charge.", guards(1), harder(1)],
      driver: [
        "Outside, a guard has begun reading number plates.",
        countdown(3, "The getaway is found. The crew is on foot."),
      ],
    },
  },
});

export const houseResponses: Outcome[] = [...byState, ...byGrade];
