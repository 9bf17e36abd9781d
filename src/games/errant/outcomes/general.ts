// House outcomes for a Check of which little is known, and for saves, opposed Checks, gambits and NPCs.
import { damage, foe, heal, lose, lostTurn, next, status, wear, type HouseSet } from "../../../table/outcomes/house.ts";
import { deplete, pennies, snuff, tire } from "./shorthand.ts";

export const general: HouseSet = {
  any: {
    shaky: {
      angle: ["Not this way. But you can see another, and it is longer."],
      help: ["It is a job for two. Try again if someone will share the risk."],
      advice: ["It fails, and everybody has advice.", next(-1)],
      sit: ["It fails. You need to sit down and eat something.", deplete("rations")],
      mislaid: ["You stop in time, but in the fuss you have mislaid something.", lose("gear")],
      rattled: ["So nearly. You will be thinking about it at the wrong moment.", next(-1)],
      watched: ["No harm done, except that someone saw, and will be telling it for years."],
    },
    risky: {
      gone: ["That was the chance, and it has gone. Find another way."],
      attention: ["It fails in front of the last person that you wanted to meet here."],
      nerve: ["It goes just as you feared, and your nerve goes with it.", next(-2)],
      twice: ["You try it twice more, to be sure that it cannot be done.", tire(1)],
      damages: ["It fails, and there will be damages to pay.", pennies(-10)],
      ahead: ["While you are busy failing, someone else gets a step ahead."],
    },
    dire: {
      friend: ["It goes wrong, and it is the friend nearest to you who pays."],
      back: ["It fails, and behind you, something shuts."],
      enemy: ["You have made an enemy, and a patient one."],
      everyone: ["It fails so loudly that everyone who did not know you were here now does.", status("exposed")],
      ruin: ["It fails, and you spend all that you have left in you to stop it getting worse.", tire(2)],
      shaken: ["It goes so badly that your hands will not keep still.", next(-4)],
    },
    weak: {
      half: ["You get half of what you wanted. Say which half."],
      brief: ["It works, but it will not last. Be quick."],
      noticed: ["It works, and somebody with a ledger writes down your name."],
      cocky: ["It works, and you draw entirely the wrong lesson from it.", next(-1)],
      hole: ["It works. Some time later you notice the hole in your purse.", pennies(-5)],
      luck: ["It works, by pure luck, and you have used that up.", next(-1)],
    },
    strong: {
      quick: ["It takes no time at all. Do one more small thing."],
      learn: ["You learn something on the way. Ask one question, and get a true answer."],
      stride: ["You make it look easy, and for a while it is.", next(2)],
      cheer: ["It goes so well that you forget to be tired.", tire(-1)],
      penny: ["It goes well, and there is a shilling lying right there. It is that kind of day.", pennies(10)],
      admirer: ["Somebody useful saw that, and was impressed."],
    },
  },
  phys: {
    shaky: { wrench: ["You wrench something that you did not know you had.", damage(1)] },
    risky: {
      spent: ["You give it everything, and it keeps the lot.", tire(1)],
      strap: ["A strap bursts under the strain.", wear("armour")],
    },
    dire: {
      tear: ["Something inside you tears, audibly.", damage(4), tire(1)],
      crunch: ["You come down hard on your own weapon.", damage(3), wear("weapon")],
    },
    weak: {
      hungry: ["You manage it, and are ravenous afterwards.", deplete("rations")],
      bruise: ["You manage it. The bruise will be worth showing people.", damage(2)],
    },
    strong: { blood: ["The effort gets your blood moving.", heal(2)] },
  },
  skill: {
    shaky: { nick: ["Your hand slips, and finds the only sharp edge for yards.", damage(1)] },
    risky: {
      drop: ["You fumble, and hear something of yours skitter out of reach.", lose("gear")],
      elbow: ["Your elbow finds the light.", snuff],
    },
    dire: {
      tangle: ["You end up hurt and tangled, in a position that is hard to explain.", damage(3), status("restrain")],
      oil: ["There is a crunch from your pack, and a strong smell of oil.", lose("oil"), next(-2)],
    },
    weak: { bodge: ["It takes string, wax and whatever else you had.", lose("supply")] },
    strong: { trace: ["It is so neatly done that nobody could tell it was done at all."] },
  },
  mind: {
    shaky: { burn: ["You think hard, by a light that is not free.", deplete("torch, oil, candle")] },
    risky: { head: ["You are left with a headache, and a wrong idea that you rather like.", next(-2)] },
    dire: { night: ["You understand just enough to lose a night's sleep over it.", tire(1), status("fear")] },
    weak: { slow: ["You get there, by the longest road that thought can take.", tire(1)] },
    strong: { click: ["Something that puzzled you earlier falls into place too. Ask what."] },
  },
  pres: {
    shaky: { smooth: ["It costs a few coins to make the silence go away.", pennies(-3)] },
    risky: { name: ["You acquire a nickname, and it gets to the next place before you.", next(-2)] },
    dire: { crowd: ["The mood turns. Somebody throws the first thing.", damage(2), status("exposed")] },
    weak: { promise: ["It works because you promise rather more than you have."] },
    strong: { follower: ["An onlooker decides to follow you about and be helpful."] },
  },
  combat: {
    shaky: { feet: ["You lose your footing in the press.", status("prone")] },
    risky: {
      turn: ["You are still sorting yourself out when your moment comes and goes.", lostTurn],
      quiver: ["Your quiver empties itself over the floor.", deplete("ammunition")],
    },
    dire: {
      open: ["You turn your back on the fight, and the fight notices.", damage(4), lostTurn],
      weapon: ["Your weapon ends up under somebody else's boot.", status("disarmed")],
    },
    weak: { slow: ["It works, but it takes all of your attention.", lostTurn] },
    strong: { gap: ["It opens a gap in their line, and you see it first.", next(2)] },
  },
  save: {
    shaky: {
      edge: ["{name} catches only the edge of it: half the harm, or half as long."],
      warn: ["It gets {name}, who has just time to shout a warning."],
      reel: ["It gets {name}, but lightly, and leaves them blinking.", next(-1)],
    },
    risky: {
      full: ["{name} takes it in full, exactly as advertised."],
      slow: ["It gets {name}, and it will take somebody's help to be rid of it."],
      down: ["It takes {name} off their feet.", status("prone")],
      drain: ["It goes through {name} like a bad oyster.", tire(1)],
      dazed: ["{name} is left staring at nothing.", lostTurn],
    },
    dire: {
      twice: ["It gets {name}, and lasts twice as long as it should."],
      spreads: ["It gets {name}, and whoever is standing closest must save too."],
      floor: ["{name} takes all of it, and then the floor.", damage(3), status("prone")],
      gear: ["It ruins what {name} is wearing on its way in.", wear("armour"), damage(2)],
    },
    weak: {
      corner: ["{name} escapes it, into a corner."],
      dive: ["{name} gets clear by the skin of both elbows.", damage(1)],
      drop: ["{name} is spared. The baggage is not.", lose("gear, supply")],
      close: ["{name} shakes it off, and is still shaking.", next(-1)],
    },
    strong: {
      shield: ["{name} is untouched, and shields a neighbour too."],
      measure: ["{name} has the measure of it now.", next(2)],
      source: ["{name} sees exactly where it came from, and how to stop the next."],
    },
  },
  opposed: {
    shaky: {
      close: ["{name} loses by a whisker, and could fairly ask for another go."],
      pride: ["{foe} wins, and is insufferable about it.", next(-1)],
    },
    risky: {
      ground: ["{name} gives ground, and will not easily get it back."],
      measure: ["{foe} has the measure of {name} now.", foe(next(2))],
    },
    dire: {
      terms: ["{name} is so thoroughly beaten that the winner names the terms."],
      broken: ["{foe} makes an example of {name}, and everyone takes note.", next(-4)],
    },
    weak: {
      again: ["{name} wins, but nobody thinks that this is over."],
      dear: ["{name} wins, with nothing left.", tire(1)],
    },
    strong: {
      respect: ["{name} wins so handsomely that the loser cannot help admiring it."],
      rattled: ["{foe} is left with no idea what just happened.", foe(next(-2))],
    },
  },
  npc: {
    shaky: {
      cover: ["{name} fails, and pretends to have been doing something else."],
      cross: ["{name} fails, and is getting cross.", next(-1)],
    },
    risky: {
      opening: ["{name} fails, and leaves an opening for anyone quick enough."],
      blame: ["{name} fails, and takes it out on the nearest ally."],
      flounder: ["{name} flounders.", lostTurn],
    },
    dire: {
      secret: ["{name} fails so badly as to give away something that was meant to stay hidden."],
      self: ["{name} comes a cropper, with no help from anyone.", damage(3), status("prone")],
      quits: ["{name} has had enough of this, and looks for the way out."],
    },
    weak: {
      slow: ["{name} manages it, slowly enough for someone to interfere."],
      trail: ["{name} manages it, and leaves plain signs of having done so."],
    },
    strong: {
      early: ["{name} manages it sooner than anyone was ready for."],
      bold: ["{name} manages it, and grows bold.", next(2)],
    },
  },
};

