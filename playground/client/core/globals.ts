/** Foundry's globals, apart from the interface's. */
import { DataModel } from "../data/data-model.ts";
import { DataModelValidationError, DataModelValidationFailure } from "../data/field.ts";
import * as fields from "../data/fields.ts";
import { ForcedDeletion, ForcedReplacement } from "../data/operators.ts";
import { TypeDataModel } from "../data/type-data-model.ts";
import { Roll } from "../dice/roll.ts";
import { RollTerm, termClasses } from "../dice/terms.ts";
import { canvas, Document, fromUuid, fromUuidSync } from "../documents/index.ts";
import { documentClasses } from "../documents/world.ts";
import { CONFIG, CONST, onlyIn } from "./config.ts";
import { game } from "./game.ts";
import { Hooks } from "./hooks.ts";
import { Localization } from "./i18n.ts";
import { strict } from "./strict.ts";
import * as utils from "./utils.ts";

export const namespaces = {
  abstract: strict("foundry.abstract", { DataModel, Document, TypeDataModel }),
  data: strict("foundry.data", {
    fields: strict("foundry.data.fields", { ...fields }),
    validation: strict("foundry.data.validation", { DataModelValidationError, DataModelValidationFailure }),
    ...onlyIn(14, { operators: strict("foundry.data.operators", { ForcedDeletion, ForcedReplacement }) }),
  }),
  dice: strict("foundry.dice", { Roll, terms: strict("foundry.dice.terms", { RollTerm, ...termClasses }) }),
  documents: strict("foundry.documents", documentClasses),
  helpers: strict("foundry.helpers", { Hooks, Localization }),
  nue: strict("foundry.nue", { Tour: strict("foundry.nue.Tour", { activeTour: null }) }),
  utils: strict("foundry.utils", { ...utils, fromUuid, fromUuidSync }),
  CONST,
};

export const globals = { ...documentClasses, canvas, CONFIG, CONST, fromUuid, fromUuidSync, game, Hooks, Roll };
