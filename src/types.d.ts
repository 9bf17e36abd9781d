// Tells Foundry's types what the system stores, and which hooks it calls.
import type { HandoutCard } from "./features/adventures/handout.ts";
import type { AdventureFlags } from "./features/adventures/import.ts";
import type { WelcomeCard } from "./features/welcome/card.ts";
import type { GreetingCard } from "./features/welcome/greeting.ts";
import type { AlarmCard } from "./games/assets/alarm/card.ts";
import type { ResponseCard } from "./games/assets/alarm/response-card.ts";
import type { AssetsGearModel } from "./games/assets/models/gear.ts";
import type { LocationModel } from "./games/assets/models/location.ts";
import type { AssetsAbilityModel } from "./games/assets/models/narrative.ts";
import type { ObstacleModel } from "./games/assets/models/obstacle.ts";
import type { OppositionModel } from "./games/assets/models/opposition.ts";
import type { ExtendedTest, SealedEntry } from "./games/assets/models/run.ts";
import type { RunnerModel } from "./games/assets/models/runner.ts";
import type { AssetsSkillModel } from "./games/assets/models/skill.ts";
import type { TrackerModel } from "./games/assets/models/tracker.ts";
import type { ObstacleCard } from "./games/assets/obstacles/card.ts";
import type { PoolCard } from "./games/assets/rolls/card.ts";
import type { BeneficenceCard } from "./games/errant/archetypes/beneficence-card.ts";
import type { CastingCard } from "./games/errant/archetypes/casting.ts";
import type { WagerCard } from "./games/errant/archetypes/wager-card.ts";
import type { ChaseCard } from "./games/errant/chases/card.ts";
import type { AttackCard } from "./games/errant/combat/attack-card.ts";
import type { DefenceCard } from "./games/errant/combat/defence-card.ts";
import type { CombatantFlags, CombatFlags } from "./games/errant/combat/flags.ts";
import type { MovementCard } from "./games/errant/combat/movement-card.ts";
import type { EventCard } from "./games/errant/company/event-card.ts";
import type { RolledScores } from "./games/errant/creation/dice.ts";
import type { Faces, ScoresCard } from "./games/errant/creation/scores-card.ts";
import type { NegotiationCard } from "./games/errant/negotiation/card.ts";
import type { ExchangeCard } from "./games/errant/negotiation/exchanges.ts";
import type { UndertakingCard } from "./games/errant/downtime/undertaking-card.ts";
import type { ProjectModel } from "./games/errant/models/project.ts";
import type { LockCard, LockMove } from "./games/errant/locks/card.ts";
import type { EncounterCard } from "./games/errant/encounters/encounter-card.ts";
import type { SignCard } from "./games/errant/encounters/sign-card.ts";
import type { ErrantAbilityModel } from "./games/errant/models/ability.ts";
import type { Post } from "./games/errant/models/company.ts";
import type { ContractModel } from "./games/errant/models/contract.ts";
import type { ErrantModel } from "./games/errant/models/errant.ts";
import type { ErrantGearModel } from "./games/errant/models/gear.ts";
import type { MountModel } from "./games/errant/models/mount.ts";
import type { HoardModel } from "./games/errant/models/hoard.ts";
import type { NpcAttackModel } from "./games/errant/models/npc-attack.ts";
import type { NpcModel } from "./games/errant/models/npc.ts";
import type { CovenantModel } from "./games/errant/models/covenant.ts";
import type { FeatModel, ProficiencyModel, RelicModel, SorceryModel } from "./games/errant/models/powers.ts";
import type { StashModel } from "./games/errant/models/stash.ts";
import type { RetainerModel } from "./games/errant/models/retainer.ts";
import type { WoundModel } from "./games/errant/models/wound.ts";
import type { HireCard } from "./games/errant/retainers/hire-card.ts";
import type { AidCard } from "./games/errant/rolls/aid-card.ts";
import type { ErrantCheckCard } from "./games/errant/rolls/card.ts";
import type { OpposedCard } from "./games/errant/rolls/opposed-card.ts";
import type { HoardCard } from "./games/errant/treasure/hoard-card.ts";
import type { FallCard } from "./games/falchion/falls/card.ts";
import type { Falls } from "./games/falchion/falls/fall.ts";
import type { FalchionArmourModel } from "./games/falchion/models/armour.ts";
import type { FalchionAttackModel } from "./games/falchion/models/attack.ts";
import type { CreatureModel } from "./games/falchion/models/creature.ts";
import type { DrifterModel } from "./games/falchion/models/drifter.ts";
import type { FalchionGearModel } from "./games/falchion/models/gear.ts";
import type { FalchionSkillModel } from "./games/falchion/models/skill.ts";
import type { FalchionHexciteModel, FalchionSorceryModel } from "./games/falchion/models/sorcery.ts";
import type { FalchionWeaponModel } from "./games/falchion/models/weapon.ts";
import type { FalchionCheckCard } from "./games/falchion/rolls/card.ts";
import type { Alarm } from "./rules/assets/alarm.ts";
import type { Marks } from "./rules/errant/book/merge.ts";
import type { Extent } from "./rules/errant/book/types.ts";
import type { Card } from "./table/cards/card.ts";
import type { ReportCard } from "./table/cards/report-card.ts";
import type { CardView } from "./table/cards/view.ts";
import type { OldLine } from "./table/changes/old-lines.ts";
import type { Change } from "./table/changes/record.ts";
import type { Piece } from "./table/creation/given.ts";
import type { Desk } from "./table/gm-desk.ts";
import type { RequestCard } from "./table/requests/request-card.ts";
import type { TradeCard } from "./table/requests/trade-card.ts";
import type { Sheet, SheetContext } from "./table/sheets/context.ts";