/** A gambit works when its target fails the save. The same moves are made as Checks, against a foe. */
export const gambits: HouseSet = {
  "save trip": {
    shaky: { knee: ["{name} goes down on one knee, and then the other.", status("prone")] },
    risky: { flat: ["{name} goes down like a dropped tray.", status("prone")] },
    dire: { head: ["{name} goes down head first.", status("prone"), status("stun")] },
  },
  "save disarm": {
    shaky: { feet: ["{name}'s weapon drops, just within reach.", status("disarmed")] },
    risky: { away: ["{name}'s weapon spins away across the floor.", status("disarmed")] },
    dire: { yours: ["{name}'s weapon changes hands, with some skin.", status("disarmed"), damage(1)] },
  },
  "save grapple": {
    shaky: { sleeve: ["{name} is caught by one limb.", status("grappled")] },
    risky: { held: ["{name} is held fast.", status("grappled")] },
    dire: { pinned: ["{name} is pinned, face down.", status("grappled"), status("prone")] },
  },
  "save shove": {
    shaky: { step: ["{name} gives a step or two.", next(-1)] },
    risky: { back: ["{name} goes backwards into whatever is there.", damage(1)] },
    dire: { over: ["{name} goes backwards, and over.", damage(2), status("prone")] },
  },
  "trip, shove": {
    weak: { both: ["Down goes {foe}, and {name} with them.", foe(status("prone")), status("prone")] },
    fair: { down: ["{foe} hits the ground.", foe(status("prone"))] },
    strong: { winded: ["{foe} hits the ground, and forgets how to breathe.", foe(status("prone")), foe(next(-2))] },
  },
  disarm: {
    weak: { cut: ["{foe} lets go, after {name} has held the sharp end.", foe(status("disarmed")), damage(2)] },
    fair: { drops: ["{foe}'s weapon clatters away.", foe(status("disarmed"))] },
    strong: { caught: ["{name} is now holding {foe}'s weapon.", foe(status("disarmed")), next(2)] },
  },
  grapple: {
    weak: { who: ["It is hard to say who is holding whom.", foe(status("grappled")), status("grappled")] },
    fair: { held: ["{name} has {foe} in a firm hold.", foe(status("grappled"))] },
    strong: { knot: ["{name} ties {foe} in a knot.", foe(status("restrain"))] },
  },
};
