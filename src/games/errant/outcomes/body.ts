// House outcomes for what an Errant does with their body.
import { alarm, damage, lose, next, status, wear, type HouseSet } from "../../../table/outcomes/house.ts";
import { delay, deplete, pennies, snuff, tire } from "./shorthand.ts";

export const body: HouseSet = {
  climb: {
    shaky: {
      skin: ["You slither back to the bottom, leaving skin on every ledge.", damage(1)],
      frays: ["The rope saws on an edge. You get down before it parts.", deplete("rope")],
      stuck: ["Halfway up, the holds simply stop. Someone will have to talk you down."],
      routes: ["You try three ways up, and come down all three.", delay],
      arms: ["You retreat with arms like wet string.", next(-1)],
    },
    risky: {
      hold: ["The hold comes away in your hand, and you go with it.", damage(3), status("prone")],
      rope: ["The rope jams in a crack far above you, and there it stays.", lose("rope")],
      light: ["You need both hands, at once. The light goes down without you.", snuff],
      hang: ["You hang by your fingers until they open.", tire(1)],
    },
    dire: {
      ledges: ["You fall, and meet every ledge on the way.", damage(6), status("prone")],
      parts: ["The rope parts with a small, polite noise.", damage(4), lose("rope")],
      face: ["The whole face lets go. That way up is gone, and anyone below had better move.", damage(4)],
      nest: ["The handhold is a nest, and its owner is at home.", damage(3), status("poison")],
    },
    weak: {
      spent: ["You roll over the top and lie there, wheezing.", tire(1)],
      testing: ["You get up by testing every hold twice, while the others age.", delay],
      holds: ["You are up, but the holds crumbled behind you. Nobody follows this way."],
      pocket: ["You make it. Something from your pack takes the quick way down.", lose("gear")],
    },
    strong: {
      line: ["You find a line so easy that the others can follow with no Check."],
      view: ["From up here you can see what waits ahead, and it has not seen you.", next(2)],
      purse: ["An earlier climber is still wedged in the crack, purse and all.", pennies(12)],
    },
  },
  leap: {
    shaky: {
      balk: ["Your legs refuse at the very edge. They may have a point.", next(-1)],
      shins: ["You pull up short, and take the edge in both shins.", damage(1)],
      spill: ["You windmill back to safety, shedding luggage.", lose("gear")],
    },
    risky: {
      chin: ["You arrive chin first, and hang there by the elbows.", damage(2)],
      short: ["Short by a hand's breadth. You land on whatever is below.", damage(3), status("prone")],
      weapon: ["You save yourself by jamming a blade in the brink. It bends.", wear("weapon")],
    },
    dire: {
      under: ["You land badly, with a leg folded under you.", damage(5), tire(1)],
      edge: ["The far edge breaks off in your arms. The gap is now wider for everyone.", damage(4)],
      dark: ["Down you go, and the light goes out on the way.", damage(4), snuff],
    },
    weak: {
      heap: ["You get across, in a heap.", status("prone")],
      ankle: ["You make it. Your ankle will bring this up later.", next(-2)],
      oneway: ["You land well, but too low. There is no jumping back."],
    },
    strong: {
      catch: ["You land, turn, and have a hand out. The next to jump cannot fall."],
      stride: ["You land running, and feel that you could do anything.", next(2)],
    },
  },
  swim: {
    shaky: {
      back: ["The water hands you back to the same bank, some way down."],
      sodden: ["You flounder out again. Your dinner has become soup.", deplete("rations")],
    },
    risky: {
      under: ["You swallow a good deal of it before you find the bottom.", tire(1)],
      ballast: ["It is you or the baggage, and you choose quickly.", lose("gear")],
      doused: ["You go under, light and all.", snuff],
    },
    dire: {
      swept: ["The current takes you over the rocks and out of sight of the others.", damage(4), tire(1)],
      ankle: ["Something down there closes around your ankle.", damage(2), status("grappled")],
    },
    weak: {
      cold: ["You are across, and too cold to feel your hands.", next(-2)],
      rust: ["You are across. By evening your steel will be orange.", wear("weapon, armour")],
    },
    strong: {
      bar: ["Your feet find a hidden bar. The rest can wade."],
      glint: ["You come up with a fistful of someone's wishes.", pennies(8)],
    },
  },
  force: {
    shaky: {
      shoulder: ["It holds. Your shoulder does most of the giving.", damage(1)],
      inch: ["It gives one inch: enough to see through, and to be seen through."],
    },
    risky: {
      boom: ["It booms like a drum, and holds. Everything nearby now knows where you are."],
      lever: ["You lever at it with your weapon, and the weapon loses.", wear("weapon")],
      tool: ["The tool snaps off short. The job remains.", lose("pry, hammer, pick, mallet, chisel, shovel")],
      back: ["Something gives, and it is in your back.", tire(1)],
    },
    dire: {
      down: ["It comes down, along with what it was holding up.", damage(5), status("restrain")],
      wedged: ["You wedge it fast for good, with your fingers still in it.", damage(3), next(-2)],
      answer: ["It holds. After a pause, something on the far side hits it back, harder."],
    },
    weak: {
      sprawl: ["It gives all at once, and you follow it.", status("prone")],
      ruin: ["It gives, in pieces. Nobody will shut it, or overlook it, again."],
      splinters: ["It gives, and much of it ends up in your forearm.", damage(2)],
    },
    strong: {
      quiet: ["It yields with barely a sigh, and can be put back as if untouched."],
      behind: ["It flies wide, and flattens whatever was waiting behind it.", next(2)],
    },
  },
  endure: {
    shaky: {
      retch: ["You have to stop and be quietly sick.", next(-1)],
      eat: ["You get through it only by eating tomorrow's dinner.", deplete("rations")],
    },
    risky: {
      bones: ["It gets into your bones and makes itself at home.", tire(1)],
      knees: ["Your knees resign without notice.", damage(2), status("prone")],
    },
    dire: {
      grey: ["The world goes grey. You wake later, being carried.", tire(2)],
      fever: ["By nightfall you are feverish, and talking to relatives.", tire(1), status("poison")],
    },
    weak: {
      shakes: ["You last it out. The shaking starts afterwards.", next(-2)],
      bite: ["You hold on by biting through your own lip.", damage(1)],
    },
    strong: {
      wind: ["You come out the other side with your second wind.", tire(-1)],
      shame: ["You bear it so cheerfully that nobody else dares complain.", next(2)],
    },
  },
  dodge: {
    shaky: { graze: ["It only clips you.", damage(1)], pack: ["It misses you, and finds your pack.", lose("gear")] },
    risky: {
      flat: ["You go left. So does it.", damage(3), status("prone")],
      dent: ["Your armour takes it, and will never be the same shape.", wear("armour")],
    },
    dire: {
      into: ["You dive clear, straight into the worse thing beside it.", damage(5)],
      pinned: ["It catches you square, and stays on top of you.", damage(4), status("restrain")],
    },
    weak: {
      floor: ["You avoid it by becoming very familiar with the floor.", status("prone")],
      side: ["You are clear, but on the other side of it from your friends."],
    },
    strong: {
      friend: ["You get clear, and haul the nearest friend out by the collar."],
      spot: ["You roll to your feet in exactly the right place.", next(2)],
    },
  },
  chase: {
    shaky: {
      stitch: ["A stitch doubles you over, and the gap changes for the worse.", next(-1)],
      coins: ["Your purse bounces open. Children will speak of this day.", pennies(-6)],
    },
    risky: {
      blown: ["You run until your lungs quit, and it is not far enough.", tire(1)],
      sprawl: ["A root, a step, a chicken: something takes your feet.", damage(2), status("prone")],
    },
    dire: {
      dead: ["A dead end. You are alone in it, though not for long.", tire(1)],
      worse: ["You take a corner at full tilt, into the arms of something worse.", status("grappled")],
    },
    weak: {
      lost: ["You outrun them all, including your sense of where you are."],
      ballast: ["You manage it by throwing things overboard.", lose("gear, supply")],
    },
    strong: {
      cut: ["You find a short cut, and will know it again."],
      fresh: ["You are there with time to spare, leaning on something.", next(2)],
    },
  },
  steer: {
    shaky: {
      sulk: ["You come to a halt, facing the wrong way. Turning takes a while."],
      load: ["A lurch sends some of the load over the side.", lose("supply, gear")],
    },
    risky: {
      thrown: ["You and your conveyance part company.", damage(3), status("prone")],
      lame: ["Something that it needs for going is now bent, split or lame.", next(-2)],
    },
    dire: {
      over: ["Over it goes, with you underneath.", damage(5), status("restrain")],
      away: ["It carries on very well without you, and with your baggage.", damage(2), lose("gear")],
    },
    weak: {
      wrestle: ["You wrestle it through by main force.", tire(1)],
      scrape: ["You scrape through, leaving a trail that a child could follow."],
    },
    strong: {
      time: ["You gain so much ground that you can choose where to stop."],
      trust: ["From here on it answers to a thought.", next(2)],
    },
  },
  sneak: {
    shaky: {
      pause: ["A head turns. You get back to cover, but they are listening now.", next(-2)],
      wait: ["Someone settles down to eat, right in your way. You will be here a while."],
      cupboard: ["You duck into a cranny, and must stay there until the talking stops.", delay],
      douse: ["You smother your light just in time, and can go no further.", snuff],
    },
    risky: {
      seen: ["You are seen, mid-tiptoe.", status("exposed")],
      shout: ["One of them gets a good look at you, and fills their lungs.", alarm(1)],
      clang: ["Something drops from your pack and finds every stair.", lose("gear")],
    },
    dire: {
      collar: ["You back quietly away from one guard, into another.", status("grappled")],
      friends: ["They let you pass, and follow you back to your friends."],
      bell: ["A bell starts ringing. Then, further off, a bigger one.", status("exposed"), alarm(2)],
    },
    weak: {
      half: ["You get as far as the last patch of shadow. The rest is open ground."],
      creep: ["You get by, at about the speed of moss.", delay],
      prints: ["Nobody sees you. Sooner or later, somebody will see your footprints."],
      drain: ["You get by unseen, by way of the drain. People will smell you coming.", next(-1)],
    },
    strong: {
      gossip: ["You pass close enough to hear what they are afraid of."],
      round: ["You have the rhythm of their rounds, and can wave the others through."],
      purse: ["You are past, and one of them is lighter by a purse.", pennies(10)],
    },
  },
  fight: {
    shaky: {
      knuckles: ["You hit something much harder than you meant to.", damage(1)],
      wide: ["You swing wide, and have to go round again to find your feet.", next(-1)],
    },
    risky: {
      reply: ["The reply is prompt.", damage(3)],
      notch: ["Your weapon meets the masonry.", wear("weapon")],
    },
    dire: {
      ceiling: [
        "You are looking at the ceiling, and your weapon is somewhere else.",
        status("prone"),
        status("disarmed"),
      ],
      bells: ["You walk right onto it. There are bells.", damage(4), status("stun")],
    },
    weak: {
      trade: ["You give better than you get, but you do get.", damage(2)],
      noise: ["It is done, though neither quickly nor quietly."],
    },
    strong: {
      nerve: ["It is so sudden that the rest of them think again about their wages."],
      flow: ["It leaves you perfectly placed for the next one.", next(2)],
    },
  },
};
