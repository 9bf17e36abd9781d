// Whatever has a token. `shelves.ts` explains the notation.

export const monsters = `
  goblin-head: goblin; goblin: hobgoblin, gremlin; horned-reptile: kobold; orc-head: orc, ork; hyena-head: gnoll, hyena; brute: bugbear
  ogre: ogre, ettin; troll; giant: ~giant, titan; cyclops; minotaur; centaur; lizardman: lizardman, lizard man, lizardfolk; troglodyte
  dragon-head: dragon, drake; sea-dragon: wyrm, linnorm; wyvern; hydra; sea-serpent: sea serpent, leviathan; kraken-tentacle: kraken
  gecko: basilisk; rooster: cockatrice; griffin-symbol: griffin, griffon, gryphon, hippogriff; harpy; medusa-head: medusa, gorgon
  greek-sphinx: sphinx, manticore, lamia; double-dragon: chimera, chimaera; unicorn; pegasus; barn-owl: owlbear, owl bear; sasquatch: yeti, wodewose
  werewolf: werewolf, lycanthrope; gargoyle; rock-golem: golem, earth elemental, ~elemental; metal-golem-head: automaton, construct, iron golem
  stone-bust: living statue, statue; ifrit: efreet, efreeti, ifrit, fire elemental; djinn: djinn, djinni, genie; whirlwind: air elemental, sylph
  wave-crest: water elemental, undine; ice-golem: ice elemental, frost giant; daemon-skull: demon, fiend; devil-mask: devil; imp: imp, homunculus, quasit
  angel-wings: angel, seraph; fairy: fairy, faerie, pixie, sprite, fey; bad-gnome: gnome, redcap, boggart, brownie, knocker; witch-face: hag, crone
  mermaid: mermaid, merman, siren, nixie, nymph; fish-monster: fishman, fish man, deep one; tree-face: treant, ent, dryad, ~tree
  slime: slime, ooze, jelly, pudding, blob; transparent-slime: gelatinous cube, ~cube; mimic-chest: mimic; double-face-mask: doppelganger, changeling
  grass-mushroom: fungus, fungi, shrieker, mould, mold, myconid, mushroom; carnivorous-plant: ~plant, vine, creeper; shambling-mound: shambler, mound
  brain-tentacle: brainsquatter; eyestalk: ~eye, watcher; floating-tentacles: ~horror, aberration, ~thing; worm-mouth: purple worm, ~crawler; scarecrow; evil-minion: ~minion
  long-legged-spider: ~stalker, ~lurker; spark-spirit: wisp; earwig: rust monster; bestial-fangs: ~monster, ~beast; condor-emblem: roc, phoenix`;

export const undead = `
  skeleton; shambling-zombie: zombie, ~corpse, ~dead, ~undead; half-body-crawling: ghoul, ghast; dread-skull: wight, draugr, revenant
  spectre: spectre, specter, wraith; floating-ghost: ghost, phantom, poltergeist, ~spirit; haunting: banshee, widow; shadow-follower: shadow, shade
  mummy-head: mummy; vampire-dracula: vampire; crowned-skull: lich; grim-reaper: reaper; burning-skull: ~skull; drowning: ~drowned`;

