// What the GM may add to an exchange. The book's own result has already happened, so none of these gainsays it.
import { signed, t } from "../../../foundry/i18n.ts";
import type { EffectType } from "../../../table/outcomes/effects.ts";
import { byAmount, lose, next, type HouseSet } from "../../../table/outcomes/house.ts";
import { deplete, pennies } from "../outcomes/shorthand.ts";
import { checkedKindOf, TWIST } from "./exchanges.ts";
import { talkById } from "./talk.ts";

/** It writes nothing: the negotiation reads it from the card. */
export const dispositionEffect: EffectType = {
  type: TWIST,
  game: "errant",
  amount: { min: -10, max: 10 },
  plan: ({ amount }, { card }) =>
    checkedKindOf(card) && talkById(card.about) ? { text: t("Parley.twist", { by: signed(amount) }) } : null,
};

const mood = byAmount(TWIST);

export const twists: HouseSet = {
  exchange: {
    shaky: {
      pity: ["You are so plainly bad at this that they warm to you a little.", mood(1)],
      thread: ["You lose your thread, and they watch you look for it.", next(-1)],
    },
    risky: {
      name: ["You also get their name wrong. It is their rival's.", mood(-1)],
      shown: ["They have seen how badly you want this, and settle back.", next(-2)],
    },
    dire: {
      dead: ["You could not have known how their brother died.", mood(-2)],
      amends: ["They will hear no more until something of yours is on the ground between you.", lose("weapon, gear")],
      listener: ["Somebody was listening, and slips away to tell it."],
    },
    weak: {
      aside: ["One of their own mutters something, and their face closes.", mood(-1)],
      question: ["In return they have one question, and will know if you lie."],
    },
    strong: {
      home: ["It turns out that you both hate the same person.", mood(2)],
      slip: ["They let slip what they really want.", next(2)],
    },
  },
  "exchange giving": {
    shaky: { lunch: ["They do accept your lunch, and eat it in front of you.", deplete("rations")] },
    risky: { angle: ["Nobody is this pleasant for nothing. They start looking for the hook.", mood(-1)] },
    dire: { custom: ["Among their people, that is how one proposes marriage.", mood(-1)] },
    weak: { more: ["They wait for the rest of it, so you add what is in your purse.", pennies(-5), mood(1)] },
    strong: { debt: ["They cannot bear to be outdone, and press a gift on you.", pennies(8)] },
  },
  "exchange taking": {
    shaky: { fee: ["Even that much has a price, payable now.", pennies(-6)] },
    risky: { other: ["They do name someone who might say yes. You will not like who."] },
    dire: { turned: ["Now they have a demand of their own, and it is larger than yours."] },
    weak: { pledge: ["They will hold something of yours until it is settled.", lose("gear")] },
    strong: { invested: ["Having helped you, they now badly want you to succeed.", mood(1)] },
  },
  "exchange convincing": {
    shaky: { sport: ["They have not had such a good argument in years.", mood(1)] },
    risky: { quoted: ["They repeat your exact words, slowly, to be sure of remembering them.", next(-1)] },
    dire: { there: ["They know what really happened. They were there.", mood(-1)] },
    weak: { seed: ["Still, you can see it working in them like a splinter.", next(1)] },
    strong: { zeal: ["By the end they think that it was their idea, and are explaining it to you.", mood(1)] },
  },
};