import type {} from "fvtt-types/configuration";

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    Actor: {
      runner: typeof RunnerModel;
      location: typeof LocationModel;
      opposition: typeof OppositionModel;
      errantHoard: typeof HoardModel;
      errant: typeof ErrantModel;
      errantCompany: typeof StashModel;
      npc: typeof NpcModel;
      errantRetainer: typeof RetainerModel;
      errantMount: typeof MountModel;
      drifter: typeof DrifterModel;
      creature: typeof CreatureModel;
    };
    Item: {
      assetsSkill: typeof AssetsSkillModel;
      assetsGear: typeof AssetsGearModel;
      assetsAbility: typeof AssetsAbilityModel;
      assetsTracker: typeof TrackerModel;
      assetsObstacle: typeof ObstacleModel;
      errantGear: typeof ErrantGearModel;
      errantAbility: typeof ErrantAbilityModel;
      npcAttack: typeof NpcAttackModel;
      errantWound: typeof WoundModel;
      errantProject: typeof ProjectModel;
      errantContract: typeof ContractModel;
      errantFeat: typeof FeatModel;
      errantProficiency: typeof ProficiencyModel;
      errantSorcery: typeof SorceryModel;
      errantCovenant: typeof CovenantModel;
      errantRelic: typeof RelicModel;
      falchionSkill: typeof FalchionSkillModel;
      falchionWeapon: typeof FalchionWeaponModel;
      falchionArmour: typeof FalchionArmourModel;
      falchionGear: typeof FalchionGearModel;
      falchionAttack: typeof FalchionAttackModel;
      falchionSorcery: typeof FalchionSorceryModel;
      falchionHexcite: typeof FalchionHexciteModel;
    };
    ChatMessage: {
      report: typeof ReportCard;
      request: typeof RequestCard;
      trade: typeof TradeCard;
      welcome: typeof WelcomeCard;
      greeting: typeof GreetingCard;
      handout: typeof HandoutCard;
      alarmRoll: typeof AlarmCard;
      alarmResponse: typeof ResponseCard;
      assetsTest: typeof PoolCard;
      assetsObstacle: typeof ObstacleCard;
      errantCasting: typeof CastingCard;
      errantWager: typeof WagerCard;
      errantBeneficence: typeof BeneficenceCard;
      errantAttack: typeof AttackCard;
      errantDefence: typeof DefenceCard;
      errantHoard: typeof HoardCard;
      errantChase: typeof ChaseCard;
      errantLock: typeof LockCard;
      errantEncounter: typeof EncounterCard;
      errantNegotiation: typeof NegotiationCard;
      errantExchange: typeof ExchangeCard;
      errantSign: typeof SignCard;
      errantMovement: typeof MovementCard;
      errantUndertaking: typeof UndertakingCard;
      errantEvent: typeof EventCard;
      errantHire: typeof HireCard;
      errantScores: typeof ScoresCard;
      errantCheck: typeof ErrantCheckCard;
      errantOpposed: typeof OpposedCard;
      errantAid: typeof AidCard;
      falchionCheck: typeof FalchionCheckCard;
      falchionFall: typeof FallCard;
    };
  }

  interface FlagConfig {
    Actor: {
      errantry: {
        record: Record<string, Change>;
        reflects: Record<string, string>;
        forgotten: number;
        lockMove: LockMove;
        arrived: Record<string, boolean>;
        servesAs: string;
        pitch: string;
        handedTo: string;
        blankName: string;
        hiredOn: string;
        ownedWith: string;
        ownedBefore: Actor.Source["ownership"];
        post: Partial<Post>;
        dyingSince: { combat: string; round: number };
        falls: Falls;
        scores: Faces;
        rolled: Record<string, RolledScores>;
        book: Marks;
      };
    };
    Item: { errantry: { book: Marks; reflects: Record<string, string>; startedWith: string; startedAs: Piece } };
    Adventure: { errantry: AdventureFlags };
    JournalEntry: { errantry: { book: Marks; extent: Extent; game: string } };
    JournalEntryPage: { errantry: { book: Marks; written: string } };
    RollTable: { errantry: { book: Marks } };
    TableResult: { errantry: { book: Marks } };
    ActiveEffect: { errantry: { optional: boolean; once: boolean; lastRound: number; fallen: boolean } };
    ChatMessage: {
      errantry: {
        lines: Record<string, OldLine>;
        run: number;
        countdowns: string[];
        interrupts: string;
        entry: SealedEntry | null;
        test: ExtendedTest;
      };
    };
    Combat: { errantry: CombatFlags };
    Combatant: { errantry: CombatantFlags };
    Token: { errantry: { unlit: object | null; flame: number; fight: string } };
    User: {
      errantry: {
        scores: Faces;
        desk: Partial<Desk>;
        kept: Record<string, string>;
        scratch: object;
        greeted: Record<string, boolean>;
        importsBook: boolean;
      };
    };
  }

  namespace Hooks {
    interface HookConfig {
      "errantry.preRoll": (actor: Actor.Implementation, options: Record<string, unknown>) => boolean | undefined;
      "errantry.roll": (message: ChatMessage.Implementation, actor: Actor.Implementation) => void;
      "errantry.prepareCard": (card: Card, view: CardView) => void;
      "errantry.renderCard": (message: ChatMessage.Implementation, html: HTMLElement) => void;
      "errantry.prepareSheet": (sheet: Pick<Sheet, "document">, context: SheetContext) => void;
      "errantry.outcome": (message: ChatMessage.Implementation, outcome: { id: string; label: string }) => void;
      "errantry.undo": (message: ChatMessage.Implementation, actor: Actor.Implementation) => void;
      "errantry.preAlarmChange": (next: Alarm, now: Alarm) => boolean | undefined;
      "errantry.alarmChange": (now: Alarm, was: Alarm) => void;
      "errantry.turn": (message: ChatMessage.Implementation) => void;
    }
  }
}