export const beasts = `
  wolf-head: wolf, warg, worg; direwolf: dire wolf; hound: hound, mastiff; sitting-dog: dog; fox-head: fox, jackal; bear-head: bear
  boar; pig: pig, hog, swine; cow: cow, cattle; bull: ox, oxen, bull; bison: bison, aurochs, buffalo; goat; sheep: sheep, ram; chicken: chicken, hen
  horse-head: horse, pony, steed, ~mount; cavalry: war horse, warhorse, destrier; horseshoe: draft horse, draught horse; donkey: donkey, mule
  camel; elephant; mammoth: mammoth, mastodon; stag-head: stag, deer, elk; cat; lion; tiger-head: tiger; feline: panther, leopard, lynx, cougar
  gorilla: ape, gorilla; monkey: monkey, baboon; rat: rat, wererat; seated-mouse: mouse, mice; bat; badger; raccoon-head: weasel, ferret, stoat; mole; rabbit: rabbit, hare
  eagle-head: eagle, hawk, falcon; raven: raven, crow, rook; owl; vulture; goose: goose, geese, swan; heron; sparrow: ~bird
  snake: snake, serpent, viper, adder, python; cobra: cobra, naga; salamander: lizard, salamander, newt; croc-jaws: crocodile, alligator
  frog: frog, toad; turtle: turtle, tortoise; dinosaur-rex: dinosaur, tyrannosaurus; eel: eel, lamprey; shark-jaws: shark; piranha: piranha, ~fish
  octopus; giant-squid: squid; sperm-whale: whale; crab; snail: snail, slug; leeching-worm: leech; earth-worm: worm; maggot: maggot, grub
  spider-alt: spider, tarantula, black widow; scorpion; centipede: centipede, remorhaz; scarab-beetle: beetle, scarab; ant; bee: bee, wasp, hornet; tick
  amber-mosquito: stirge, mosquito; fly: fly, locust; butterfly: moth, butterfly; praying-mantis: mantis; ants: ~swarm, ~insect; paw-print: ~animal`;

export const folk = `
  cowled: bandit, brigand, outlaw, highwayman; robber: thief, cutpurse, burglar, robber; hooded-assassin: assassin; pirate-captain: pirate, buccaneer
  guards: guard, watchman, sentry; pikeman: soldier, man at arms, footman, spearman, militia; swordman: mercenary, sellsword, fighter, warrior, veteran
  crested-helmet: lieutenant, sergeant, lieutenant mercenary; warlord-helmet: captain, warlord, chief, chieftain, captain mercenary
  black-knight-helm: knight, paladin; mounted-knight: cavalry, rider, horseman; bowman: archer, crossbowman, hunter, ranger; barbarian: barbarian, berserker, raider
  hood: cultist, fanatic; monk-face: monk, friar, acolyte, pilgrim, hermit; sun-priest: priest, cleric, bishop, druid, shaman; nun-face: nun, priestess
  wizard-face: wizard, mage, magician, sorcerer, magic user; warlock-hood: warlock, necromancer; witch-flight: witch; executioner-hood: executioner
  old-king: king, lord, noble, baron, duke, prince; queen-crown: queen, lady, princess; jester-hat: jester, fool; caveman: caveman, neanderthal
  dwarf-face: dwarf; woman-elf-face: elf; barefoot: halfling; farmer: farmer, peasant, villager, commoner; miner; strong-man: thug, labourer, laborer
  abacus: accountant, clerk; sitting-dog: animal handler, rat catcher; pencil-ruler: architect, engineer; blacksmith: armourer, armorer, smith, blacksmith
  lyre: bard, minstrel; hammer-nails: craftsman, professional, artisan, carpenter, mason; compass: explorer, scout, guide; pay-money: factor, merchant, trader, pedlar
  swordwoman: henchman, squire, adventurer; gavel: jurist, lawyer, judge; philosopher-bust: philosopher; plague-doctor-profile: physician, doctor, surgeon, healer
  hiking: porter, ~hireling, ~retainer; torch: torchbearer, linkboy; anchor: sailor; ship-wheel: captain sailor, ship captain; sextant: navigator, navigator sailor
  beard: sage; read: scholar, scribe; cloak-dagger: spy; measure-tape: surveyor; whip: teamster, drover; cook: cook, innkeeper; apothecary: alchemist, apothecary
  three-friends: ~company, ~party, ~crowd, ~mob; person: ~man, ~woman, ~human, ~specialist`;

export const crew = `
  police-officer-head: guard, police, officer, cop, security; sherlock-holmes: detective, inspector; cyborg-face: hacker; steering-wheel: driver
  police-badge: security chief; riot-shield: response team; cctv-camera: operator; flashlight: watchman; desk: receptionist
  tie: boss, manager, executive; sniffing-dog: dog, guard dog; delivery-drone: drone`;
