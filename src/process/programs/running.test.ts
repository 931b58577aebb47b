// What a recording cannot show: streaming, simulated time, the terminal, refusals and limits.

import { describe, expect, it } from 'vitest';
import { Shell } from '../../shell/shell.ts';
import { CLEAR_SCREEN, CLEAR_SCROLLBACK } from '../terminal.ts';
import { STANDARD_PROGRAMS } from './table.ts';

const run = (line, options?) => new Shell({ files: { a: 'é\n', 'd/e': '' } }).run(line, options);
const pass = (shell, seconds) => shell.send({ type: 'pass', seconds });

async function attended(line) {
  const shell = new Shell();
  return { shell, first: await shell.run(line, { isAttended: true }) };
}

it.each(Object.keys(STANDARD_PROGRAMS).filter((name) => !['sed', 'awk', 'jq'].includes(name)))(
  '%s answers --help, and refuses an option that it lacks',
  async (name) => {
    const help = await run(`${name} --help`);
    expect(help).toMatchObject({ stderr: '', exit: 0 });
    expect(help.stdout).toMatch(new RegExp(`^Usage: ${name}\\b`));
    // To expr, any word is a value.
    if (name === 'expr') return;
    expect((await run(`${name} --version`)).stderr).toContain(`${name} --version is not modelled`);
  },
);

describe('streaming', () => {
  it.each([
    ['cat', 'ab\n'],
    ['cat -n', '     1\tab\n'],
    ['grep -A1 b', 'ab\n'],
    ['cut -c2', 'b\n'],
    ['tr a x', 'xb\n'],
    ['tee copy', 'ab\n'],
    ['uniq', 'ab\n'],
    ['head -2', 'ab\n'],
    ['tail -n +1', 'ab\n'],
    ['xargs -n1 echo got', 'got ab\n'],
    ['xargs -I{} echo {}!', 'ab!\n'],
    ['paste -', 'ab\n'],
    ['rev', 'ba\n'],
    ['nl -w1', '1\tab\n'],
    ['envsubst', 'ab\n'],
    ['base64', 'YWIK'],
  ])('%s prints before its input ends', async (filter, stdout) => {
    const { first } = await attended(`{ echo ab; sleep infinity; } | ${filter}`);
    expect(first).toMatchObject({ stdout, pause: { kind: 'time' } });
  });

  it.each([
    ['grep -x abc', 'a', 'bc\\n', 'abc\n'],
    ['xargs -n1', "'a", " b'\\n", 'a b\n'],
    ['base64 -d', 'w6', 'k=', 'é'],
    ['tr -s a', 'a', 'ab', 'ab'],
    ['wc -w', 'a', 'b', '1\n'],
    ['tail -n1', 'a\\nb', 'c\\n', 'bc\n'],
    ['head -n2', 'a\\nb', 'c\\nd\\n', 'a\nbc\n'],
  ])('%s copes with input that arrives in pieces', async (filter, one, two, stdout) => {
    const result = await run(`{ printf "${one}"; sleep 1; printf "${two}"; } | ${filter}`);
    expect(result).toMatchObject({ stdout, stderr: '' });
  });

  it.each(['grep -q y', 'grep -m1 y', 'grep -l y', 'head -c1'])(
    '%s stops reading',
    async (filter) => {
      expect(await run(`yes | ${filter}`)).toMatchObject({ stderr: '', exit: 0 });
    },
  );

  it('follows a file, also when it is emptied', async () => {
    const { shell, first } = await attended(
      'echo 1 > log; (sleep 1.5; echo 2 >> log; sleep 1; echo 3 > log) & tail -f log',
    );
    expect(first.stdout).toBe('1\n');
    expect((await pass(shell, 2)).stdout).toBe('2\n');
    expect(await pass(shell, 1)).toMatchObject({
      stdout: '3\n',
      stderr: 'tail: log: file truncated\n',
    });
  });

  it('stops following once nobody reads', async () => {
    const line = '(sleep 5; echo ready >> a) & tail -f a | grep -m1 ready';
    expect(await run(line)).toMatchObject({ stdout: 'ready\n', stderr: '', exit: 0 });
  });
});

describe('simulated time', () => {
  it.each([
    ['timeout 90 sleep infinity', 90, 124],
    ['timeout 2h tail -f a', 7200, 124],
    [`timeout -k 5 10 bash -c 'trap "" TERM; sleep 60'`, 15, 137],
    [`timeout 10 bash -c 'trap "" TERM; sleep 60'`, 60, 124],
    ['timeout 60 sleep 60 & sleep 3; kill $!; wait $!', 3, 143],
    ['printf "%s\\n" 10 10 10 | xargs -n1 sleep', 30, 0],
    ['printf "%s\\n" 10 10 10 | xargs -n1 -P2 sleep', 20, 0],
    ['printf "%s\\n" 10 10 10 | xargs -n1 -P0 sleep', 10, 0],
  ])('%s takes %d s', async (line, seconds, exit) => {
    const shell = new Shell({ files: { a: '' } });
    const start = shell.cluster.now;
    expect((await shell.run(line)).exit).toBe(exit);
    expect(Math.round((shell.cluster.now - start) / 1000)).toBe(seconds);
  });

  it('is what date and ls show', async () => {
    const { stdout } = await run(
      'a=$(date +%s); sleep 90m; touch new; echo $(($(date +%s) - a)) $(($(date -d "1 hour ago" +%s) - a)); date +"%b %e %R"; ls -l new',
    );
    const [passed, shown, listed] = stdout.split('\n');
    expect(passed).toBe('5400 1800');
    expect(listed).toBe(`-rw-r--r-- 1 reader reader 0 ${shown} new`);
  });
});

