// WebAssembly cannot be interrupted, so we add code that counts its work. A count, unlike a timer,
// stops a program at the same point on every machine.

import { WasmReader } from './wasm-reader.ts';

/** The globals that a metered module exports. */
export interface Gauges {
  /** Drops by one for each call, each turn of a loop and each 64 bytes copied or filled. */
  readonly fuel: WebAssembly.Global<'i32'>;
  /** The C stack lies above the program's data. It traps when it would grow below this address. */
  readonly stackFloor: WebAssembly.Global<'i32'>;
  readonly stackPointer: WebAssembly.Global<'i32'>;
}

type Bytes = readonly number[] | Uint8Array;

const HEADER_LENGTH = 8;
const SECTION = { imports: 2, globals: 6, exports: 7, code: 10 };
const GLOBAL = { stackPointer: 0, fuel: 1, stackFloor: 2, length: 3 };
const [UNREACHABLE, LOOP, IF, END, CALL, GET, SET] = [0x00, 0x03, 0x04, 0x0b, 0x10, 0x23, 0x24];
const [CONSTANT, IS_LESS, SUBTRACT, SHIFT_RIGHT] = [0x41, 0x48, 0x6b, 0x76];
const [MEMORY_COPY, MEMORY_FILL] = [0xfc0a, 0xfc0b];
const [NO_RESULT, I32, MUTABLE, GLOBAL_EXPORT] = [0x40, 0x7f, 1, 3];

/** Before a copy or a fill, whose length is on top of the stack. */
const CHARGE_FOR_LENGTH = [
  [SET, GLOBAL.length],
  [GET, GLOBAL.fuel, GET, GLOBAL.length, CONSTANT, 6, SHIFT_RIGHT, SUBTRACT, SET, GLOBAL.fuel],
  [GET, GLOBAL.length],
].flat();

const CHECK_STACK = [
  [GET, GLOBAL.stackPointer, GET, GLOBAL.stackFloor, IS_LESS],
  [IF, NO_RESULT, UNREACHABLE, END],
].flat();

function encoded(number: number): number[] {
  return number < 0x80 ? [number] : [(number & 0x7f) | 0x80, ...encoded(number >>> 7)];
}

function joined(parts: readonly Bytes[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  let position = 0;
  for (const part of parts) {
    bytes.set(part, position);
    position += part.length;
  }
  return bytes;
}

function sized(bytes: Bytes): Uint8Array {
  return joined([encoded(bytes.length), bytes]);
}

function withEntries(section: WasmReader, entries: readonly Bytes[]): Uint8Array {
  const count = section.number() + entries.length;
  return joined([encoded(count), section.rest(), ...entries]);
}

function globalExport(name: keyof Gauges): Bytes {
  return [...sized(new TextEncoder().encode(name)), GLOBAL_EXPORT, GLOBAL[name]];
}

/** Code that burns one unit of fuel, and calls the import when there is none left. */
function tickFor(imports: WasmReader, refuel: string): Bytes {
  const names = Array.from({ length: imports.number() }, () => {
    imports.sized();
    const name = String.fromCharCode(...imports.sized());
    imports.byte();
    imports.number();
    return name;
  });
  return [
    [GET, GLOBAL.fuel, CONSTANT, 1, SUBTRACT, SET, GLOBAL.fuel],
    [GET, GLOBAL.fuel, CONSTANT, 0, IS_LESS],
    [IF, NO_RESULT, CALL, ...encoded(names.indexOf(refuel)), END],
  ].flat();
}

function meterFunction(body: WasmReader, tick: Bytes): Uint8Array {
  const parts: Bytes[] = [];
  let copied = 0;
  function insert(code: Bytes, position = body.position): void {
    parts.push(body.bytes.subarray(copied, position), code);
    copied = position;
  }

  for (let groupsOfLocals = body.number(); groupsOfLocals > 0; groupsOfLocals--) {
    body.number();
    body.byte();
  }
  insert(tick);
  while (!body.atEnd) {
    const start = body.position;
    const opcode = body.instruction();
    if (opcode === LOOP) insert(tick);
    else if (opcode === MEMORY_COPY || opcode === MEMORY_FILL) insert(CHARGE_FOR_LENGTH, start);
    else if (opcode === SET) insert(CHECK_STACK);
  }
  return sized(joined([...parts, body.bytes.subarray(copied)]));
}

/**
 * @param binary A C program that imports only functions, and whose one global is its stack pointer.
 * @param refuel An import with no parameters and no result, which is called when `fuel` is below 0.
 */
export function metered(binary: Uint8Array, refuel: string): Uint8Array<ArrayBuffer> {
  let tick: Bytes = [];
  function rewritten(id: number, section: WasmReader): Uint8Array {
    if (id === SECTION.imports) tick = tickFor(section, refuel);
    if (id === SECTION.globals) {
      const zero = [I32, MUTABLE, CONSTANT, 0, END];
      return withEntries(section, [zero, zero, zero]);
    }
    if (id === SECTION.exports) {
      const names = ['fuel', 'stackFloor', 'stackPointer'] as const;
      return withEntries(section, names.map(globalExport));
    }
    if (id !== SECTION.code) return section.bytes;
    const bodies = Array.from({ length: section.number() }, () => new WasmReader(section.sized()));
    return joined([encoded(bodies.length), ...bodies.map((body) => meterFunction(body, tick))]);
  }

  const module = new WasmReader(binary.subarray(HEADER_LENGTH));
  const parts: Bytes[] = [binary.subarray(0, HEADER_LENGTH)];
  while (!module.atEnd) {
    const id = module.byte();
    parts.push([id], sized(rewritten(id, new WasmReader(module.sized()))));
  }
  return joined(parts);
}
