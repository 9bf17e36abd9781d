import { nameOf } from "../../../table/actors.ts";
import { postCard, type Posted } from "../../../table/cards/post.ts";

interface Harm {
  readonly title: string;
  /** What does it, in the place of an attacker's name. */
  readonly source: string;
  readonly approach?: string;
  /** Already evaluated. Each victim takes its total. */
  readonly roll: Roll;
  readonly victims: readonly Actor.Implementation[];
  readonly id?: string;
}

/** Damage that nobody deals. It is met as any other is, with its wounds, its save and its Undo. */
export function postHarm({ title, source, approach, roll, victims, id }: Harm): Posted {
  const targets = victims.map((victim) => ({ uuid: victim.uuid, name: nameOf(victim) }));
  const system = { name: source, img: victims[0]?.img ?? "", title, approach, formula: roll.formula, targets };
  return postCard({ id, type: "errantAttack", system, rolls: [roll], visibility: "public" });
}
