import type {} from "fvtt-types/configuration";

declare module "fvtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }

  interface SettingConfig {
    [key: `errantry.${string}`]: unknown;
  }

  interface FlagConfig {
    ChatMessage: { errantry: { run: number } };
    Actor: { errantry: { changes: object[] } };
    User: { errantry: { order: string } };
  }

  namespace Hooks {
    interface HookConfig {
      getChatMessageContextOptions: (app: unknown, entries: object[]) => void;
      [hook: `errantry.${string}`]: (...args: unknown[]) => boolean | undefined;
    }
  }
}
