// House outcomes for a check of which little is known, and for battle.
import { damage, foe, heal, lose, lostTurn, next, status, wear, type HouseSet } from "../../../table/outcomes/house.ts";

export const general: HouseSet = {
  check: {
    shaky: {
      day: ["Not today. It may be tried again at dawn."],
      way: ["There is another way. It is longer, and nobody speaks well of it."],
      doubt: ["It comes to nothing, and a doubt settles in you.", next(-1)],
      thumb: ["It comes to nothing but a little blood on the stones.", damage(1)],
      raven: ["It comes to nothing. A raven watches the whole attempt, and leaves to tell someone."],
    },
    risky: {
      shut: ["That road is shut, and will stay shut."],
      word: ["Word of this reaches one who has been asking after you."],
      luck: ["Your luck turns its back.", next(-2)],
      cost: ["You fail, and when you take up your pack again it is lighter.", lose("gear")],
    },
    dire: {
      another: ["You fail, and another bears the cost. Their kin will remember."],
      woke: ["You fail, and something old turns over in its sleep."],
      doom: ["You fail, and see for a moment how you will die.", status("fear"), next(-2)],
      omen: ["You fail so utterly that the others make the sign against evil.", next(-4)],
    },
    weak: {
      half: ["It is half done, and the other half must wait."],
      debt: ["It is done, with help that you did not ask for and must repay."],
      seen: ["It is done, and a rider on the ridge has seen it done."],
      weary: ["It is done, and you feel every mile that you have ever walked.", next(-1)],
    },
    strong: {
      tale: ["It is done so well that strangers will tell you the story."],
      sign: ["It is done, and you are given a sign. Ask one question."],
      wind: ["The wind is at your back.", next(2)],
      heart: ["It is done, and your old wounds are quiet for once.", heal(1)],
    },
  },
  "attack, fight": {
    shaky: {
      air: ["Your edge finds only air, and the weight of it turns you.", next(-1)],
      ground: ["You are driven back three paces, to worse ground."],
      sparks: ["Sparks, and nothing else. They are smiling now."],
    },
    risky: {
      lodged: ["The blade bites wood, and stays there.", lostTurn],
      pommel: ["You are answered with a pommel in the teeth.", damage(2)],
      slip: ["The ground is slick with someone's blood.", status("prone")],
      measure: ["They turn it without looking. They have learned how you fight.", next(-2)],
      between: ["They get between you and your friends."],
    },
    dire: {
      hand: ["Your weapon is struck from your hand.", status("disarmed")],
      feint: ["The opening was bait.", damage(4)],
      horn: ["They catch your blade on the hilt, and with the other hand lift a horn."],
      friend: ["Your stroke goes wide, and a friend is standing there."],
      throat: ["They step inside your reach and take you by the throat.", status("grappled"), damage(1)],
    },
    weak: {
      trade: ["You draw blood, and give some.", damage(1)],
      reach: ["You land the blow at the very end of your reach.", next(-2)],
      rage: ["You land the blow, and now they want only you."],
    },
    strong: {
      knee: ["{foe} is beaten to the ground.", foe(status("prone"))],
      arm: ["{foe}'s weapon falls from numb fingers.", foe(status("disarmed"))],
      song: ["The blade has begun to sing.", next(2)],
      waver: ["Those who see the blow think of their homes."],
    },
  },
  defence: {
    shaky: {
      give: ["The blow lands, and you give ground before it."],
      ring: ["The blow lands, and your ears ring.", next(-1)],
    },
    risky: {
      rings: ["The blow bursts rivet and stitch.", wear("armour")],
      eyes: ["Blood runs into your eyes.", next(-2)],
      grip: ["The blow takes you on the wrist, and your fingers open.", status("disarmed")],
      flank: ["The blow turns you, and now there is one at your back."],
      wall: ["The blow puts your back to the wall."],
    },
    dire: {
      felled: ["The blow fells you, and they stand over you.", status("prone"), lostTurn],
      vein: ["The blow opens something that will not close by itself.", status("bleeding")],
      dark: ["The blow rings your skull, and for a while there are two of every foe.", next(-4)],
      alone: ["The blow carries you out of the line, and it closes without you."],
    },
    weak: {
      shield: ["You turn it. The shield will not turn many more.", wear("shield")],
      numb: ["You turn it, and your arm is numb to the shoulder.", next(-1)],
      edge: ["You turn it by giving up the ground that you meant to hold."],
    },
    strong: {
      past: ["{foe} stumbles past you and falls.", foe(status("prone"))],
      open: ["You turn it, and their guard is wide open.", next(2)],
      cover: ["You turn it, and cover the friend beside you as well."],
    },
  },
  save: {
    shaky: {
      brief: ["It takes you, but its grip is poor. It lasts half as long."],
      chill: ["It takes you, and leaves a chill behind.", next(-1)],
    },
    risky: {
      whole: ["It takes you, as it has taken others."],
      slow: ["It takes you, and will not go until another draws it out."],
      knees: ["It puts you on your knees.", status("prone")],
      still: ["You stand like a stone while the fight goes on.", lostTurn],
    },
    dire: {
      mark: ["It takes you, and leaves a mark by which it can find you again."],
      deep: ["It goes deeper than flesh.", damage(3), status("fear")],
      spreads: ["It takes you, and reaches through you for the next."],
    },
    weak: {
      dream: ["You throw it off. It will be back when you sleep."],
      name: ["You throw it off, but it has learned your name."],
      tongue: ["You throw it off by biting through your tongue.", damage(1)],
      charm: ["You throw it off. Something in your pack has crumbled to ash.", lose("gear")],
    },
    strong: {
      never: ["It breaks on you, and will not try you again today."],
      know: ["It breaks on you, and you know it for what it is.", next(2)],
      others: ["It breaks on you, and those behind you are spared."],
    },
  },
  "trip, shove": {
    weak: { both: ["You and {foe} go down together.", foe(status("prone")), status("prone")] },
    fair: { down: ["{foe} goes down.", foe(status("prone"))] },
    strong: { hard: ["{foe} goes down, and does not know where they are.", foe(status("prone")), foe(status("stun"))] },
  },
  disarm: { fair: { falls: ["{foe}'s weapon falls.", foe(status("disarmed"))] } },
  grapple: { fair: { held: ["You have {foe} fast.", foe(status("grappled"))] } },
};
