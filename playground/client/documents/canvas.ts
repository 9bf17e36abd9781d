/** There is no canvas: only the active scene's tokens, to select and to target. Targets stay on this page. */
import { game } from "../core/game.ts";
import { Hooks } from "../core/hooks.ts";
import { strict, strictInstances } from "../core/strict.ts";
import type { Actor } from "./actor.ts";
import type { Scene, TokenDocument } from "./scene.ts";

const controlled = new Set<Token>();

export class Token {
  document: TokenDocument;

  constructor(document: TokenDocument) {
    this.document = document;
  }

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): Actor | null {
    return this.document.actor;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get controlled(): boolean {
    return controlled.has(this);
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of controlled) if (other !== this) other.release();
    if (this.isOwner && !this.controlled) {
      controlled.add(this);
      Hooks.callAll("controlToken", this, true);
    }
    return this.controlled;
  }

  release(): boolean {
    if (controlled.delete(this)) Hooks.callAll("controlToken", this, false);
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    const { targets } = game.user;
    if (releaseOthers)
      for (const other of targets) if (other !== this) other.setTarget(false, { releaseOthers: false });
    if (targeted === this.isTargeted) return;
    if (targeted) targets.add(this);
    else targets.delete(this);
    Hooks.callAll("targetToken", game.user, this, targeted);
  }
}

strictInstances("Token", Token);

export const canvas = strict("canvas", {
  initialized: true,
  get ready(): boolean {
    return canvas.scene !== null;
  },
  get scene(): Scene | null {
    return game.scenes.find(({ active }) => active) ?? game.scenes.contents[0] ?? null;
  },
  /** The middle of the view, which here never moves. */
  stage: strict("canvas.stage", { pivot: { x: 1000, y: 1000 } }),
  tokens: strict("canvas.tokens", {
    get placeables(): Token[] {
      return canvas.scene?.tokens.map((token) => token.object) ?? [];
    },
    get controlled(): Token[] {
      return [...controlled];
    },
    get: (id: string): Token | undefined => canvas.scene?.tokens.get(id)?.object,
  }),
});
