import { proseField, type DataSchema, type Prose } from "./fields.ts";

export interface ActorSchema extends DataSchema {
  notes: Prose;
}

export class ActorModel<Schema extends ActorSchema = ActorSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  Actor.Implementation
> {
  /** The core icon that older worlds gave a new actor. It still counts as a default picture. */
  static icon = "icons/svg/mystery-man.svg";

  /** A player's character is one person wherever they stand, so their tokens are linked and friendly, and can see. */
  static isPlayerCharacter = false;

  /** False for one that would show its owners a place where no character is, such as a mule left at the gate. */
  static lendsSight = true;

  static override defineSchema(): ActorSchema {
    return { notes: proseField("Models.notes") };
  }

  /** The `@initiative` of the manifest's formula, which Foundry's combat tracker rolls. */
  get initiative(): number {
    return 0;
  }

  protected override async _preCreate(
    ...[data, options, user]: Parameters<foundry.abstract.TypeDataModel<Schema, Actor.Implementation>["_preCreate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { isPlayerCharacter, lendsSight } = this.constructor as typeof ActorModel;
    if (!isPlayerCharacter) return;
    const given = foundry.utils.getProperty(data, "prototypeToken") as Actor.CreateData["prototypeToken"];
    this.parent.updateSource({
      prototypeToken: {
        actorLink: given?.actorLink ?? true,
        disposition: given?.disposition ?? CONST.TOKEN_DISPOSITIONS.FRIENDLY,
        sight: { enabled: given?.sight?.enabled ?? lendsSight },
      },
    });
  }
}
