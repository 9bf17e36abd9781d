// One user's client. It answers to the part of Playwright's `Page` that needs no layout, so the two share helpers.
import { openContext, type Context, type ContextOptions } from "./context.ts";
import { Hands } from "./hands.ts";
import { createLink, type LinkOptions } from "./link.ts";
import { Scope } from "./locator.ts";

export interface SeatOptions extends Pick<LinkOptions, "serve" | "join">, Omit<ContextOptions, "WebSocket"> {
  /** Follows every action. */
  rest(): Promise<void>;
}

export class Seat extends Scope {
  hands: Hands;
  readonly keyboard = { press: (key: string) => this.act(() => this.hands.press(key)) };
  readonly #options: SeatOptions;
  #context: Context | undefined;
  #cut: () => void;
  #closed: Promise<void>;
  #delay = 0;
  #writesLeft = Infinity;

  constructor(options: SeatOptions) {
    super();
    this.#options = options;
  }

  get #open(): Context {
    if (!this.#context) throw new Error("This client has left the table. `table.reload` brings it back.");
    return this.#context;
  }

  override page(): Seat {
    return this;
  }

  override elements() {
    return [this.#open.window.document.documentElement];
  }

  isClosed(): boolean {
    return !this.#context;
  }

  /** Makes each message take this long, each way, in the table's time. */
  setDelay(ms: number): void {
    this.#delay = ms;
  }

  /** The server gets this many more writes, and the client is gone before it hears of the last. */
  dropAfter(writes: number): void {
    if (!(writes >= 1)) throw new Error(`A client can drop after 1 write or more, not ${writes}.`);
    this.#writesLeft = writes;
  }

  /** Does something in this client, and gives its result. If the client goes first, the result is undefined. */
  async act<T>(action: () => T): Promise<Awaited<T>> {
    const { clock, rest } = this.#options;
    try {
      return await clock.finish(Promise.race([action(), this.#closed]));
    } catch (cause) {
      throw cause instanceof Error ? cause : new Error(cause?.message ?? cause, { cause });
    } finally {
      await rest();
    }
  }

  /** As in a browser, the function is sent as text and can use only its argument and the client's globals. */
  evaluate(code, argument?: unknown) {
    return this.act(() => this.#open.evaluate(code, argument));
  }

  wait(ms: number): Promise<void> {
    return this.#options.clock.wait(ms);
  }

  /** For the table, as is `close`. */
  open(): Promise<void> {
    const onWrite = () => void (--this.#writesLeft === 0 && this.close());
    const { WebSocket, cut } = createLink({ ...this.#options, delay: () => this.#delay, onWrite });
    const context = (this.#context = openContext({ ...this.#options, WebSocket }));
    this.hands = new Hands(context.window);
    this.#closed = new Promise((resolve) => {
      this.#cut = () => {
        cut();
        resolve();
        // What the client was in the middle of may still touch its DOM.
        this.#options.clock.after(0, () => void context.close());
      };
    });
    return this.act(() => context.ready);
  }

  close(): void {
    if (this.#context) this.#cut();
    this.#context = undefined;
  }
}
