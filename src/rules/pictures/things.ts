// What is carried, bought, driven or lived in. `shelves.ts` explains the notation.

export const arms = `
  broadsword: sword, longsword, ~blade, ~weapon; two-handed-sword: claymore, greatsword, zweihander, two handed sword
  gladius: shortsword, short sword; machete: falchion, scimitar, sabre, saber, cutlass; stiletto: rapier, stiletto
  broad-dagger: dagger, dirk, light weapon; bowie-knife: knife; sacrificial-dagger: athame, ritual knife
  rune-sword: magic sword, runeblade, magic weapon; shining-sword: silvered, silver sword; sickle; scythe
  battle-axe: battleaxe, battle axe, greataxe, heavy weapon; hatchet: hatchet, hand axe; wood-axe: axe, ax
  flanged-mace: mace; spiked-mace: morningstar, morning star; flail; warhammer: warhammer, war hammer, maul
  wood-club: club, cudgel, cosh; bo: staff, quarterstaff, pole, ~stick; whip: whip, lash, scourge; trident
  barbed-spear: spear, pike, lance; spears: javelin, harpoon, dart; halberd: halberd, polearm, pole arm, glaive, poleaxe
  spear-hook: boat hook, billhook; pocket-bow: bow, longbow, shortbow; crossbow: crossbow, arbalest; sling; bolas
  quiver: quiver, ammunition, arrow, ~bolt, quarrel; blunderbuss: blunderbuss, musket, arquebus; cannon; ballista; catapult
  unlit-bomb: bomb, grenade; caltrops: caltrop; pitchfork; meat-cleaver: cleaver; fist: fist, punch, unarmed, slam
  hood: cowl, hood; light-helm: coif; visored-helm: helmet, helm, visor; gloves: glove; gauntlet; bracers: bracer
  boots: boot, jackboot; greaves: greave; spiked-shoulder-armor: spaulder; pauldrons: pauldron
  leather-vest: gambeson, quilted coat, jerkin, padded; leather-armor: leather armour, leather armor, ~leather
  scale-mail: scale, scale mail; lamellar: brigandine, lamellar, splint; mail-shirt: mail, chainmail, chain mail, hauberk, mail shirt
  breastplate: plate, breastplate, cuirass, plate mail, plate harness; chest-armor: ~armour, ~armor; horse-head: barding
  round-shield: shield, buckler; templar-shield: large shield, tower shield, kite shield; scabbard: scabbard, sheath`;

