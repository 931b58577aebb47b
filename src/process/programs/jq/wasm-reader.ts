// Reads just enough of WebAssembly's binary format to step from one instruction to the next.

const MORE = 0x80;
const PREFIX = 0xfc;
const [BRANCH_TABLE, F32_CONST, F64_CONST] = [0x0e, 0x43, 0x44];

/** Ranges of opcodes, with how many variable-length numbers follow each. */
const OPERAND_RANGES = [
  [0x00, 0x01, 0], // unreachable, nop
  [0x02, 0x04, 1], // block, loop, if
  [0x05, 0x05, 0], // else
  [0x0b, 0x0b, 0], // end
  [0x0c, 0x0d, 1], // br, br_if
  [0x0f, 0x0f, 0], // return
  [0x10, 0x10, 1], // call
  [0x11, 0x11, 2], // call_indirect
  [0x1a, 0x1b, 0], // drop, select
  [0x20, 0x24, 1], // locals and globals
  [0x28, 0x3e, 2], // loads and stores
  [0x3f, 0x42, 1], // the memory's size, integer constants
  [0x45, 0xc4, 0], // arithmetic
] as const;

const OPERAND_COUNTS = Array.from(
  { length: 256 },
  (_, opcode) => OPERAND_RANGES.find(([first, last]) => opcode >= first && opcode <= last)?.[2],
);

/** After the prefix: eight conversions, memory.init, data.drop, memory.copy and memory.fill. */
const PREFIXED_OPERAND_COUNTS = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1];

export class WasmReader {
  readonly bytes: Uint8Array;
  position = 0;

  constructor(bytes: Uint8Array) {
    this.bytes = bytes;
  }

  get atEnd(): boolean {
    return this.position >= this.bytes.length;
  }

  byte(): number {
    return this.bytes[this.position++] ?? 0;
  }

  /** An unsigned LEB128 number. */
  number(): number {
    let value = 0;
    for (let scale = 1; ; scale *= MORE) {
      const byte = this.byte();
      value += (byte % MORE) * scale;
      if (byte < MORE) return value;
    }
  }

  /** Bytes that follow their own length. */
  sized(): Uint8Array {
    const length = this.number();
    this.position += length;
    return this.bytes.subarray(this.position - length, this.position);
  }

  rest(): Uint8Array {
    return this.bytes.subarray(this.position);
  }

  /** Steps over an instruction. A prefixed opcode comes back as two bytes, such as 0xfc0a. */
  instruction(): number {
    let opcode = this.byte();
    let count: number | undefined = OPERAND_COUNTS[opcode];
    if (opcode === F32_CONST || opcode === F64_CONST) {
      this.position += opcode === F32_CONST ? 4 : 8;
      return opcode;
    }
    if (opcode === BRANCH_TABLE) count = this.number() + 1;
    if (opcode === PREFIX) {
      const second = this.number();
      opcode = (PREFIX << 8) | second;
      count = PREFIXED_OPERAND_COUNTS[second];
    }
    if (count === undefined) throw new Error(`unknown WebAssembly opcode ${opcode.toString(16)}`);
    while (count-- > 0) this.number();
    return opcode;
  }
}
