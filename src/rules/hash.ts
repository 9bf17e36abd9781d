/** FNV-1a, as sixteen hexadecimal digits. Every client gets the same, and they fill a document's id. */
export function hashOf(text: string): string {
  const step = (hash: bigint, byte: string): bigint =>
    BigInt.asUintN(64, (hash ^ BigInt(byte.charCodeAt(0))) * 0x100000001b3n);
  return text.split("").reduce(step, 0xcbf29ce484222325n).toString(16).padStart(16, "0");
}
