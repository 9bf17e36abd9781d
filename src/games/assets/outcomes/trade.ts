// House outcomes for what runners do, as a handler would say them over the radio.
import { alarm, foe, lose, next, status, type HouseSet } from "../../../table/outcomes/house.ts";
import { heat, savvy, track } from "./shorthand.ts";

export const trade: HouseSet = {
  "climb, leap, swim": {
    shaky: {
      paint: ["Fresh anti-climb paint. You back off, wearing most of it.", next(-1)],
      long: ["The drawings lied about the gap. You will need the long way round."],
    },
    risky: {
      line: ["The line snags and stays up there, in plain view.", lose("grapple, line, rope"), alarm(1)],
      drop: ["A bracket shears. Two floors, then a skip.", track("injury")],
      hang: ["You end up hanging outside a lit window. There is a meeting on.", status("exposed")],
    },
    dire: {
      skylight: ["Through the skylight. Onto the buffet.", alarm(3), status("prone")],
      ankle: ["You land wrong, and hear it. Someone will have to carry you out.", track("injury", 2), next(-2)],
    },
    weak: {
      glass: ["You are over. A piece of guttering is on its way to the street.", alarm(1)],
      arms: ["You are over, with nothing left in your arms.", track("strain")],
      oneway: ["You are over. It does not work in reverse."],
    },
    strong: {
      rig: ["You leave it rigged. The crew has a way in, and a fast way out."],
      roof: ["From here you can see every patrol on the site.", next(2)],
    },
  },
  force: {
    shaky: {
      core: ["Steel core. You stop before you make a noise about it."],
      dent: ["It holds, and now it has a dent that someone will write up.", heat(1)],
    },
    risky: {
      sensor: ["It holds. The vibration sensor works fine.", alarm(2)],
      charge: ["The charge goes off, in the wrong direction.", lose("charge"), status("stun")],
      wrist: ["The bar slips. Your wrist takes it.", track("injury, strain")],
    },
    dire: {
      shutters: ["Shutters drop at both ends of the corridor. The crew is now two crews.", alarm(2)],
      main: ["That was a water main. Fire service in six minutes, police in seven.", heat(2)],
    },
    weak: {
      loud: ["It is open. They heard that in the car park.", alarm(2)],
      narrow: ["It is open about a foot. People fit. Bags do not."],
    },
    strong: {
      truck: ["You time it to a passing truck. Nobody hears a thing."],
      wear: ["It will pass for metal fatigue.", heat(-1)],
    },
  },
  "chase, steer, dodge": {
    shaky: {
      lights: ["Every light is red. You lose ground, and nothing else.", next(-1)],
      camera: ["A traffic camera gets a nice one of you.", heat(1)],
    },
    risky: {
      second: ["A second team joins from a side street.", alarm(1), next(-1)],
      bag: ["Something has to go over the side, and it is yours.", lose("gear")],
    },
    dire: {
      wall: ["You stop very suddenly, against something municipal.", track("injury", 2), status("stun")],
      home: ["You think that you have lost them. You lead them straight to the safe house.", heat(3)],
    },
    weak: {
      plates: ["You make it. They have a description, and it is a good one.", heat(1)],
      far: ["You make it, to the wrong side of the river."],
    },
    strong: {
      decoy: ["They are now following a florist.", heat(-1)],
      calm: ["Your pulse never got above seventy.", savvy(1)],
    },
  },
  sneak: {
    shaky: {
      call: ["A guard stops on your route to call their mother. You wait."],
      lamp: ["A motion light clicks on. You freeze. They blame the cat, this time.", alarm(1)],
      cupboard: ["You spend ten minutes folded into a cleaner's cupboard.", track("strain")],
    },
    risky: {
      torch: ["A torch beam passes over you. It comes back.", status("exposed"), alarm(1)],
      frame: ["Camera four has you for eleven frames.", heat(1), alarm(1)],
      radio: ["Your earpiece picks this moment to squeal.", track("noise")],
    },
    dire: {
      break: ["Wrong door. This is the guards' break room, and it is break time.", status("exposed"), alarm(3)],
      dog: ["Nobody mentioned a dog.", status("grappled"), alarm(2)],
      quiet: ["They have seen you, and are keeping quiet while they cover the exits."],
    },
    weak: {
      ajar: ["You are through. The door behind you did not quite latch.", alarm(1)],
      bag: ["You are through. Some of your kit had to stay behind a planter.", lose("gear")],
      alone: ["You are through, and the gap closed behind you. You are on your own."],
    },
    strong: {
      rota: ["You pass the duty rota, and memorise it.", next(2)],
      blind: ["You find a blind spot that runs the length of the building."],
      radio: ["You leave with a spare radio, tuned to their channel.", savvy(1)],
    },
  },
  steal: {
    shaky: {
      jacket: ["They have changed jackets. It is in the other one."],
      pat: ["You abort. They pat the pocket, and keep patting it.", next(-1)],
    },
    risky: {
      reel: ["It is on a reel. It snaps back, and they look down.", status("exposed")],
      report: ["They felt something, and are the kind who reports things.", alarm(2)],
    },
    dire: {
      cop: ["The mark is off-duty police, and quick.", status("grappled"), heat(2)],
      swap: ["They lifted something from you at the same time. There is another crew here.", lose("gear")],
    },
    weak: {
      clock: ["Got it. They will need it at the next door, in about two minutes."],
      face: ["Got it. They will remember the person who bumped them.", heat(1)],
    },
    strong: {
      pin: ["Got it. The PIN is written on the back.", next(2)],
      back: ["Got it, copied it, put it back."],
    },
  },
  tinker: {
    shaky: {
      model: ["They have upgraded since the survey. You need a part that is in the van."],
      scratch: ["No luck, and you have left bright scratches.", heat(1)],
    },
    risky: {
      pick: ["A pick breaks off in the works.", lose("pick, tool"), next(-1)],
      tamper: ["A small amber light comes on. Somewhere, so does another.", alarm(2)],
      relock: ["The relocker fires. It is a drilling job now."],
    },
    dire: {
      dye: ["Dye pack. You are blue to the elbows for a week.", status("exposed"), heat(2)],
      live: ["That wire was live, and the lights dip on three floors.", status("stun"), alarm(2)],
    },
    weak: {
      log: ["It opens, and logs that it did.", alarm(1)],
      hold: ["It stays open for as long as someone holds these two wires together."],
      sweat: ["It opens, after the longest four minutes of your life.", track("strain")],
    },
    strong: {
      master: ["The whole site is keyed alike. You are holding the master.", next(2)],
      lockout: ["It opens for you, and from now on not for them."],
    },
  },
  hack: {
    shaky: {
      lockout: ["Three tries, then a fifteen-minute lockout. You stop at two.", next(-1)],
      air: ["That box is not on the network. Somebody has to go and touch it."],
    },
    risky: {
      trace: ["Something pings you back.", track("trace")],
      admin: ["The night admin is awake, bored and good.", alarm(2)],
      rotate: ["Every credential in the building has just been changed.", next(-2)],
    },
    dire: {
      brick: ["It was a honeypot. Your deck is now a warm brick.", lose("deck, looper"), alarm(2)],
      comms: ["They are in your comms. They have been for a while.", heat(2), alarm(1)],
      hello: ["Every screen on the site shows your face.", status("exposed"), alarm(3)],
    },
    weak: {
      read: ["You are in. You can look, but not touch."],
      audit: ["You are in, until the audit runs on the hour.", alarm(1)],
      prints: ["You are in, with an exploit that has your name all over it.", heat(1)],
    },
    strong: {
      logs: ["You are in, and you tidy the logs while you are there.", heat(-1)],
      door: ["You are in, and you leave yourself a key.", next(2)],
      mail: ["You are in, and the head of security's mail is very interesting."],
    },
  },
  "search, listen, recall, track": {
    shaky: {
      stale: ["All you have is last year's. It is better than nothing, just."],
      hours: ["Six hours, four coffees, nothing.", track("strain")],
    },
    risky: {
      noticed: ["Somebody has noticed you noticing.", alarm(1)],
      miss: ["You count four of them. There are five.", next(-2)],
      asked: ["The person you asked is now being paid to say who asked.", heat(1)],
    },
    dire: {
      plant: ["You find exactly what they left for you to find.", next(-3)],
      photo: ["There is a file open on the desk. The photograph is of you.", heat(2)],
    },
    weak: {
      half: ["You get the what, and not the when."],
      owe: ["You get it from someone who now wants a cut."],
      moved: ["You get it, and put things back in nearly the right order.", alarm(1)],
    },
    strong: {
      habit: ["You also spot the corner that they always cut.", next(2)],
      saw: ["You saw this coming, and made arrangements.", savvy(1)],
      inside: ["Someone on the staff hates it here. You know who."],
    },
  },
  "fight, trip, shove, grapple, disarm": {
    shaky: {
      scuffle: ["An ugly little scuffle. Nobody wins it, and a chair goes over.", track("noise")],
      wind: ["You break off, winded.", next(-1)],
    },
    risky: {
      radio: ["They get one word into the radio.", alarm(2)],
      ribs: ["They have done a course. Your ribs can confirm it.", track("injury")],
    },
    dire: {
      taser: ["Fifty thousand volts.", status("stun"), status("prone")],
      shot: ["A gun goes off. It is a different kind of job now.", alarm(3), heat(2)],
    },
    weak: {
      checkin: ["They are down. They are due to check in five minutes from now.", alarm(1)],
      blood: ["They are down, and some of the blood on the carpet is yours.", heat(1)],
    },
    fair: { floor: ["{foe} is on the floor.", foe(status("prone"))] },
    strong: {
      size: ["They are down without a sound, and they are just your size.", next(2)],
      ties: ["{foe} is down, and zip-tied with their own kit.", foe(status("restrain"))],
    },
  },
  heal: {
    shaky: { kit: ["You go through the whole kit, and it is still bleeding.", lose("trauma")] },
    risky: { trail: ["It will not close. They leave a trail wherever they go.", heat(1), alarm(1)] },
    dire: { hospital: ["This needs a hospital, tonight, and hospitals ask questions."] },
    weak: { hour: ["They are good for an hour. After that they are luggage."] },
    strong: { steady: ["They are on their feet, and everyone breathes again.", savvy(1)] },
  },
};
