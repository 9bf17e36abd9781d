import type {} from "fvtt-types/configuration";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }

  interface SettingConfig {
    [key: `errantry.${string}`]: boolean | number | string | object | foundry.abstract.DataModel.Any;
  }

  namespace Hooks {
    interface HookConfig {
      getChatMessageContextOptions: (app: unknown, entries: object[]) => void;
      diceSoNiceRollComplete: (messageId: string) => void;
      diceSoNiceMessageProcessed: (messageId: string, result: { willTrigger3DRoll: boolean }) => void;
    }
  }
}
