declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(source: string, target: string): Promise<void>;
}