export const kit = `
  knapsack: ~gear, ~kit, ~equipment; backpack: backpack, rucksack, ~pack; swap-bag: sack, ~bag; duffel-bag: oilskin sack
  pouch-with-beads: pouch; barrel: barrel, keg, cask; basket; chest: chest, coffer, ~box; wooden-crate: supply, crate, freight, cargo
  candle-holder: candle, candlestick, tallow, lit; old-lantern: lantern, lamp; torch; flint-spark: tinderbox, flint; round-bottom-flask: oil, lantern oil
  air-balloon: balloon; bubbles: air bladder; acid-tube: acid; fire-bottle: alchemist fire; corked-tube: antitoxin, antidote
  wolf-trap: trap, bear trap, snare; sleeping-bag: bedroll; blanket; elderberry: belladonna, nightshade; vine-flower: wolfsbane
  square-bottle: ~bottle, ~flask; vial: ~vial, ~phial; empty-wood-bucket-handle: bucket, pail; wavy-chains: chain; pencil: chalk, stylus, charcoal
  steeltoe-boots: crampon; chisel: chisel, file; fishing-pole: fishing, fishing rod; mountain-climbing: climbing, climbing gear; grapple: grappling hook, grapnel, ~hook
  dripping-honey: glue; cloth-jar: grease, tar, pitch, ~jar; hunting-horn: horn; holy-water; incense: incense, censer; jug: jug, pitcher
  ladder; magnifying-glass: magnifying glass, lens; manacles: manacle, shackle, fetter; marbles: marble; fishing-net: net
  padlock: padlock, lock; key: key; lockpicks: lockpick, burglar, thief tool, thieves tool; poison-bottle: poison, venom
  round-potion: potion, elixir, philtre, tonic; health-potion: healing potion, strong potion; drop: quicksilver, mercury
  rope-coil: rope, cord; yarn: twine, string, thread; soap; foam: sponge; spyglass: spyglass, telescope; whistle; waterskin: waterskin, wineskin
  camping-tent: tent; medieval-pavilion: pavilion, pavilion tent; barracks-tent: grand tent
  anvil; bellows; pulley-hook: tackle, pulley; screw: drill, auger; claw-hammer: hammer; toy-mallet: mallet; nails: nail
  rake: hoe, rake; plow: plough, plow; war-pick: pick, pickaxe, mattock; crowbar: crowbar, pry bar; hand-saw: saw; spade: shovel, spade
  scales: scales, balance; stake-hammer: spike, stake, piton; saddle: saddle, tack, saddlebag, bridle; pincers: tongs, pliers; toolbox: ~tool
  fizzing-flask: alchemist kit; anvil-impact: repair kit; bandage-roll: bandage, healer kit, salve; abacus; ringing-bell: bell, clapper, toll
  book-cover: book, tome, ledger; notebook: blank book, journal, diary; tied-scroll: scroll case; rolling-dices: dice; palette: paint, makeup
  hourglass; quill-ink: ink, quill, pen; lyre: instrument, lyre, harp; banjo: lute, fiddle; flute; drum; treasure-map: map, chart
  mirror-mirror: mirror; papers: paper, parchment, document, deed; smoking-pipe: pipe; poker-hand: card, playing card; curled-leaf: tobacco
  wax-seal: wax, seal; envelope: letter, post, message; compass; sewing-needle: needle; comb; broom; bird-cage: cage; knight-banner: banner, flag
  clothes: clothing, clothes, outfit, ~general; fur-shirt: fur, furs clothing; ample-dress: noble clothing, noble clothes, gown, dress, finery
  poncho: poor clothing, poor clothes, rags; winter-hat: winter clothing, winter clothes, ~winter; cloak: cloak, cape, mantle; robe: robe, vestment
  shirt: shirt, tunic, coat; robin-hood-hat: hat, cap; belt: belt, girdle; carnival-mask: mask; shirt-button: button; tally-mark-5: tally, tally stick
  animal-hide: hide, pelt; crossed-bones: bone; animal-skull: skull; feather; wood-pile: wood, timber, firewood; stone-pile: ~stone, ~rock`;

export const provisions = `
  bacon; beer-stein: beer, ale, mead; wine-bottle: wine; brandy-bottle: brandy, spirits, liquor; bread: bread, loaf; cheese-wedge: cheese
  cellar-barrels: cider; double-fish: cod, fish; cooking-pot: cookpot, pot, cauldron; nest-eggs: egg; round-straw-bale: feed, fodder, hay
  flour; fruit-bowl: fruit, apple; garlic: garlic, onion; wheat: grain, wheat, oat; herbs-bundle: herb; fork-knife-spoon: mess kit, cutlery
  butter: lard, butter; hot-meal: meal, stew; fishbone: horrid meal; roast-chicken: fancy meal, rich meal, feast; meat: meat, ham, ration, food
  salt-shaker: salt; hot-spices: spice, pepper, saffron; powder: sugar, ~powder, ~dust; honey-jar: honey; mushrooms: mushroom; water-flask: ~water`;

export const treasure = `
  two-coins: coin, penny, shilling, guilder, farthing, money; swap-bag: purse; open-treasure-chest: treasure, hoard, loot, ~valuable
  gold-bar: ingot, bullion, ~gold, ~silver; cut-diamond: gem, gemstone, diamond, jewel; emerald: emerald, jade; saphir: sapphire; topaz: topaz, amber
  rupee: ruby, garnet; amethyst: amethyst, opal; oyster-pearl: pearl; crystal-cluster: crystal, quartz; gems: fake jewel
  gem-necklace: jewellery, jewelry, necklace; gem-pendant: amulet, pendant, locket, brooch, talisman; diamond-ring: ring, signet
  torc: torc, bracelet, armband, bangle; drop-earrings: earring; crown: crown, circlet, diadem, tiara; bird-scepter: sceptre, scepter
  jeweled-chalice: chalice, goblet, cup; porcelain-vase: vase, urn, porcelain; stone-bust: statue, statuette, bust, idol, figurine
  mona-lisa: painting, portrait, ~art; rolled-cloth: silk, tapestry, cloth, carpet, rug, velvet; ivory-tusks: ivory; perfume-bottle: perfume
  locked-chest: strongbox, casket; tribal-pendant: trinket, keepsake, charm, curio; medal`;

