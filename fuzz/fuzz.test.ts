import { describe, expect, it } from 'vitest';
import { checkWording } from './checks/refusals.ts';
import { complaintAbout } from './harness/report.ts';
import { runTarget } from './harness/run.ts';
import { loadTarget, moduleOf, TARGET_NAMES } from './harness/target.ts';
import { runWatched } from './harness/watchdog.ts';
import { planted } from './testing/planted.ts';

const settings = { seed: Number(process.env.SEED ?? 1), runs: 25 };

// So few inputs may fall mostly on one side. `npm run fuzz` checks the shares.
it.each(TARGET_NAMES)('%s keeps its promises on a slice of the inputs', async (name) => {
  const result = await runTarget(await loadTarget(moduleOf(name)), settings);
  expect(result.fault && complaintAbout(name, settings, result)).toBeUndefined();
  expect(result.counts.accepted + result.counts.refused).toBe(settings.runs);
});

describe('the harness', () => {
  const complaintOf = async (target) =>
    complaintAbout('a', settings, await runTarget(target, settings));

  it('passes a sound parser', async () => {
    expect(await complaintOf(planted('none'))).toBeUndefined();
  });

  it('reports a crash with its seed, the shrunk input and a replay that gives that input', async () => {
    const complaint = await complaintOf(planted('throws'));
    expect(complaint).toMatch(/^a fails with seed \d+\.\nInput: "x"\nReplay: .*\nTypeError/);
    const [, path] = /--path (\S+)/.exec(complaint);
    const { fault } = await runTarget(planted('throws'), { ...settings, path });
    expect(fault.input).toBe('x');
    expect(await runTarget(planted('none'), { ...settings, path })).toEqual({
      counts: { accepted: 1, refused: 0 },
    });
  });

  it('reports a write to a built-in object, and takes it back', async () => {
    expect(await complaintOf(planted('pollutes'))).toMatch(/Input: "x".*gained \[ 'planted' \]/s);
    expect(Object.keys(Object)).toEqual([]);
  });

  it('fails a target whose inputs are all refused', async () => {
    expect(await complaintOf(planted('none', () => 'refused'))).toContain('accepted 0 of 25');
  });

  it('sees a crash that a catch-all has put into words', () => {
    const message = "cannot read a: Cannot read properties of undefined (reading 'b')";
    expect(() => checkWording(message, 'a')).toThrow('it says');
  });

  it('ends a hang, and names the input', async () => {
    const module = new URL('testing/planted.ts', import.meta.url).href;
    const { fault } = await runWatched(module, settings, 0.1);
    expect(fault.cause).toContain('no answer');
    expect(fault).toMatchObject({ input: 'ax', path: '0' });
  });
});
