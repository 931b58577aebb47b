// Runs the `main` of jq-wasm's binary. The package's own JavaScript is not used: it gives jq the
// host's clock and time zone, trims the output, and has no files.

import { FatalError, LimitError, OWN_PREFIX } from '../../errors.ts';
import { SHELL_LIMITS, WORK_COSTS } from '../../limits.ts';
import type { Process } from '../../process.ts';
import { statusAfter } from '../../signals.ts';
import { fileCalls } from './file-calls.ts';
import { Heap, sizeOfTexts } from './heap.ts';
import type { Journal } from './journal.ts';
import type { Gauges } from './meter.ts';
import { Calendar } from './time-calls.ts';

// The binary's imports and exports have one-letter names, which change with each release. The
// package's `wasmImports` and `assignWasmExports` say what they stand for.
interface Exports extends Gauges {
  readonly F: WebAssembly.Memory;
  /** Runs the C library's constructors. */
  readonly G: () => void;
  /** `main` */
  readonly H: (count: number, table: number) => number;
}

/** An import for which jq has no use of its own. */
export const REFUEL = 'q';

const FUEL_AT_ONCE = 100_000;
/** The build's 1 MiB, less room for a function that calls no other and so moves no pointer. */
const STACK_SIZE = 1024 * 1024 - 4096;

class Exit extends Error {
  readonly status: number;

  constructor(status: number) {
    super();
    this.status = status;
  }
}

function exit(status: number): never {
  throw new Exit(status);
}

function importsFor(process: Process, journal: Journal, heap: Heap): WebAssembly.ModuleImports {
  const files = fileCalls(process, journal, heap);
  const calendar = new Calendar(process, heap);
  const environment = [...process.env].map(([name, value]) => `${name}=${value}`);
  const abort = (): never => exit(statusAfter('ABRT'));
  const succeed = (): number => 0;
  return {
    a(condition: number) {
      process.err(`jq: Assertion \`${heap.text(condition)}' failed.\n`);
      abort();
    },
    b: exit,
    c: files.close,
    d: files.write,
    e: succeed, // fcntl
    f: files.open,
    g: () => journal.now(),
    h: files.read,
    i: succeed, // ioctl
    j(table: number, address: number) {
      heap.setTexts(table, address, environment);
      return 0;
    },
    k(size: number) {
      heap.growTo(size >>> 0);
      return 1;
    },
    l(count: number, size: number) {
      heap.setInts(count, environment.length);
      heap.setInts(size, sizeOfTexts(environment));
      return 0;
    },
    m: files.readlink,
    n: files.getcwd,
    o: abort, // A signal handler, of which jq has none.
    p: exit,
    r: calendar.gmtime,
    s: calendar.localtime,
    t: calendar.mktime,
    u: calendar.timegm,
    v: calendar.tzset,
    w: calendar.strptime,
    x: files.seek,
    y: files.describe,
    z(address: number, length: number) {
      // Random bytes, which only seed jq's hash tables.
      heap.bytes.fill(0, address, address + length);
      return 0;
    },
    A: files.stat,
    B: files.fstatat,
    C: files.stat,
    D: files.fstat,
    E: abort,
  };
}

/** Puts the arguments on the stack, and returns the address of their table. */
function pushArguments(args: readonly string[], heap: Heap, { stackPointer }: Gauges): number {
  const tableSize = 4 * (args.length + 1);
  const size = tableSize + sizeOfTexts(args);
  const limit = SHELL_LIMITS.jqArguments;
  if (size > limit) throw new LimitError('the argument list of jq', limit, 'bytes');
  stackPointer.value -= 16 * Math.ceil(size / 16);
  heap.setTexts(stackPointer.value, stackPointer.value + tableSize, args);
  return stackPointer.value;
}

/** Runs jq from the start, and returns its status. @throws {Blocked} */
export function runOnce(module: WebAssembly.Module, process: Process, journal: Journal): number {
  process.spend(WORK_COSTS.jqStart);
  const heap = new Heap(() => jq.F);
  function refuel(): void {
    const burnt = FUEL_AT_ONCE - jq.fuel.value;
    jq.fuel.value = FUEL_AT_ONCE;
    process.spend(burnt * WORK_COSTS.jqFuel);
  }
  const imports = { a: { ...importsFor(process, journal, heap), [REFUEL]: refuel } };
  const jq = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
  jq.fuel.value = FUEL_AT_ONCE;
  jq.stackFloor.value = jq.stackPointer.value - STACK_SIZE;

  const args = ['jq', '--unbuffered', ...process.args];
  try {
    jq.G();
    return jq.H(args.length, pushArguments(args, heap, jq)) & 0xff;
  } catch (error) {
    if (error instanceof Exit) return error.status & 0xff;
    // The JavaScript engine's own stack may be the first to fill. Firefox has its own name for that.
    const isFull = error instanceof Error && ['RangeError', 'InternalError'].includes(error.name);
    if (!isFull && jq.stackPointer.value >= jq.stackFloor.value) throw error;
    throw new FatalError(`${OWN_PREFIX}a value or a filter is nested too deeply for jq.`, 1);
  } finally {
    refuel();
  }
}
