import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Shell } from '../shell/shell.ts';

const INTERRUPT = { type: 'key', key: 'interrupt' };
const END = { type: 'key', key: 'end' };
const SUSPEND = { type: 'key', key: 'suspend' };
const pass = (seconds) => ({ type: 'pass', seconds });
const typed = (text) => ({ type: 'input', text });
const TICKS = 'while true; do echo t; sleep 1; done';

/** Does each thing at the terminal, and returns what was printed and how the last one ended. */
async function play(...steps) {
  const shell = new Shell({ files: { a: 'old\n' } });
  let [screen, last] = ['', undefined];
  for (const step of steps) {
    if (typeof step === 'function') step(shell);
    else if (typeof step === 'string') last = await shell.run(step, { isAttended: true });
    else last = await shell.send(step);
    if (typeof step !== 'function') screen += last.output.map(({ text }) => text).join('');
  }
  return { screen, pause: last.pause?.kind, exit: last.pause ? undefined : last.exit, shell };
}

describe('at a terminal', () => {
  it.each([
    ['a bounded wait ends at once', ['for i in 1 2; do sleep 1h; echo $i; done'], '1\n2\n', 0],
    ['a short polling loop too', ['until ((++i > 50)); do sleep 1; done; echo $i'], '51\n', 0],
    [
      'Ctrl+C ends a loop and the rest of its line',
      [`${TICKS}; echo no`, pass(2), INTERRUPT],
      't\nt\nt\n',
      130,
    ],
    ['a loop ends when its reader does', [`${TICKS} | head -2`, pass(9)], 't\nt\n', 0],
    ['the next command ends a loop', [TICKS, 'echo next'], 't\nnext\n', 0],
    [
      'variables outlast Ctrl+C',
      ['x=1; cd /tmp; cat', INTERRUPT, 'echo $x $? $PWD'],
      '1 130 /tmp\n',
      0,
    ],
    ['redirections do not', ['{ sleep infinity; } >f', INTERRUPT, 'echo back'], 'back\n', 0],
    [
      'a substitution that is cut short is not used',
      ['echo "[$(cat)]"', typed('a'), INTERRUPT],
      '',
      130,
    ],
    ['a program reads lines up to Ctrl+D', ['cat | wc -l', typed('a'), typed('b'), END], '2\n', 0],
    ['read prompts', ['read -p "Name? " n; echo "Hi $n"', typed(' you ')], 'Name? Hi you\n', 0],
    ['read times out as time passes', ['read -t 2', pass(5)], '', 142],
    ['Ctrl+C ends read', ['read x; echo no', INTERRUPT], '', 130],
    [
      'unread typing is dropped',
      [TICKS, typed('stale'), 'read x; echo $x', typed('new')],
      't\nnew\n',
      0,
    ],
    [
      'a script cleans up after Ctrl+C',
      [`bash -c 'trap "sleep 5; echo clean" EXIT; cat'`, INTERRUPT],
      'clean\n',
      130,
    ],
    ['a trap takes Ctrl+C', ["trap 'echo caught' INT; cat; echo on", INTERRUPT], 'caught\non\n', 0],
    [
      'Ctrl+C spares a job',
      ['{ sleep 5; echo job; } & cat', INTERRUPT, 'sleep 5'],
      '[1] 1001\njob\n[1]+  Done                    { sleep 5; echo job; }\n',
      0,
    ],
    [
      'Ctrl+Z and fg',
      ['cat', SUSPEND, 'fg', typed('a'), END],
      '\n[1]+  Stopped                 cat\ncat\na\n',
      0,
    ],
    [
      'an inner shell has its own prompt',
      ['bash', typed('cat'), INTERRUPT, typed('if :'), typed('then exit 3; fi')],
      'bash$ bash$ > ',
      3,
    ],
    ['a shell that was killed is replaced', ['kill -9 $$', 'echo a'], 'a\n', 0],
    [
      'an edit is kept',
      ['vi a && cat a', (shell) => shell.writeFile('a', 'new\n'), { type: 'close', isSaved: true }],
      'new\n',
      0,
    ],
    [
      'or discarded',
      [
        'nano a; cat a',
        (shell) => shell.writeFile('a', 'new\n'),
        { type: 'close', isSaved: false },
      ],
      'old\n',
      0,
    ],
    [
      'a discarded new file does not stay',
      ['vi b; ls', { type: 'close', isSaved: false }],
      'a\n',
      0,
    ],
  ])('%s', async (_, steps, screen, exit) => {
    expect(await play(...steps)).toMatchObject({ screen, exit });
  });

  it.each([
    [TICKS, 'time'],
    ['until false; do sleep 1; done', 'time'],
    ['until [ -f never ]; do sleep 1; done', 'time'],
    ['sleep infinity & wait', 'time'],
    ['echo $(sleep infinity)', 'time'],
    ['kill -STOP $$', 'time'],
    ['cat', 'input'],
    ['cd /tmp; vim b', 'editor'],
    [`${TICKS} &`, undefined],
    [`head -1 <(${TICKS}); echo done`, undefined],
  ])('%s pauses for %s, and the next command still runs', async (line, kind) => {
    const { pause, shell } = await play(line);
    expect(pause).toBe(kind);
    expect(await shell.run('echo next >/dev/null', { isAttended: true })).toMatchObject({
      exit: 0,
    });
    expect(shell.pause).toBeUndefined();
  });

  it('ends a command that ignores Ctrl+C before it runs the next', async () => {
    const { screen } = await play(`bash -c "trap '' INT; sleep infinity"`, INTERRUPT, 'echo next');
    expect(screen).toBe('matchbook: the previous command was ended.\nnext\n');
  });

  it('runs the next command after it has had to force one that was left running', async () => {
    const { screen } = await play(`trap 'echo c' INT; ${TICKS}`, pass(1), 'echo next');
    expect(screen).toMatch(/was ended.\nnext\n$/);
  });

  it('keeps what was typed in an editor that Ctrl+C closes', async () => {
    const { shell } = await play('vi a', (one) => one.writeFile('a', 'draft'), INTERRUPT);
    expect(shell.files.get('a')).toBe('draft');
  });

  it('gives the same however the seconds are grouped', async () => {
    const line = `k create deploy web --image=nginx; while true; do k scale deploy web --replicas=$((RANDOM % 3)); k get po; sleep 2; done`;
    const whole = await play(line, pass(12), INTERRUPT);
    await fc.assert(
      fc.asyncProperty(fc.nat(12), async (first) => {
        const { screen, shell } = await play(line, pass(first), pass(12 - first), INTERRUPT);
        expect([screen, shell.cluster.now]).toEqual([whole.screen, whole.shell.cluster.now]);
      }),
      { seed: 1, numRuns: 5 },
    );
  });
});

