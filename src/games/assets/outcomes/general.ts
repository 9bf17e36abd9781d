// House outcomes for a test of which little is known, and for contests and the opposition.
import { alarm, foe, lose, lostTurn, next, status, type HouseSet } from "../../../table/outcomes/house.ts";
import { heat, savvy, track } from "./shorthand.ts";

export const general: HouseSet = {
  any: {
    shaky: {
      window: ["You miss the window. There is another in ten minutes."],
      two: ["It is a two-person job. Someone has to leave their post."],
      blip: ["You back out in time. It is one line in tonight's log.", alarm(1)],
      doubt: ["No damage, but you have started second-guessing the plan.", next(-1)],
      sweat: ["Close. Your shirt is sticking to you.", track("strain")],
    },
    risky: {
      planb: ["That way is burned. Tell me there is a plan B."],
      early: ["The shift changes early tonight. Nobody told you."],
      look: ["Control sends someone to take a look.", alarm(2)],
      trace: ["You leave something behind that a lab can work with.", heat(1)],
      favour: ["You burn a contingency just to get back to where you started.", savvy(-1)],
      kit: ["A piece of kit picks tonight to die.", lose("gear")],
    },
    dire: {
      exit: ["It fails, and they have found your way out."],
      other: ["It fails, and it is someone else on the crew that they come for."],
      all: ["Every radio in the building speaks at once.", alarm(3)],
      name: ["A detective who never forgets a method has just been handed yours.", heat(3)],
      made: ["You are made.", status("exposed"), alarm(2)],
      apart: ["The plan is in pieces, and so are you.", savvy(-1), next(-2)],
    },
    weak: {
      clock: ["Done, but it will hold for five minutes at most."],
      civilian: ["Done. A cleaner saw, and has not yet decided what they saw."],
      ripple: ["Done, and a needle twitches in the control room.", alarm(1)],
      loose: ["Done, with a loose end that someone will pull next week.", heat(1)],
      card: ["Done, with a trick that you were saving for later.", savvy(-1)],
    },
    strong: {
      ahead: ["Done, and ahead of schedule. Take one more quick action."],
      flow: ["It goes exactly as it did in rehearsal.", next(1)],
      gift: ["Done. And someone has left a door wedged open for their cigarette break."],
      pocket: ["Done, with something left up your sleeve.", savvy(1)],
      frame: ["Done, and the evidence points at a competitor.", heat(-1)],
      breathe: ["Done. Your shoulders come down an inch.", track("strain", -1)],
    },
  },
  fumble: {
    weak: { public: ["Done, in about the most conspicuous way available.", status("exposed")] },
    risky: { mic: ["Your mic was open. So was a speaker, somewhere."] },
  },
  combat: {
    risky: { pinned: ["You are pinned behind something that will not last.", lostTurn] },
    dire: { open: ["You are caught in the open.", track("injury"), lostTurn] },
  },
  opposed: {
    shaky: { inch: ["{foe} edges it, without knowing how close that was."] },
    risky: { read: ["{foe} has read {name}'s playbook.", foe(next(1))] },
    dire: { step: ["{foe} was a step ahead all along, and has been waiting here.", next(-2)] },
    weak: { rematch: ["{name} takes it. {foe} will not fall for that twice.", foe(next(1))] },
    strong: { blind: ["{foe} does not even know that there was a contest.", foe(next(-2))] },
  },
  npc: {
    shaky: {
      shrug: ["{name} shrugs, and means to mention it to somebody."],
      coffee: ["{name} gives up and goes for coffee."],
    },
    risky: {
      wrong: ["{name} commits to the wrong theory, and takes a colleague along."],
      post: ["{name} is out of position for the next few minutes."],
    },
    dire: {
      cover: ["{name} blunders, and would rather hide it than report it."],
      keys: ["{name} blunders, and leaves a door open with the keys in it."],
    },
    weak: {
      unsure: ["{name} has something, but not enough to wake the boss."],
      slow: ["{name} gets there, with a lot of warning."],
    },
    strong: {
      quiet: ["{name} gets there, and the crew has no idea."],
      sharp: ["{name} is wide awake now.", next(1)],
    },
  },
};
