// What is done, known or suffered. `shelves.ts` explains the notation.

export const attacks = `
  fangs: bite, nip, latch, fang, teeth, tooth; croc-jaws: jaw, maw; claw-slashes: claw, rake, nail, scratch; bird-claw: talon; eagle-head: beak, bill, peck
  spiked-tail: tail; scorpion-tail: sting, stinger; bull-horns: horn, gore, antler, butt; boar-tusks: tusk; hoof: hoof, kick; stomp: trample, stomp
  suckered-tentacle: tentacle, tendril; lizard-tongue: tongue; dragon-breath: breath; gaze: gaze, stare, glare; evil-hand: ~touch, drain
  grab: grab, grasp, grip, pull down, constrict, constriction, squeeze, hug, smother, crush; spider-web: web; goo-spurt: spit, spray, pseudopod; crab-claw: pincer
  rock: boulder, rock, masonry; screaming: wail, scream, shriek, honk, howl, roar; bat-wing: wing; long-legged-spider: leg; swallower: swallow, swallowed, gulp, engulf
  open-palm: palm, slap; stone-wheel: grind, roll over; portculis: portcullis; log: pine, trunk
  crossed-slashes: ~attack, ~strike, ~blow`;

export const feats = `
  hammer-drop: smite; muscle-up: grit; sprint: dash, run; bloody-sword: avenge; axe-swing: cleave; rally-the-troops: command, rally; biceps: exert
  shouting: goad, taunt; angry-eyes: intimidate; surrounded-shield: protect, defend; shield-reflect: resist, saving throw; brainstorm: strategise, tactics
  mighty-force: surge, rage; charging-bull: charge; star-medal: ~feat; regeneration: regeneration, regenerate, knit; feathered-wing: flight, flying
  two-coins: paid, alms, change, bribe; backstab: dirty, ambush, surprise; meat: hungry, hunger; high-grass: camouflage, weed, stock still
  sands-of-time: hour; chat-bubble: word, name, lie; fangs-circle: rabid, frenzy; fishing-lure: lure; crossed-swords: combat, battle, duel
  armoured-shell: shell, shut, tanned; transparent-slime: translucent, gelatinous, division; frozen-body: paralysis, petrification, petrify
  scroll-quill: bargain, small print, due process, distraint; wolf-howl: pack; giant: colossal, huge, top heavy; achilles-heel: weakness, underbelly
  human-ear: hearing, heard, muffled; wood-cabin: home, house, homesick, hospitable; hunting-horn: hunt, fair start
  armor-upgrade: immunity, immune, resistance; flying-flag: morale; rolling-dices: roll, ~die, ~dice; coinflip: fate, luck; sands-of-time: event die, time`;

export const skills = `
  anatomy; awareness: awareness, notice; gears: engineering, mechanics; weight-lifting-up: fitness; book-pile: lore, history; card-pick: sleight, pickpocket
  public-speaker: speechcraft; hidden: stealth, sneak, hide; campfire: survival; jump-across: athletics; high-punch: brawling; detonator: demolitions
  duality-mask: disguise; steering-wheel: driving; talk: talk, persuasion; hand-bandage: first aid, physic, medicine; fountain-pen: forgery
  circuitry: hacking, network; lock-picking: lock, lockpicking; semi-closed-eye: perception, sense; street-light: streetwise; crossed-axes: hafted weapon
  crossed-swords: long blade, swordplay; daggers: short blade; archery-target: archery; acrobatic: tumbling, acrobatics; direction-signs: wayfaring, navigation
  shaking-hands: parley, friend; meditation: nerve; mountain-climbing: climb, climbing, second storey; footprint: tracking; graduate-cap: ~skill
  feather: light touch; invisible-face: face; secret-door: back door; maze: floor plan, rat run; cold-heart: cold blood; sleepy: sleeper, sleep
  parrot-head: mimic; card-exchange: switch; brain: recall, memory, remembered; light-bulb: ~idea; footsteps: legwork; stopwatch: clock, countdown
  processor: electronics; archive-research: research; angry-eyes: intimidation, quiet word; magnifying-glass: appraisal, fake; wine-glass: etiquette, old money
  sofa: furniture; cat: landing; human-ear: good ear; electric: flicker; car-key: hot wire; chess-knight: planned; horse-head: riding; paw-print: beast handling
  eyeball: watchfulness; scales: trade`;

export const sorceries = `
  magic-swirl: ~sorcery, ~spell, ~magic, arcane; fireball: fire, flame, furnace, fireball; burning-embers: cinder, ember, cinder hail; snowflake-2: ice, thaw, frost, cold, hail
  lightning-branches: lightning, storm, thunder; sun: light, sun; lantern-flame: lantern; two-shadows: shadow, darkness; magic-portal: door, portal, teleport
  pentacle: circle, ward, summon, summoning; silenced: tongue, silence; healing: heal, healing, cure; cursed-star: curse, hex; invisible: invisibility, invisible
  psychic-waves: charm, mind, telepathy, telepathic, brain, brainwash, brainsquat; daemon-skull: hell, evil; big-wave: water, flood, baptism; terror: fear, terror, dread; fog: fog, mist, cloud; whirlwind: wind; third-eye: sight, vision, divination
  prayer: miracle, prayer, blessing, bless, absolution; frog-prince: transformation, polymorph, shape; death-skull: death; vines: thorn, vine; moon: moon, night, dream`;

export const harms = `
  bleeding-wound: ~wound, injury, bleeding; broken-bone: broken, fracture; arm-sling: arm; knee-bandage: leg; knocked-out-stars: concussion, head, stunned
  one-eyed: eye, blind, blinded; fire-silhouette: burn, burned; amputation: severed; scar-wound: scar; tired-eye: strain, stress, exhaustion, fatigue
  cracked-mask: cover, suspicion; sound-waves: noise; digital-trace: trace; ringing-alarm: alarm, alarm die, heat; vomiting: disease, plague, infection`;
