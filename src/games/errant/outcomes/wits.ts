// House outcomes for what an Errant does with their wits and their tongue.
import { alarm, damage, lose, next, status, type HouseSet } from "../../../table/outcomes/house.ts";
import { delay, deplete, pennies, snuff, tire } from "./shorthand.ts";

export const wits: HouseSet = {
  tinker: {
    shaky: {
      thumb: ["It slips, and bites your thumb.", damage(1)],
      nearly: ["You very nearly have it, eleven times running.", delay],
      apart: ["You put it back as it was. There is one piece left over."],
      light: ["You work at it until the light burns low.", deplete("torch, oil, candle")],
    },
    risky: {
      snap: ["Your best tool snaps off inside it.", lose("tools, file, chisel, drill")],
      seized: ["It seizes solid. Only force will do now."],
      spring: ["A spring that has waited a century for this finds your eye.", damage(2), next(-2)],
    },
    dire: {
      needle: ["There is a click, and a very fine needle.", damage(2), status("poison")],
      hand: ["It shuts on your hand, and has no more wish to open than before.", damage(3), status("restrain")],
      chain: ["Deep in the wall, a long chain starts to run."],
    },
    weak: {
      order: ["It works, once you have taken it all apart and learned which bit goes first.", delay],
      once: ["It works, once. It will never work again."],
      held: ["It works for as long as somebody stays here and holds this bit."],
      tool: ["It works, but keeps your tool as a fee.", lose("tools, file, spikes")],
    },
    strong: {
      maker: ["You see how its maker thought, and they only had the one idea.", next(2)],
      yours: ["You can reset it so that it answers only to you."],
      silver: ["Some of the works are silver, and it turns out not to need them.", pennies(10)],
    },
  },
  search: {
    shaky: {
      burn: ["You find nothing, thoroughly, while the light burns down.", deplete("torch, oil, candle")],
      twice: ["You lose your place, and search the same wall twice.", delay],
      something: ["Something is wrong here. You cannot say what, and it nags.", next(-1)],
      dust: ["You raise a century of dust, and then you sneeze."],
    },
    risky: {
      sure: ["You are quite sure that there is nothing, and say so to everyone."],
      finds: ["You put your hand in a gap, and something finds you.", damage(2)],
      draught: ["You lean in close. A cold breath puts out your light.", snuff],
    },
    dire: {
      foot: ["You find it with your foot.", damage(5)],
      eye: ["You look, and an eye looks back. It has been there for some time.", status("fear")],
      spores: ["The mould that you are peering at bursts.", status("blind"), damage(2)],
    },
    weak: {
      inch: ["You find it by going over every inch, on your knees.", delay],
      where: ["You learn where it is, but not what."],
      mess: ["You find it, and anyone who comes by will know that you did."],
      long: ["You find it in the very last place, much later.", deplete("torch, oil, candle")],
    },
    strong: {
      more: ["You find it, and signs of who was last here. Ask one question about them."],
      coins: ["You find it, and somebody's savings besides.", pennies(14)],
      ready: ["You notice what is about to happen, just before it does.", next(2)],
    },
  },
  listen: {
    shaky: {
      stomach: ["You hear a low, wet growl, and it is your own stomach."],
      stopped: ["There were voices. They stopped just as you began to listen.", next(-1)],
    },
    risky: {
      empty: ["Not a sound. You are confident that there is nobody there."],
      opens: ["You are still bent over, ear first, when somebody comes out.", status("exposed")],
    },
    dire: {
      earwig: ["Something small takes the chance to climb into your ear.", damage(2), next(-2)],
      breath: ["You hear breathing. It is keeping time with yours, and it is behind you.", status("fear")],
    },
    weak: {
      half: ["You catch one voice of the two, and it is mostly agreeing."],
      creak: ["You hear it all, and then the board that you are standing on creaks.", next(-2)],
    },
    strong: {
      count: ["You can count them, and tell which one is asleep.", next(2)],
      word: ["Somebody has forgotten the password, and is told it twice."],
    },
  },
  recall: {
    shaky: {
      who: ["You do not know, but you know who would. You owe them money."],
      tongue: ["It is on the tip of your tongue, and will keep you from thinking of anything else.", next(-1)],
    },
    risky: {
      two: ["You recall two answers with equal confidence. One of them is true."],
      ache: ["You stare at the problem until it stares back.", tire(1)],
    },
    dire: {
      backwards: ["You have it exactly backwards, and it feels like inspiration.", next(-4)],
      aloud: ["You try the words aloud. Something that was asleep hears its name.", status("fear")],
    },
    weak: {
      rhyme: ["You have it only as a nursery rhyme, with the last line missing."],
      stale: ["What you know was true a hundred years ago."],
      worse: ["You remember it all, including what became of the last person.", next(-1)],
    },
    strong: {
      footnote: ["You even remember the footnote. Ask one more question."],
      weakness: ["You know just the trick for dealing with this.", next(2)],
      buyer: ["You also know who would pay to hear it."],
    },
  },
  track: {
    shaky: {
      own: ["The tracks are fresh, and they are yours. You have lost an hour."],
      lunch: ["You cast about until well past lunch, and eat it.", deplete("rations")],
    },
    risky: {
      bog: ["The short way is a bog.", tire(1)],
      thorns: ["The way leads into thorns, and then stops being a way.", damage(2)],
    },
    dire: {
      behind: ["The trail curves round, and joins yours from behind.", status("exposed")],
      berries: ["You are lost, and those were not the berries that you thought.", tire(1), status("poison")],
    },
    weak: {
      dusk: ["You get there, footsore, as the light fails.", tire(1)],
      shared: ["You are on the right track. So is somebody else."],
    },
    strong: {
      read: ["You can tell how many passed, how long ago, and which one limps."],
      camp: ["On the way there is sweet water and a dry place to sit.", tire(-1)],
    },
  },
  magic: {
    shaky: {
      gutter: ["Nothing happens, except that the flame leans away from you and dies.", snuff],
      taste: ["Nothing happens. Everything will taste of pennies until tomorrow."],
    },
    risky: {
      drawn: ["It takes what it needs from you, and then does nothing with it.", tire(1)],
      sparks: ["It goes to earth through your teeth.", damage(3)],
    },
    dire: {
      noticed: ["Something very large and far away turns to look at you.", status("fear"), tire(1)],
      alight: ["It works perfectly, on your sleeves.", damage(2), status("burning")],
    },
    weak: {
      mark: ["It works. Your shadow now runs a little late."],
      nose: ["It works, and your nose bleeds for an hour.", damage(1)],
    },
    strong: {
      maker: ["For a moment you see who last worked magic here, and why."],
      hum: ["Some of it stays, humming in your fingers.", next(2)],
    },
  },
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