export const magic = `
  spell-book: grimoire, spellbook, spell book; evil-book: occult book; scroll-unfurled: scroll; crystal-wand: wand, rod; crystal-ball: orb, crystal ball
  wizard-staff: magic staff, wizard staff; holy-grail: relic, reliquary; holy-symbol: holy symbol, covenant, testament; shepherds-crook: crook, crozier
  prayer-beads: rosary, bead; rune-stone: rune; stone-tablet: tablet; voodoo-doll: doll, poppet; glowing-artifact: artefact, artifact`;

export const places = `
  old-wagon: wagon, waggon, caravan, coach, carriage; wheelbarrow: handcart, wheelbarrow; cartwheel: cart, ~vehicle; chariot
  canoe: canoe, rowboat; trireme: galley; drakkar: longship; raft; small-fishing-sailboat: riverboat, boat, barge, ferry; caravel: ship; galleon: warship
  tavern-sign: inn, tavern, alehouse; bed: lodging, bed, poor inn; hut: hovel, hut, shack; house: house, cottage, home; family-house: villa, manor, mansion, estate
  capitol: guildhall, bank, customs house; shop: shop, market; gavel: auction, auction room; warehouse; stable; anvil: forge, smithy; windmill: mill
  stone-tower: tower; greek-temple: temple, shrine; church: cathedral, church, chapel, abbey; castle: stronghold, castle, keep, fort, fortress
  indian-palace: palace; stone-path: road; stone-wall: wall; stone-bridge: bridge; wooden-door: door; medieval-gate: gate, city; village: village, town, hamlet
  dungeon-gate: dungeon, prison; cave-entrance: cave, cavern, lair; crypt-entrance: crypt, tomb, barrow; castle-ruins: ruin; gold-mine: mine
  forest: forest, woods, woodland; swamp: swamp, marsh, fen, bog; mountains: mountain, peak; hills: hill, moor, downs; desert: desert, waste
  river; sea-cliff: coast, sea; island; field: farm, farmland, plain; wooden-pier: harbour, harbor, dock, port; bookshelf: library, archive; treasure-map: ~region`;

export const heist = `
  lockpicks: pick, lockpick; running-shoe: shoe; key-card: keycard, key card, badge; grapple: grapple; cctv-camera: camera, camera looper; laptop: deck, laptop, computer
  lab-coat: uniform; ticket: invitation, ticket; time-dynamite: shaped charge, explosive, dynamite; smoke-bomb: smoke pellet, smoke bomb
  periscope: scope; first-aid-kit: trauma kit, medkit, first aid kit; kevlar-vest: vest; pistol-gun: pistol, gun, handgun; winchester-rifle: rifle, shotgun
  smartphone: phone; walkie-talkie: radio, earpiece; delivery-drone: drone; flashlight; binoculars; briefcase; passport: passport, id
  bolt-cutter: cutter, bolt cutter; steampunk-goggles: goggles; usb-key: drive; city-car: car, van; strongbox: safe, vault; syringe: syringe, sedative
  checklist: clipboard; radar-sweep: scanner; fountain-pen: ink; magnifying-glass: loupe; pencil-ruler: blueprint; money-stack: cash; bow-tie: evening wear
  aerial-signal: jammer; stethoscope
  spiked-fence: fence; gate; door: door, service door; laser-warning: beam, laser; weight-scale: pressure floor; server-rack: server; window: skylight, window
  computer-fan: duct, air duct; elevator: lift, lift shaft, elevator; desk: desk, front desk; metal-detector: checkpoint; files: archive, ledger room
  glass-celebration: reception party; police-car: getaway; boot-prints: patrol; coffee-cup: late worker
  modern-city: office, headquarters; capitol: museum, embassy, gallery; factory: factory, laboratory, lab; slot-machine: casino`;
