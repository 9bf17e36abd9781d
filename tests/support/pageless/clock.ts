// A pageless table's time. Every timer, message and reply is a task here, so a run repeats exactly and waits for nothing.
import { setImmediate } from "node:timers/promises";

interface Task {
  due: number;
  /** Whether the table is unsettled until this has run. */
  busy: boolean;
  run(): void;
}

interface Waiter {
  done(): boolean;
  resolve(): void;
  reject(error: Error): void;
}

const MOST_TASKS = 200_000;

export class Clock {
  now = Date.UTC(2025, 0, 1);
  #tasks: Task[] = [];
  #reading: Promise<unknown>[] = [];
  #waiters = new Set<Waiter>();
  #running = false;

  /** Tasks that are due together run in the order given. Returns a function that cancels this one. */
  after(ms: number, run: () => void, { busy = true } = {}): () => void {
    const task = { due: this.now + ms, busy, run };
    this.#tasks.splice(this.#tasks.findLastIndex(({ due }) => due <= task.due) + 1, 0, task);
    return () => void (this.#tasks = this.#tasks.filter((other) => other !== task));
  }

  /** Stops time until real work, such as reading a file, is done. Its result then arrives as a task. */
  hold<T>(work: Promise<T>): Promise<T> {
    this.#reading.push(work.catch(() => {}));
    return new Promise<void>((resolve) => this.after(0, resolve)).then(() => work);
  }

  settle(): Promise<void> {
    return this.#runUntil(() => !this.#tasks.some(({ busy }) => busy));
  }

  wait(ms: number): Promise<void> {
    return this.finish(new Promise((resolve) => this.after(ms, resolve)));
  }

  /** Lets time pass until the promise settles. */
  async finish<T>(promise: Promise<T>): Promise<T> {
    let done = false;
    const end = () => (done = true);
    promise.then(end, end);
    await this.#runUntil(() => done);
    return promise;
  }

  #runUntil(done: () => boolean): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#waiters.add({ done, resolve, reject });
      if (!this.#running) void this.#run();
    });
  }

  async #run(): Promise<void> {
    this.#running = true;
    for (let count = 0; this.#waiters.size > 0; count++) {
      // Every promise that the last task set off runs before the next task.
      await setImmediate();
      if (this.#reading.length > 0) await Promise.all(this.#reading.splice(0));
      else if (this.#release()) count = 0;
      else if (count > MOST_TASKS) this.#fail("The table never settled: its clients keep working.");
      else this.#step();
    }
    this.#running = false;
  }

  #release(): boolean {
    const ready = [...this.#waiters].filter(({ done }) => done());
    for (const waiter of ready) {
      this.#waiters.delete(waiter);
      waiter.resolve();
    }
    return ready.length > 0;
  }

  #step(): void {
    const task = this.#tasks.shift();
    if (!task) return this.#fail("A call can never end. If it waits for a dialog, start it with `void`.");
    this.now = task.due;
    task.run();
  }

  #fail(message: string): void {
    for (const { reject } of this.#waiters) reject(new Error(message));
    this.#waiters.clear();
  }
}