describe('with nobody at the terminal', () => {
  it.each([
    [`${TICKS} | head -2`, 't\nt\n', 0],
    ['cat; read x; echo $?', '1\n', 0],
    ['(sleep 2; echo b) & sleep 1; echo a; wait; echo $SECONDS', 'a\nb\n2\n', 0],
    [
      'sleep 9 & kill -STOP $!; sleep 20; kill -0 $! && kill -CONT $! && wait && echo woke',
      'woke\n',
      0,
    ],
    [
      'k create deploy a --image=nginx -o name & k wait --for=create deploy/a -o name',
      'deployment.apps/a\n'.repeat(2),
      0,
    ],
    ['vi a', '', 1],
  ])('%s', async (line, stdout, exit) => {
    expect(await new Shell().run(line)).toMatchObject({ stdout, exit });
  });

  it.each([
    ['while :; do sleep 1; done', 'does not end'],
    ['sleep infinity', 'does not end'],
    ['while :; do sleep 0; done', 'the work'],
    ['for ((;;)); do continue; done', 'the work'],
    ['while :; do k version; done >/dev/null', 'the work'],
    ['f() { f | f & }; f; sleep 1', 'over the limit'],
    ['f() { (f); }; f', 'over the limit'],
    ["trap 'kill -USR1 $$' USR1; kill -USR1 $$", 'over the limit'],
    ['alias a="eval a"; eval a', 'levels'],
    ['echo ". ./s" >s; . ./s', 'levels'],
    ['while :; do a+=(x); done', 'over the limit'],
  ])('%s meets a limit, and the shell goes on', async (line, message) => {
    const shell = new Shell();
    const stopped = await shell.run(`${line}; echo went on`);
    expect(stopped).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining(message),
      exit: 1,
    });
    expect(await shell.run('echo next')).toMatchObject({ stdout: 'next\n', stderr: '', exit: 0 });
  });

  it('lets a loop poll with kubectl and jq for a quarter of an hour', async () => {
    const poll = 'k get ns -o json | jq -e .kind >/dev/null';
    const line = `while ((SECONDS < 900)) && ${poll}; do sleep 2; done; echo $((SECONDS >= 900))`;
    expect(await new Shell().run(line)).toMatchObject({ stdout: '1\n', stderr: '' });
  });

  it('goes on after the clock has run out', async () => {
    const shell = new Shell({ limits: { years: 0.001 } });
    expect(await shell.run('while :; do sleep 1h; done | timeout 7d cat; sleep 1d')).toMatchObject({
      exit: 1,
    });
    expect((await shell.run('sleep 1d')).stderr).toContain('clock runs for at most');
    expect((await shell.run('echo a')).stdout).toBe('a\n');
  });

  it('ends a busy job of an earlier line, and not the current one', async () => {
    const shell = new Shell();
    await shell.run('{ sleep 5; while :; do :; done; } &');
    const { stdout, stderr } = await shell.run('sleep 10; echo a');
    expect([stdout, stderr]).toEqual(['a\n', expect.stringContaining('the work')]);
  });

  it('keeps only plain variables when all is killed', async () => {
    const shell = new Shell();
    await shell.run('export A=1; PATH=/none; echo() { :; }; cd /tmp; sleep 9 &');
    await shell.killAll();
    expect((await shell.run('jobs; echo $A $PWD; printenv A')).stdout).toBe('1 /home/reader\n');
  });

  it('runs the EXIT trap when it is closed', async () => {
    const shell = new Shell();
    await shell.run("trap 'echo left with $?' EXIT; false");
    expect(await shell.close()).toMatchObject({ stdout: 'left with 1\n', exit: 1 });
  });
});
