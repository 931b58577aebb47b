// What recordings of sed, awk and jq cannot show: streaming, limits, refusals and determinism.

import { describe, expect, it } from 'vitest';
import { Shell } from '../../shell/shell.ts';

const run = (line) => new Shell().run(line);
const zeros = (count) => `awk 'BEGIN {printf "%0${count}d", 0}'`;

describe('streaming', () => {
  it.each([
    ['yes | sed 3q', 'y\ny\ny\n'],
    ["yes | awk 'NR == 2 {print NR; exit}'", '2\n'],
    ["yes 1 | jq -n 'first(inputs)'", '1\n'],
    ['yes 1 | jq . | head -1', '1\n'],
    ["jq -n 'repeat(1)' | head -1", '1\n'],
    ["awk 'BEGIN {while (1) print 1}' | head -1", '1\n'],
    ["echo a | sed ':a;p;ba' | head -1", 'a\n'],
  ])('%s ends', async (line, stdout) => {
    expect(await run(line)).toMatchObject({ stdout, stderr: '' });
  });

  it.each([
    ["sed 's/^/>/'", '>1\n', '>2\n'],
    ["awk '{print sum += $1}'", '1\n', '3\n'],
    ["jq -n 'foreach inputs as $n (0; . + $n)'", '1\n', '3\n'],
    ['jq -j .', '1', '2'],
  ])('%s prints each line as it comes', async (filter, first, second) => {
    const shell = new Shell();
    const line = `while true; do echo $((++n)); sleep 10; done | ${filter}`;
    expect((await shell.run(line, { isAttended: true })).stdout).toBe(first);
    expect((await shell.send({ type: 'pass', seconds: 10 })).stdout).toBe(second);
  });

  it('jq prints nothing twice, and keeps the times that it read, when it has to wait', async () => {
    const input = `echo '"a"'; sleep 5; printf '"é'; sleep 5; echo '"'`;
    const filter = '[inputs | debug | now] | .[1] - .[0] | round';
    expect(await run(`{ ${input}; } | jq -n '${filter}'`)).toMatchObject({
      stdout: '10\n',
      stderr: '["DEBUG:","a"]\n["DEBUG:","é"]\n',
    });
  });

  it('jq loses nothing when its output fills the pipe', async () => {
    const check = "awk '$1 != NR - 1 {wrong++} END {print NR, wrong + 0}'";
    expect((await run(`jq -n 'range(30000)' | ${check}`)).stdout).toBe('30000 0\n');
  });

  it('a command that awk prints to ends when awk is killed', async () => {
    const line = `sleep 9 | timeout 1 awk 'BEGIN {print "a" | "sort"} 1' | cat; echo done`;
    expect((await run(line)).stdout).toMatch(/done\n$/);
  });
});

it.each([
  ["awk 'BEGIN {while (1);}'", 'the work of this command'],
  ["awk 'function f() {f()} BEGIN {f()}'", 'the recursion in awk'],
  [`awk 'BEGIN {print ${'('.repeat(200)}1${')'.repeat(200)}}'`, 'the nesting of the program'],
  ["awk 'BEGIN {while (1) a[i++]}'", 'an array in awk'],
  ["awk 'BEGIN {$1e9 = 1}'", 'a record in awk'],
  ["awk 'BEGIN {s = 1; while (1) s = s s}'", 'a string'],
  [zeros(1e9), 'the width of a field'],
  [`awk 'BEGIN {printf "%.9999f", 1}'`, 'the precision of a number'],
  ["echo | sed ':a;ba'", 'the work of this command'],
  ["echo a | sed ':a;G;H;ba'", 'a line'],
  [`${zeros(50_000)} | sed -E 's/0*1|0/x/g'`, 'the work of this command'],
  ["jq -n 'last(repeat(1))'", 'the work of this command'],
  [`jq -n '("a" * 1e7) as $text | last(repeat($text + "b"))'`, 'the work of this command'],
  ["jq -n '[range(1e9)]'", 'the memory of jq'],
  ["jq -n 'def f: 1 + f; f'", 'the memory of jq'],
  [`jq -n --arg a "$(${zeros(600_000)})" 1`, 'the argument list of jq'],
])('%s meets a limit', { timeout: 60_000 }, async (line, what) => {
  const { stdout, stderr, exit } = await run(`${line}; echo after`);
  expect(stderr).toContain(`matchbook: ${what} is over the limit of `);
  expect({ stdout, exit }).toEqual({ stdout: '', exit: 1 });
});

it('jq stops before its stack overwrites its data', async () => {
  const { stderr } = await run("jq -n 'reduce range(9000) as $i (0; [.]) | tojson'");
  expect(stderr).toBe('matchbook: a value or a filter is nested too deeply for jq.\n');
});

it('a pattern that would backtrack for ever gets its answer', async () => {
  const filters = "sed -E 's/(0*)*1/x/' | awk '{print /(0+)+1/, length}'";
  expect((await run(`${zeros(5000)} | ${filters}`)).stdout).toBe('0 5000\n');
});

it.each([
  "sed 's/\\(a\\)\\1/b/'",
  "sed 's/a/date/e'",
  "sed 's/\\<.//'",
  "sed 's/a\\{2000\\}//'",
  "sed 's/\\xff//'",
  "echo é | sed 's/\\b/-/'",
  'awk -v IGNORECASE=1 /a/',
  "awk '{print strftime()}'",
  "awk '{a[1][2] = 3}'",
  `jq -n '"1" | strptime("%U")'`,
  "TZ=Asia/Tokyo jq -n '0 | localtime'",
])('%s is refused', async (line) => {
  expect(await run(line)).toMatchObject({
    stderr: expect.stringContaining('is not modelled'),
    exit: 2,
  });
});

it('the clock, the environment and the files are those of the process', async () => {
  const times = await run("date +%s; awk 'BEGIN {print systime()}'; jq -n 'now | floor'");
  const [date, ...others] = times.stdout.trim().split('\n');
  expect(others).toEqual([date, date]);
  expect((await run('env -i A=1 jq -cn env')).stdout).toBe('{"A":"1"}\n');
  expect((await run("env -i A=1 awk 'BEGIN {for (k in ENVIRON) print k}'")).stdout).toBe('A\n');
  expect((await run(`jq -R . ${import.meta.filename}`)).stderr).toContain('No such file');
});

it('rand gives the same numbers in every replay', async () => {
  const line = "awk 'BEGIN {srand(); print rand(); print rand()}'";
  const { stdout } = await run(line);
  expect(new Set(stdout.trim().split('\n')).size).toBe(2);
  expect((await run(line)).stdout).toBe(stdout);
});
