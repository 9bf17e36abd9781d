// House outcomes for what an Errant does with their wits and their fingers.
import { damage, heal, lose, next, status, type HouseSet } from "../../../table/outcomes/house.ts";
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
  steal: {
    shaky: {
      shifts: ["The mark shifts, and you turn the reach into a stretch. They keep a hand on it now.", next(-2)],
      wrong: ["You come away with a handkerchief. It has been used."],
    },
    risky: {
      wrist: ["A hand closes on your wrist.", status("grappled")],
      cry: ["“Thief!” It is remarkable how many people turn round.", status("exposed")],
    },
    dire: {
      hooks: [
        "The pocket is lined with fishhooks, and its owner has been hoping for this.",
        damage(3),
        status("grappled"),
      ],
      guild: ["This mark belongs to the local thieves. They fine you now, and will call later.", pennies(-20)],
    },
    weak: {
      missed: ["You have it. It will be missed within the minute."],
      witness: ["You have it, and a small child saw. The child has a price.", pennies(-4)],
    },
    strong: {
      extra: ["You have it, and the coins that were keeping it company.", pennies(15)],
      blame: ["You have it, and suspicion falls on whomever you like."],
    },
  },
  heal: {
    shaky: {
      waste: ["You use up the clean linen finding out what it is not.", deplete("healer")],
      rest: ["It needs rest and a proper table. You can do nothing here, and no harm."],
    },
    risky: {
      scream: ["The patient screams, at length. It carries."],
      bitten: ["The patient bites.", damage(1), next(-1)],
    },
    dire: {
      turn: ["It looks better. Tomorrow it will be green."],
      catching: ["It is catching.", tire(1), status("poison")],
    },
    weak: {
      kit: ["It works, and takes everything that you had laid out.", deplete("healer")],
      holds: ["It will hold, so long as nobody runs, climbs or laughs."],
    },
    strong: {
      cause: ["You can tell exactly what did this, and how to guard against it.", next(2)],
      spare: ["There is salve enough left over for your own hurts.", heal(2)],
    },
  },
};
