// What each kind of action leaves behind, as security would log it. A slip is a trace; a fumble is seen as it happens.
import type { Trade } from "./types.ts";

export const TRACES: Record<Trade, Record<"slip" | "fumble", readonly string[]>> = {
  climb: {
    slip: [
      "Boot print on an outside wall, eleven feet up, pointing skyward.",
      "Drainpipe found to be at a new angle.",
      "Grit fell past the window of the guardroom. Grit does not usually do this.",
      "Every pigeon left the roof at once, and would not say why.",
      "A tuft of rope fibre on the parapet, still curling.",
    ],
    fumble: [
      "Twelve feet of guttering arrived in the yard, followed by {who}.",
      "{who} was observed outside an upper window, upside down, revolving slowly.",
      "A leg came through a ceiling tile, felt about, and withdrew. The leg is attributed to {who}.",
      "{who} attempted a gap of nine feet with a jump of about seven.",
    ],
  },
  water: {
    slip: [
      "Wet footprints, leading in. It has not rained since Tuesday.",
      "Weed on a door handle.",
      "A splash was heard, too large for a rat and too apologetic for a duck.",
      "The lower corridor smells of the outflow, in a line.",
    ],
    fumble: [
      "{who} surfaced directly under the lamp, and coughed for some time.",
      "A swimmer was offered the lifebelt by {mate}, and declined it. This was {who}.",
      "{who} came up through the wrong grating, wearing it.",
    ],
  },
  force: {
    slip: [
      "A door that used to open inward now opens both ways.",
      "Fresh splinters, swept into a tidy pile with the side of a foot.",
      "One dull thud. The tea in the guardroom showed rings.",
      "A hinge pin was found at some distance from its career.",
      "Crowbar mark on a frame, touched up with what appears to be boot polish.",
    ],
    fumble: [
      "{who} put a shoulder to a door marked PULL. It was heard on three floors.",
      "A shelf went over, and took the next four with it. {who} was left holding the first bracket.",
      "{who} removed a door, its frame, and a part of the wall that we were still using.",
      "A bang, a silence, and the voice of {who} saying “Nobody heard that.”",
    ],
  },
  sneak: {
    slip: [
      "The floorboard that everyone on the staff steps over was stepped on.",
      "A shadow in the corridor had one more elbow than the coat stand.",
      "A door was seen closing itself, with great care.",
      "Somebody sneezed. {mate} said “Bless you”, and thought about it later.",
      "The potted palm has moved four feet since the last round.",
    ],
    fumble: [
      "{who} backed silently round a corner and into the cleaner’s trolley.",
      "{who} hid behind a curtain that stops at the knee.",
      "A mop bucket descended the whole of the back stairs. {who} was at the top, with one hand out.",
      "{who} stood perfectly still in a dark room, leaning on the light switch.",
    ],
  },
  flight: {
    slip: [
      "Running feet heard. Nobody on our payroll runs.",
      "Two black streaks on the paving, ending at a bollard.",
      "A swing door was found still swinging.",
      "The same vehicle passed the gate three times, less casually each time.",
    ],
    fumble: [
      "{who} took a corner at speed. The corner has been photographed for the insurers.",
      "{who} fled down a dead end, and had to flee back past us.",
      "The barrier is designed to go up. {who} did not wait to see this.",
    ],
  },
  theft: {
    slip: [
      "A clean rectangle has appeared in the dust.",
      "{mate} reports feeling lighter on the left side.",
      "The keys are all on the board, but not in the order that I like.",
      "An item was put back facing the wrong way. It is not the same item.",
      "A drawer that has stuck for years was found to have been eased.",
    ],
    fumble: [
      "A hand was found in the pocket of {mate}. It led to {who}.",
      "{who} lifted a key ring with great delicacy. It was on a chain, and so was its owner.",
      "{who} palmed one small object and dropped some forty others, on tile.",
    ],
  },
  locks: {
    slip: [
      "Bright scratches round a keyhole, in a pattern suggesting a change of plan.",
      "One screw left over. We have not established from what.",
      "A lock has been oiled. Maintenance deny it, convincingly.",
      "A cover plate is back on upside down.",
      "A quarter inch of fine steel was found in a keyway.",
    ],
    fumble: [
      "{who} cut the wire whose only purpose is to tell us that it has been cut.",
      "A spring left a mechanism at speed and rang the fire bell. {who} was holding the rest.",
      "{who} spent some minutes on an unlocked door, and succeeded in locking it.",
      "A set of picks was found in a lock. So, briefly, was the sleeve of {who}.",
    ],
  },
  systems: {
    slip: [
      "The same moth crossed camera four every eleven seconds.",
      "The finance director logged in. The finance director is in traction.",
      "The system log has a gap in it, very neatly hemmed.",
      "All the clocks on the network now agree. They never have before.",
      "A password was entered correctly at the first attempt, which rules out the staff.",
    ],
    fumble: [
      "Every printer in the building produced the same page: a list of commands, some misspelt, by {who}.",
      "{who} meant to loop the cameras, and put their own face on every monitor.",
      "The sprinklers, the lifts and the hold music were started together by {who}.",
      "{who} got a password wrong nine times, and then requested a reset.",
    ],
  },
  prying: {
    slip: [
      "The files have been put back in alphabetical order. That is not our order.",
      "Print of one ear, on a polished door.",
      "Two slats of a blind are bent apart at eye level.",
      "A chair was warm.",
      "A small light was seen wandering about an office, reading things.",
    ],
    fumble: [
      "A door was opened from within, and {who} came in with it, ear first.",
      "{who} opened all four drawers of a filing cabinet, which then did what they do.",
      "{mate} looked through a keyhole and saw the eye of {who}.",
    ],
  },
  talk: {
    slip: [
      "A visitor asked after the wife of {mate}. There is no such person, but it was nicely meant.",
      "The visitors’ book has one name spelt two ways, by its owner.",
      "A contractor was polite, punctual and knew the form. This was felt to be odd.",
      "We have been inspected by a department that closed six years ago.",
      "A pass was shown a little too quickly. It may have been a library card.",
    ],
    fumble: [
      "{who} claimed to be the night supervisor, to the night supervisor.",
      "{who} gave a false name, and then failed to answer to it.",
      "{who} came about the boiler, and on being shown the boiler asked what it was.",
      "{who} tried a story on {mate}, who has asked to hear it again with witnesses.",
    ],
  },
  menace: {
    slip: [
      "A member of staff says that nothing happened, and has said so five times without being asked.",
      "A junior clerk has gone home with a headache, leaving one shoe.",
      "Low voices were heard, and then one very high one.",
    ],
    fumble: [
      "{who} threatened a cleaner of thirty years’ service, and was answered.",
      "{who} told an employee not to scream. The employee had not thought of it until then.",
      "{who} leaned on a desk for emphasis, and on the panic button.",
    ],
  },
  violence: {
    slip: [
      "A uniform cap was found in the corridor, unattended.",
      "{mate} missed a radio check, and now has a lump and no account of it.",
      "Two heel marks, parallel, leading to the stationery cupboard.",
      "A coat button, with some of the coat.",
    ],
    fumble: [
      "{who} swung at a guard and struck the fire alarm.",
      "{who} seized an officer from behind, by the transmit button. We all heard the rest.",
      "{who} went through a glass partition with one of our people. Opinions differ on who led.",
    ],
  },
  other: {
    slip: [
      "A light was on that should have been off. When I returned it was off, which is worse.",
      "One glove, not ours.",
      "A noise was heard, followed by the sound of somebody not making a noise.",
      "The building’s cat was found staring at a cupboard.",
      "A draught, in a corridor with no windows.",
      "A door was wedged with a folded copy of our own security policy.",
      "There is one biscuit fewer in the guardroom tin. I count them.",
      "Chalk mark on a wall, half rubbed out, in the shape of an arrow and then of a second thought.",
    ],
    fumble: [
      "A crash, of the kind that goes on after one thinks it has finished. {who} was at the centre of it.",
      "{who} was seen in full, under a good light, for a count of four.",
      "{who} dropped a bag of tools down the stairwell, and said a word that carried.",
      "{who} was addressed by name, loudly, by a colleague, who was then told to shut up.",
      "{who} left by a door marked THIS DOOR IS ALARMED. It was.",
      "{who} met {mate} face to face. Both said “Sorry” before either thought to act.",
    ],
  },
};
