const scripted: number[] = [];

/** Replaces the script of this page's next faces. */
export function nextDice(faces: number[]): void {
  if (!Array.isArray(faces) || !faces.every((face) => Number.isInteger(face) && face > 0)) {
    throw new Error("nextDice takes a list of faces, each a whole number from 1 up.");
  }
  scripted.splice(0, scripted.length, ...faces);
}

export function rollFace(faces: number): number {
  const face = scripted.shift() ?? 1 + Math.floor(Math.random() * faces);
  if (face > faces) throw new Error(`The next scripted face is ${String(face)}, which a d${String(faces)} lacks.`);
  return face;
}
