// House outcomes for what drifters do on the road, told as plainly as a saga.
import { alarm, byAmount, damage, heal, lose, next, status, type HouseSet } from "../../../table/outcomes/house.ts";

const coins = byAmount("coins");

export const road: HouseSet = {
  "climb, leap": {
    shaky: {
      stone: ["The stone is older than it looks, and will not bear you. You come down bloody-handed.", damage(1)],
      wind: ["The wind rises. You wait on a ledge until it has had its say.", next(-1)],
    },
    risky: {
      fall: ["You fall. The ground is where it always was.", damage(3), status("prone")],
      rope: ["You cut the rope to save yourself.", lose("rope")],
    },
    dire: {
      long: ["You fall far, and lie in a place that the others cannot see.", damage(6), status("prone")],
      wings: ["What you took for a carving opens its wings.", damage(3), status("fear")],
    },
    weak: {
      toll: ["You gain the far side. The drop takes something of yours as its toll.", lose("gear")],
      nails: ["You gain the far side, less two fingernails.", damage(1)],
    },
    strong: {
      steps: ["Under the moss are steps, cut by someone long dead. The others may walk."],
      smoke: ["From the height you see smoke, and know whose it is.", next(2)],
    },
  },
  "swim, endure": {
    shaky: {
      teeth: ["You turn back with your teeth rattling.", next(-1)],
      bread: ["You live through it. Your bread does not.", lose("bread")],
    },
    risky: {
      marrow: ["It reaches the marrow.", damage(3)],
      knees: ["It brings you to your knees in front of everyone.", status("prone"), next(-2)],
    },
    dire: {
      dead: ["For a time you are among the dead. One of them follows you back.", damage(4), status("fear")],
      fever: ["A fever takes hold, and does not mean to leave.", damage(2), status("poison")],
    },
    weak: {
      grey: ["You come through. There is grey in your hair that was not there."],
      hollow: ["You come through, hollowed out.", next(-2)],
    },
    strong: {
      iron: ["You come through harder than you went in.", heal(2)],
      carry: ["You come through, and bring the weakest of the others with you."],
    },
  },
  force: {
    shaky: {
      oak: ["It was built against stronger than you.", damage(1)],
      fire: ["It will not yield to hands. It might to fire."],
    },
    risky: {
      echo: ["The blow goes down into the earth, and something there counts it."],
      blade: ["Your blade breaks before it does.", lose("knife, axe, spear")],
    },
    dire: {
      lintel: ["The lintel comes down.", damage(5), status("restrain")],
      kept: ["You crack it just enough to learn that it was keeping something in.", status("fear")],
    },
    weak: {
      sinew: ["It breaks, and takes a sinew with it.", damage(2)],
      curse: ["It breaks. There was writing on it, and you have broken that too."],
    },
    strong: {
      one: ["One blow. Those who saw it will stand out of your way.", next(2)],
      whole: ["It comes away whole, and would serve as a shield or a bridge."],
    },
  },
  "chase, steer, dodge": {
    shaky: {
      mud: ["The mud has you to the knee, and the distance goes against you.", next(-1)],
      thorn: ["You go through the thorns, and gain nothing by it.", damage(1)],
    },
    risky: {
      down: ["You go down at full stride.", damage(2), status("prone")],
      load: ["You throw away what you carry. It is not enough.", lose("gear")],
      purse: ["Your purse bursts. Nobody stops for it but the crows.", coins(-6)],
    },
    dire: {
      cliff: ["The land ends. There is the drop before you, and steel behind.", status("exposed")],
      net: ["You were being driven. Here is the net.", damage(2), status("restrain")],
    },
    weak: {
      strange: ["You win the race, and stand in country that you do not know."],
      blood: ["You win the race with blood in your mouth.", damage(1), next(-1)],
    },
    strong: {
      ground: ["You have time to choose your ground.", next(2)],
      legend: ["They will say afterwards that you turned into a hare."],
    },
  },
  "sneak, steal": {
    shaky: {
      dog: ["A dog lifts its head. You go no further while it is awake."],
      moon: ["The moon comes out. You lie in the wet grass until it tires of you.", next(-1)],
    },
    risky: {
      crows: ["The crows go up, and every face turns.", status("exposed")],
      horn: ["A horn sounds, close by.", alarm(1)],
      token: ["You get away, and leave something that is known to be yours.", lose("gear")],
    },
    dire: {
      spear: ["The first that you know of the sentry is the spear.", damage(4), status("exposed")],
      seat: ["The torches are all lit at once. They have even set a place for you.", status("grappled")],
    },
    weak: {
      child: ["None sees you but a child, who says nothing. Yet."],
      scent: ["It is done. In the morning the hounds will have your scent."],
    },
    strong: {
      oath: ["You pass so near that you hear which of them means to betray the rest."],
      throat: ["You stand behind their captain, and nobody knows it.", next(4)],
    },
  },
  tinker: {
    shaky: {
      rust: ["Rust has made it all one piece. It wants oil, and patience."],
      torch: ["A torch burns out while you labour.", lose("torch")],
    },
    risky: {
      knife: ["It keeps the point of your knife.", lose("knife")],
      bite: ["It was made to bite, and it has not forgotten how.", damage(3)],
    },
    dire: {
      venom: ["The maker is dust. The venom has kept.", damage(2), status("poison")],
      sand: ["The door behind you falls, and sand begins to pour."],
    },
    weak: {
      scream: ["It moves, screaming like a hare."],
      blood: ["It moves, once it has been given a little blood.", damage(1)],
    },
    strong: {
      mark: ["You find the maker's mark, and will know their tricks hereafter.", next(2)],
      turn: ["You can set it again, against whoever comes after."],
    },
  },
  "search, listen, track": {
    shaky: {
      rain: ["Rain has been here before you."],
      day: ["You spend the daylight on it, and the day's bread.", lose("bread")],
    },
    risky: {
      false: ["You follow a sign that was left to be followed.", next(-2)],
      snare: ["You find a snare, in the usual way.", damage(2), status("restrain")],
    },
    dire: {
      hunted: ["You find the tracks at last. They lie on top of your own.", status("exposed")],
      barrow: ["The turf gives way. It is a barrow, and it is not empty.", damage(4), status("prone")],
    },
    weak: {
      late: ["You find it. Someone else found it first, and the ashes are warm."],
      wish: ["You find it, and something beside it that you wish you had not.", next(-1)],
    },
    strong: {
      tale: ["The ground tells you the whole tale. Ask two questions."],
      hoard: ["You find it, and what somebody buried and never came back for.", coins(12)],
      spring: ["You find it, and a clean spring on the way.", heal(2)],
    },
  },
  recall: {
    shaky: {
      crone: ["You do not know. There is a woman three valleys off who does."],
      tune: ["You have the tune of it, and none of the words.", next(-1)],
    },
    risky: {
      victors: ["You know the tale as the victors told it."],
      gnaw: ["The answer will not come, and the question will not leave.", next(-2)],
    },
    dire: {
      name: ["You speak the name. It was buried for a reason.", status("fear")],
      wrong: ["You remember the warding clearly. It is the invitation.", next(-4)],
    },
    weak: {
      price: ["You know what must be done, but not what it costs."],
      kin: ["You know it because your own kin had a hand in it."],
    },
    strong: {
      bane: ["You know its bane.", next(4)],
      verse: ["You know the verse that the singers leave out. Ask one more question."],
    },
  },
  magic: {
    shaky: {
      frost: ["Frost forms on your lips, and nothing more.", next(-1)],
      milk: ["Nothing comes. For a mile around, the milk turns."],
    },
    risky: {
      paid: ["The price is taken. The thing is not given.", damage(3)],
      dark: ["It takes the sight from your eyes, to look through them a while.", status("blind")],
    },
    dire: {
      other: ["You call, and another answers.", damage(2), status("fear")],
      fire: ["The fire comes, and knows who woke it.", damage(4), status("burning")],
    },
    weak: {
      year: ["It is done. It costs a year, taken from the far end."],
      vein: ["It is done, and drinks deeper than was agreed.", damage(2)],
      beasts: ["It is done. No beast will come near you until the new moon."],
    },
    strong: {
      leash: ["It is done, and the power lingers like a hound at heel.", next(2)],
      sight: ["It is done, and for one breath you see all that is hidden here."],
    },
  },
  lie: {
    shaky: {
      silence: ["They hear you out, and say nothing, and do not move aside."],
      oath: ["They ask if you will swear to it on iron.", next(-2)],
    },
    risky: {
      known: ["One of them was there, and knows how it truly went.", status("exposed")],
      named: ["They name you liar before the hall. No door here will open to you.", next(-2)],
    },
    dire: {
      ordeal: ["They will let the hot iron decide.", damage(4)],
      guest: ["They feast you, and bed you down, and bar the door.", status("restrain")],
    },
    weak: {
      sworn: ["They believe you, because you swore. Something heard the oath."],
      old: ["All believe you but the old one by the fire."],
    },
    strong: {
      song: ["By winter it will be a song, and then it will be true."],
      gift: ["They believe you, and are ashamed to have doubted.", next(2)],
    },
  },
  "persuade, haggle": {
    shaky: {
      morning: ["They will give no answer before morning."],
      ale: ["They drink to your health, at your expense, and say no.", coins(-2)],
      gift: ["They take your gift, and call it only manners.", lose("gear")],
    },
    risky: {
      feud: ["You have taken a side in a feud that you had not heard of.", next(-2)],
      head: ["They name their price. It is a head."],
      fine: ["They take offence, and the law here puts a price on offence.", coins(-10)],
    },
    dire: {
      steel: ["The talk ends the old way.", damage(3)],
      outlaw: ["You have until sundown. After that, anyone may kill you.", status("exposed")],
    },
    weak: {
      hostage: ["They agree, if one of you stays behind as a pledge."],
      silver: ["They agree, once they have heard your purse agree.", coins(-5)],
      blade: ["They agree, and have taken a liking to your blade.", lose("knife, falchion, axe, claymore")],
      winter: ["They agree, and will come for their due at midwinter."],
    },
    strong: {
      hearth: ["They agree, and give you the seat by the fire.", heal(2)],
      earnest: ["They agree, and press earnest money on you.", coins(5)],
      daughter: ["They agree, and send their best tracker to see you safe.", next(2)],
    },
  },
  threaten: {
    shaky: {
      buried: ["They have buried better than you, and tell you where."],
      eyes: ["It is you who looks away first.", next(-2)],
    },
    risky: {
      stone: ["The answer is a thrown stone.", damage(2)],
      brothers: ["They go quietly, to fetch their brothers."],
    },
    dire: {
      glad: ["They have been waiting years for someone to say that.", damage(4)],
      worse: ["They show you what it is that they fear more than you.", status("fear")],
    },
    weak: {
      curse: ["They yield, and curse you by your right name.", next(-1)],
      back: ["They yield. Do not sleep in this valley."],
    },
    strong: {
      kneel: ["They yield, and ask to follow you."],
      ransom: ["They yield, and turn out their pockets unasked.", coins(8)],
      ahead: ["They yield, and the fear of you goes on ahead.", next(2)],
    },
  },
  heal: {
    shaky: { herb: ["It wants a herb that does not grow here."] },
    risky: { cry: ["They cry out under the knife, and the cry carries."] },
    dire: { passes: ["The sickness leaves them. It has found somewhere it likes better.", status("poison")] },
    weak: { scar: ["They will live, and be known by the scar."] },
    strong: { own: ["They will live, and there is poultice left for you.", heal(2)] },
  },
};
