// House outcomes for what an Errant does with their tongue.
import { alarm, damage, lose, next, status, type HouseSet } from "../../../table/outcomes/house.ts";
import { pennies, tire } from "./shorthand.ts";

export const talk: HouseSet = {
  lie: {
    shaky: {
      simple: ["They decide that you are simple, and steer you kindly to the door."],
      tip: ["They do not believe a word, but can be paid not to care.", pennies(-5)],
      again: ["“Say that again, slowly.” They are listening properly now.", next(-2)],
    },
    risky: {
      cousin: ["The person you have just invented is their cousin.", status("exposed")],
      superior: ["They smile, ask you to wait right here, and go to fetch someone."],
      word: ["They see through it, and the word goes round.", alarm(1)],
    },
    dire: {
      along: ["They play along beautifully, all the way to a room that locks.", status("restrain")],
      worse: ["They take you for someone else entirely, who is wanted for much worse."],
      teeth: ["They have been lied to before, and have a way of dealing with it.", damage(3), status("prone")],
    },
    weak: {
      escort: ["They believe you, and insist on coming along to help."],
      pledge: ["They believe you, but will hold on to something of yours meanwhile.", lose("gear")],
      check: ["It will stand until they next speak to anyone at all."],
    },
    strong: {
      vouch: ["They believe it so well that they tell it to others for you.", next(2)],
      confide: ["They lower their voice, and tell you something true in return."],
      expenses: ["They apologise for the trouble, and press your expenses on you.", pennies(10)],
    },
  },
  persuade: {
    shaky: {
      later: ["“Not today.” It is the kind of no that a gift might cure."],
      round: ["They say no, after letting you buy the drinks.", pennies(-3)],
      story: ["It reminds them of a story. It is a long one, and the answer is no.", next(-1)],
    },
    risky: {
      sore: ["You tread on the one subject that you should not have.", next(-2)],
      rival: ["They refuse, and go to tell your rivals what you are after."],
      errand: ["They will not hear another word until you have done something vile for them."],
    },
    dire: {
      opposite: ["You convince them utterly, of the opposite."],
      out: ["You leave by the window, with help.", damage(3), status("prone")],
      insult: ["That was a mortal insult, here. They will take money now, or blood at dawn.", pennies(-25)],
    },
    weak: {
      favour: ["They agree. You owe them a favour, and they will choose the moment."],
      fee: ["They agree, and mention a small customary fee.", pennies(-8)],
      deny: ["They agree, but will deny ever having met you."],
    },
    strong: {
      name: ["They agree, and say to mention their name.", next(2)],
      warn: ["They agree, and warn you of something that you had not thought to ask."],
      supper: ["They agree, and will not hear of your leaving unfed.", tire(-1)],
    },
  },
  haggle: {
    shaky: {
      firm: ["The price is the price. They have a sign that says so, and they point at it."],
      trinket: ["You get nowhere, and somehow buy a small carved duck.", pennies(-2)],
    },
    risky: {
      keen: ["They can see how much you need this. Their terms get worse by half."],
      clipped: ["No deal, and you find later that your change was lead.", pennies(-8)],
      guild: ["They pass the word along the street: here comes an easy one.", next(-2)],
    },
    dire: {
      stolen: ["They recognise something of yours as stolen, and loudly take it back.", lose("gear, weapon")],
      partner: ["While you argued, their partner was going through your purse.", pennies(-25)],
      barred: ["Nobody in this trade will deal with you again until you apologise in public."],
    },
    weak: {
      parcel: ["You get your price, if you will just drop off this parcel. Do not shake it."],
      swap: ["You get your price by throwing in something of your own.", lose("gear")],
      flaw: ["You get your price, and a little too easily."],
    },
    strong: {
      back: ["They enjoyed that. Would you care to see the back room?"],
      change: ["You get your price, and they miscount in your favour.", pennies(6)],
      regular: ["You get your price, and the rate for regulars from now on.", next(1)],
    },
  },
  threaten: {
    shaky: {
      laugh: ["They laugh, not unkindly. It is hard to come back from that.", next(-2)],
      faint: ["They faint, and are no use to anyone."],
    },
    risky: {
      first: ["They believe you, and so they hit you first.", damage(3)],
      anything: ["They tell you whatever they think you want to hear. None of it is so."],
    },
    dire: {
      mother: ["They explain, quite calmly, who their mother is.", status("fear")],
      friends: ["They are looking over your shoulder, at their friends.", damage(2), status("grappled")],
    },
    weak: {
      grudge: ["They give in, and take a long, careful look at your face."],
      wail: ["They give in, wailing so that the whole street can hear."],
    },
    strong: {
      purse: ["They give in, and hand over their purse without being asked.", pennies(9)],
      tale: ["They give in, and by nightfall the tale has made you eight feet tall.", next(2)],
    },
  },
};
