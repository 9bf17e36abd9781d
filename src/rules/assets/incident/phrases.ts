// The reporting officer's voice. Where a list is by heat, the calmest comes first.

export const OFFICERS = ["M. Oakeshott", "D. Varga", "P. Adeyemi", "R. Tull", "H. Lindqvist", "J. Okonkwo-Pratt"];
export const MATES = ["Officer Pruitt", "Officer Bask", "Officer Noakes", "Officer Dimmock", "Officer Quill"];

export const PHRASES = {
  clean: [
    "I am told that there was an incident at {place}. I have been through the log twice, and it is the best night we have ever had.",
    "I have been asked to account for events at {place}. I should be glad to, if somebody would tell me what they were.",
    "Nothing happened at {place}. I was present throughout, and watched it not happen.",
    "All doors at {place} were locked, all rounds were made, and all was well. I understand that this is now disputed.",
  ],
  cleanObstacle: [
    "“{where}” has been examined and is in perfect order. I am assured that someone got past it.",
    "I have stood in front of “{where}” for an hour, and cannot see how it was done.",
  ],
  cleanEnd: [
    "{mate} suggests ghosts. I have not ruled it out.",
    "I have no recommendations. I would not know where to put them.",
    "I have since counted the spoons, for something to do.",
  ],
  opening: [
    [
      "No alarm was raised at {place} during the shift. The following seemed unconnected at the time.",
      "The shift at {place} was logged as quiet. I have been asked to look at the log again.",
      "It was an ordinary night at {place}, apart from the matters below, each of which had an explanation until they were put in a list.",
    ],
    [
      "Persons with no business at {place} conducted some. The staff were not wholly unaware of it.",
      "I had a feeling about the shift at {place}, and said so to {mate}, who will confirm it.",
      "There were irregularities at {place}. I set them down in order, which is more than they had at the time.",
    ],
    [
      "{place} was entered by intruders, as anyone within two streets can confirm.",
      "I wish to begin by saying that procedure was followed at {place}, often at a run.",
      "This report on {place} is late because the desk on which I write reports is evidence.",
    ],
  ],
  again: [
    "This is not the first time. I refer you to my last report, which I believe is propping a window.",
    "We have been visited before. I recognised the feeling.",
  ],
  whose: [
    "Since attributed to {who}.",
    "We now believe this was {who}.",
    "Enquiries point to {who}.",
    "The name that keeps coming up is {who}.",
    "I have this down to {who}.",
  ],
  whoseAgain: [
    "{who} again.",
    "{who}, once more.",
    "See above, under {who}.",
    "I am getting to know the work of {who}.",
  ],
  nobody: ["No name can be put to this.", "Person or persons unknown.", "Nobody has come forward."],
  many: ["There were {dice} such signs in all.", "On a closer look I found {dice} things wrong."],
  quiet: [
    "{mate} went to look, and reported that it was the pipes.",
    "A round was made. All was found to be in order, from the doorway.",
    "I listened for a full minute. It was decided that old buildings do that.",
    "The matter was put down to the cat.",
    "{mate} shone a torch at it from a distance, and was satisfied.",
  ],
  raised: [
    [
      "Status changed to {state}. I put down my sandwich.",
      "Status now {state}. {mate} was woken.",
      "I moved the board to {state}, in pencil.",
    ],
    [
      "Status raised to {state}. The crossword was abandoned.",
      "We went to {state}. The key to the torch cupboard was sent for.",
      "Status {state}. I said over the radio that this was not a drill, and then said it again with the button pressed.",
    ],
    [
      "Status {state}. I broke the seal on the red binder.",
      "We went to {state}. The director was telephoned at home, and had views.",
      "Status raised to {state}, which until tonight I had seen only on the poster.",
    ],
  ],
  lowered: [
    "Stood down to {state}. This seemed reasonable at the time.",
    "Status lowered to {state}, on assurances that I now wish I had in writing.",
  ],
  response: [
    "From the radio log: “{text}”",
    "{mate}, who writes in the evenings, records it thus: “{text}”",
    "A witness puts it this way: “{text}”",
    "The desk diary has: “{text}”",
  ],
  guards: ["Overtime has been claimed for {guards}.", "That is {guards} more on the wage bill."],
  zero: ["Time ran out. The entry reads: “{text}”", "The clock ran down, exactly as the manual says: “{text}”"],
  stopped: [
    "The next step in the procedure failed to occur. We are asking why.",
    "What was set in motion was stopped, and not by us.",
  ],
  omitted: [
    "A further {count} entries are in the annex. I have put in for another pen.",
    "There are {count} more entries. {mate} has them, in a box.",
  ],
  chief: [
    "Of {total} irregularities, {dice} are the work of {who}, to whom this department is indebted.",
    "{who} accounts for {dice} of the {total} irregularities, and should be easy to recognise.",
  ],
  sole: [
    "Everything that we know, we owe to {who}.",
    "All the evidence leads to {who}. If there were accomplices, they were better at it.",
  ],
  shared: ["The blame divides evenly between {who}. It is rare to see such teamwork."],
  unknown: ["We have no names. We have a strong impression that there was somebody."],
  passed: [
    "The intruders got past {where}. The brochure said that they would not.",
    "Not effective: {where}. I have kept the receipts.",
  ],
  held: ["I am pleased to report that {where} held.", "They did not get past {where}, and I should like that minuted."],
  closing: [
    [
      "At no point was the alarm raised, so in that sense the system was not defeated.",
      "I maintain that each of these things could have been the cat.",
    ],
    [
      "The alarm reached {state}. With one more pair of legs we should have had them.",
      "We got as far as {state}. I believe that we were, at one point, in the next room.",
    ],
    [
      "The alarm reached {state}. I have some leave owing, and mean to take it.",
      "We reached {state}. The equipment performed well, in that all of it went off.",
    ],
  ],
} as const;
