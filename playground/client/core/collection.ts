/** Foundry's Collection: a Map that iterates over its values and has some of Array's methods. */
export class Collection<V> extends (Map as unknown as new <V>(
  entries?: Iterable<readonly [string, V]>,
) => Omit<Map<string, V>, "get" | "forEach" | typeof Symbol.iterator>)<V> {
  [Symbol.iterator](): MapIterator<V> {
    return this.values();
  }

  get contents(): V[] {
    return [...this.values()];
  }

  get(key: string | null | undefined, { strict = false } = {}): V | undefined {
    const value = Map.prototype.get.call(this, key) as V | undefined;
    if (strict && value === undefined) throw new Error(`The key ${String(key)} does not exist in this collection.`);
    return value;
  }

  getName(name: string, { strict = false } = {}): V | undefined {
    const value = this.find((entry) => (entry as { name?: string }).name === name);
    if (strict && value === undefined) throw new Error(`Nothing is named ${name} in this collection.`);
    return value;
  }

  find(condition: (value: V, index: number) => unknown): V | undefined {
    return this.contents.find(condition);
  }

  filter(condition: (value: V, index: number) => unknown): V[] {
    return this.contents.filter(condition);
  }

  some(condition: (value: V, index: number) => unknown): boolean {
    return this.contents.some(condition);
  }

  map<T>(transform: (value: V, index: number) => T): T[] {
    return this.contents.map(transform);
  }

  reduce<T>(reducer: (total: T, value: V, index: number) => T, initial: T): T {
    return this.contents.reduce(reducer, initial);
  }

  forEach(visit: (value: V) => void): void {
    for (const value of this.values()) visit(value);
  }

  toJSON(): V[] {
    return this.contents;
  }
}
