// House outcomes for what runners talk their way into.
import { alarm, lose, next, status, type HouseSet } from "../../../table/outcomes/house.ts";
import { heat, savvy, track } from "./shorthand.ts";

export const talk: HouseSet = {
  lie: {
    shaky: {
      form: ["“You will need form 12-B for that.” They are not suspicious, only thorough."],
      sign: ["They turn you away, and ask you to sign the book first.", heat(1)],
      stare: ["They do not buy it, and are trying to think where they know you from.", track("cover")],
    },
    risky: {
      phone: ["“I'll just ring upstairs and check.”", alarm(2)],
      badge: ["They hold on to your props while they look into it.", lose("keycard, invitation, uniform")],
      friend: ["They know the person that you are claiming to be.", status("exposed")],
    },
    dire: {
      real: ["The real one walks in behind you.", status("exposed"), alarm(3)],
      room: ["“Of course. This way.” The room has no handle on the inside.", status("restrain")],
      burned: ["That identity is burned, and it leads to two of your others.", heat(2), track("cover", 2)],
    },
    weak: {
      escort: ["They buy it, and give you an escort."],
      job: ["They buy it. Since you are here, could you look at the printer?", next(-1)],
      detail: ["They buy it, but you had to invent a lot, and must now remember it.", track("cover")],
    },
    strong: {
      pass: ["They buy it, and print you a real pass.", next(2)],
      vouch: ["They buy it. Later on they will swear that you belonged here.", heat(-1)],
      vent: ["They buy it, and tell you everything that is wrong with the security."],
    },
  },
  "persuade, haggle": {
    shaky: {
      think: ["They want to think about it. You do not have that long."],
      double: ["They would, for double."],
    },
    risky: {
      shop: ["They say no, and start wondering who else would pay to hear about this.", heat(1)],
      policy: ["There is a policy on being asked that. They follow it.", alarm(2)],
    },
    dire: {
      wire: ["They say yes. They are wearing a wire.", heat(3)],
      lever: ["You said too much, and now they own you a little.", savvy(-1), next(-1)],
    },
    weak: {
      marker: ["They will do it. You owe them one, and they collect."],
      nerves: ["They will do it, sweating so hard that people stare.", alarm(1)],
      deposit: ["They will do it, and keep something of yours as a deposit.", lose("gear")],
    },
    strong: {
      again: ["They will do it, and ask if you have any more work."],
      tip: ["They will do it, and tell you which shift to avoid.", next(2)],
    },
  },
  threaten: {
    shaky: {
      freeze: ["They freeze up completely. You will get nothing for ten minutes."],
      worse: ["They have been threatened by experts, and give you notes.", next(-1)],
    },
    risky: {
      button: ["Their knee finds the button under the desk.", alarm(2)],
      code: ["They give you a code. It is the duress code.", alarm(1), next(-1)],
    },
    dire: {
      hero: ["They decide to be a hero.", track("injury"), alarm(2)],
      boss: ["They work for someone much worse than you, who takes it personally.", heat(3)],
    },
    weak: {
      talk: ["They fold. They will talk the moment that you leave.", heat(1)],
      taste: ["They fold. You did not like how easy that was to do.", track("strain")],
    },
    strong: {
      all: ["They fold, and answer questions that you had not thought of.", next(2)],
      never: ["They fold. As far as they are concerned, you were never here."],
    },
  },
};