describe('the screen', () => {
  it('is redrawn by watch until Ctrl+C', async () => {
    const { shell, first } = await attended('watch -n 5 "echo out; echo err >&2"');
    expect(first.stdout.startsWith(CLEAR_SCREEN)).toBe(true);
    const [title, ...rest] = first.stdout.slice(CLEAR_SCREEN.length).split('\n');
    expect(title).toMatch(/^Every 5\.0s: echo out; echo err >&2 +matchbook: \w{3} \w{3} .{16}$/);
    expect(title).toHaveLength(80);
    expect(rest).toEqual(['', 'out', 'err', '']);
    expect((await pass(shell, 11)).stdout.split(CLEAR_SCREEN)).toHaveLength(3);
    expect((await shell.send({ type: 'key', key: 'interrupt' })).pause).toBeUndefined();
  });

  it.each([
    ['(sleep 5; echo b > a) & timeout 11 watch -t cat a', 'é\nb\n', 124],
    ['(sleep 5; echo b > a) & watch -tg cat a', 'é\nb\n', 0],
    ['watch -te false', 'command exit with a non-zero status, press a key to exit\n', 8],
    ["timeout 1 watch -tx echo '$a;'", '$a;\n', 124],
    ['clear', '', 0],
  ])('is plain with nobody at it: %s', async (line, stdout, exit) => {
    expect(await run(line)).toMatchObject({ stdout, exit });
  });

  it('is cleared', async () => {
    expect((await attended('clear')).first.stdout).toBe(CLEAR_SCREEN + CLEAR_SCROLLBACK);
  });
});

describe('the machine', () => {
  it.each([
    ['whoami; id -un; hostname; uname -n', 'reader\nreader\nmatchbook\nmatchbook\n'],
    ['id', 'uid=1000(reader) gid=1000(reader) groups=1000(reader)\n'],
    ['which ls', '/usr/bin/ls\n'],
    ['less a; more < a', 'é\né\n'],
    ['sleep 9 & sleep 1; ps -o stat=,args=', 'S    bash\nS    sleep 9\nR    ps -o stat=,args=\n'],
    ['ps -p $$', '    PID TTY          TIME CMD\n   1000 pts/0    00:00:00 bash\n'],
    [
      'ps aux | head -1',
      'USER         PID %CPU %MEM    VSZ   RSS TTY      STAT START   TIME COMMAND\n',
    ],
    ['ps -ef | head -1', 'UID          PID    PPID  C STIME TTY          TIME CMD\n'],
    ["printf '名前 b\\nabc d\\n' | column -t", '名前  b\nabc   d\n'],
    [
      'ls -la d | cut -c1-31',
      'total 8\ndrwxr-xr-x 2 reader reader 4096\ndrwxr-xr-x 3 reader reader 4096\n-rw-r--r-- 1 reader reader    0\n',
    ],
  ])('%s', async (line, stdout) => {
    expect(await run(line)).toMatchObject({ stdout, stderr: '' });
  });

  it('gives temporary files new names, and the same ones in a replay', async () => {
    const [first, again] = [await run('mktemp; mktemp'), await run('mktemp; mktemp')];
    expect(new Set(first.stdout.match(/^\/tmp\/tmp\.\w{10}$/gm)).size).toBe(2);
    expect(again.stdout).toBe(first.stdout);
  });

  it('keeps the files when a folder would go into itself, or the root would be removed', async () => {
    const { stdout, stderr } = await run('cp -r . x; mv d d/x; rm -rf /; find');
    expect(stderr).toMatch(/into itself.*subdirectory of itself.*dangerous/s);
    expect(stdout).toBe('.\n./a\n./d\n./d/e\n');
  });
});

it.each([
  'echo /w== | base64 -d',
  'echo ww== | base64 -d',
  'cut -c1 a',
  'head -c1 a',
  'tail -c2 a',
  "echo a | tr a '\\377'",
  'grep --color=always é a',
  'ls -i',
  'date -d "third friday"',
  'TZ=Asia/Tokyo date',
  'find -regex a',
  'expr a : a',
  'column a',
])('%s says that it is not modelled', async (line) => {
  const result = await run(line);
  expect(result).toMatchObject({ stdout: '', exit: 2 });
  expect(result.stderr).toMatch(/^matchbook: .* is not modelled\./);
});

describe('limits', () => {
  it.each([
    'yes > /dev/null',
    'seq 1e18 > /dev/null',
    'yes | grep n',
    'yes | tail -1',
    'yes | sort',
    'yes 9 | xargs -P0 -n1 sleep',
    'yes | tr -d "\\n" | cut -c1',
    'seq 100 | nl -w 7000000',
    'date +%999999999d',
    'while :; do cp -r d e; mv e d/$((++n)); done',
  ])('end %s', async (line) => {
    expect((await run(line)).stderr).toMatch(/matchbook: .* is over the limit of/);
  });

  it.each([
    ['seq 500000 | grep 7 | cut -c1 | sort -n | uniq | paste -sd ""', '123456789\n'],
    ["echo ab | tr 'a[b*99999999999]' '[x*99999999999]y'", 'xy\n'],
    ['diff <(seq 50000) <(seq 50000 | grep -v 000$) | grep -c "^<"', '50\n'],
  ])('leave room for %s', async (line, stdout) => {
    expect(await run(line)).toMatchObject({ stdout, stderr: '' });
  });
});
