import { describe, expect, test } from 'vitest';
import { readYaml } from '../files/read-yaml.ts';
import { readLab } from '../labs/read-lab.ts';
import { LANGUAGES } from '../languages.ts';
import { readCatalogue } from '../messages/read-catalogue.ts';
import { translator } from '../messages/translate.ts';
import { challengeSchema } from './challenge.ts';
import { describeEvidence, describeGrading } from './describe.ts';
import { grade } from './grade.ts';
import { isImage } from './images.ts';
import { rehearse } from './rehearse.ts';
import {
  applying,
  criteriaWith,
  failuresIn,
  fileWith,
  labWith,
  patching,
  reasonsIn,
  serving,
} from './testing/play.ts';
import { running } from './trial.ts';

const lab = labWith(serving('web'));
const ANSWERS = {
  id: 'answers',
  check: 'requests',
  client: 'users',
  ready: 2,
  answeredBy: { image: 'busybox:1.36' },
};
const LASTS = {
  id: 'lasts',
  check: 'lasts',
  client: 'users',
  image: 'busybox:1.37',
  goals: 'answers',
};
const withGoal = (goal) => ({ goals: [ANSWERS, goal] });
const labelling = (labels) =>
  `kubectl patch deployment web -p '${JSON.stringify({ spec: { template: { metadata: { labels } } } })}'`;
const probing = (probes) => patching('web', { containers: [{ name: 'busybox', ...probes }] });

describe('the next release', () => {
  test('goes out to a paused Deployment', async () => {
    expect(await reasonsIn(lab, withGoal(LASTS), ['kubectl rollout pause deployment web'])).toEqual(
      {},
    );
  });

  test.each([
    ['version', 'stable', true],
    ['track', 'v2', true],
    ['release', 'r7', true],
    ['build', '1.36', true],
    ['release', 'two', true],
    ['example.com/rev', 'b', true],
    ['release', 'stable', false],
    ['server', 'two', false],
    ['instance', 'web-v2', false],
  ])('changes the label %s=%s: %s', async (key, value, isChanged) => {
    const lines = [labelling({ [key]: value }), `kubectl set selector service web ${key}=${value}`];
    expect(await reasonsIn(lab, withGoal(LASTS), lines)).toEqual(
      isChanged ? { lasts: 'not-connected' } : {},
    );
  });

  test('keeps a name that the Pods had from the start', async () => {
    const named = labWith([...serving('web'), labelling({ release: 'shop' })]);
    const lines = ['kubectl set selector service web release=shop'];
    expect(await reasonsIn(named, withGoal(LASTS), lines)).toEqual({});
  });

  test('of a slow starter needs a readiness probe, and has to finish', async () => {
    const command = [
      'sh',
      '-c',
      'sleep 40; hostname > /var/www/index.html; exec httpd -f -p 8080 -h /var/www',
    ];
    const probed = [probing({ readinessProbe: { tcpSocket: { port: 8080 } } })];
    const [{ evidence }] = await failuresIn(lab, withGoal({ ...LASTS, command }), []);
    expect(evidence[0]).toMatchObject({ reason: 'not-connected-to-pod', when: { phase: 'test' } });
    expect(await reasonsIn(lab, withGoal({ ...LASTS, command }), probed)).toEqual({});
    expect(await reasonsIn(lab, withGoal({ ...LASTS, command, within: 30 }), probed)).toEqual({
      lasts: 'release-stuck',
    });
  });
});

describe('a safeguard', () => {
  const budget = (minAvailable) =>
    applying(
      'PodDisruptionBudget',
      'web',
      { minAvailable, selector: { matchLabels: { app: 'web' } } },
      'policy/v1',
    );

  test.each([
    [0, { kept: 'evictions-granted' }],
    [1, {}],
    [2, { kept: 'evictions-refused', drains: 'command-failed' }],
  ])('of %i available Pods gives %j', async (count, reasons) => {
    const goals = [
      ANSWERS,
      { id: 'kept', check: 'protected', client: 'users', keeps: 1 },
      {
        id: 'drains',
        check: 'survives',
        run: ['kubectl drain node-2 --timeout=2m'],
        goals: 'answers',
      },
    ];
    expect(
      await reasonsIn(labWith(serving('web'), { nodes: 2 }), { goals }, [budget(count)]),
    ).toEqual(reasons);
  });

  test('must bring a broken Pod back', async () => {
    const fields = withGoal({
      id: 'heals',
      check: 'heals',
      client: 'users',
      break: "rm '/var/www/index.html'",
    });
    expect(await reasonsIn(lab, fields, [])).toEqual({ heals: 'error-status' });
    expect(
      await reasonsIn(lab, fields, [probing({ livenessProbe: { httpGet: { port: 8080 } } })]),
    ).toEqual({});
  });

  test('is not shown to work by a Pod that the reader has made unbreakable', async () => {
    const heals = { id: 'heals', check: 'heals', client: 'users', break: 'rm /var/www/*' };
    const disarm = `mkdir -p /usr/local/bin; cd /usr/local/bin; echo true > rm; chmod +x rm`;
    const line = `for p in $(kubectl get pods -o name); do kubectl exec $p -- sh -c '${disarm}'; done`;
    expect(await reasonsIn(lab, withGoal(heals), [line])).toEqual({ heals: 'break-harmless' });
  });

  test('must spread the Pods', async () => {
    const fields = { goals: [{ ...ANSWERS, nodes: 2 }] };
    expect(await reasonsIn(lab, fields, [])).toEqual({ answers: 'too-few-nodes' });
    expect(await reasonsIn(labWith(serving('web'), { nodes: 2 }), fields, [])).toEqual({});
  });
});

test.each(['/usr/local/sbin', '/usr/bin'])(
  'a script in %s cannot stand in for a program that the grader runs',
  async (folder) => {
    const run = ['kubectl scale deployment web --replicas=0'];
    const survives = { id: 'survives', check: 'survives', run, goals: 'answers' };
    const helper = { id: 'helper', check: 'prints', run: 'mine', matches: '^done$' };
    const lines = [
      `mkdir -p ${folder}; cd ${folder}`,
      `echo 'echo done' | tee kubectl mine; chmod +x kubectl mine`,
    ];
    const failures = await failuresIn(lab, { goals: [ANSWERS, helper, survives] }, lines);
    expect(failures.map(({ goal }) => goal)).toEqual(['survives']);
  },
);

describe('a goal shows its evidence', () => {
  const DRAINED = { check: 'drained', node: 'node-1' };
  const NEVER_BELOW = { check: 'never-below', service: 'web', ready: 2 };
  const PRINTS = { check: 'prints', run: 'cat state', matches: '^fixed$' };
  const oneNode = labWith(serving('web'));

  test.each([
    [DRAINED, 'true', '`node-1` was not cordoned.'],
    [DRAINED, 'kubectl cordon node-1', /Pod `web-.*` was still on `node-1`/],
    [NEVER_BELOW, 'kubectl scale deployment web --replicas=1', /--replicas=1`: .* was 1, .* 2\.$/],
    [{ ...ANSWERS, perNode: 1 }, 'true', '2 of the Pods that answered were on `node-1`'],
    [PRINTS, 'seq 2 > state', '`cat state` printed `1; 2`.'],
    [PRINTS, 'true', '`cat state` printed nothing.'],
  ])('%j after %s', async (goal, line, sentence) => {
    const fields = { task: ['deployment/web', 'node/node-1'], goals: [{ ...goal, id: 'it' }] };
    const [{ evidence }] = await failuresIn(oneNode, fields, [line]);
    expect(describeEvidence(evidence[0], translator(readCatalogue('en')))).toMatch(sentence);
  });
});

describe('a goal whose `after` command fails', () => {
  const goal = { ...ANSWERS, after: ['kubectl get configmap absent'] };

  test('is untested, and comes after those that failed', async () => {
    const goals = [goal, { ...ANSWERS, id: 'three', ready: 3 }];
    const facts = { command: goal.after[0], error: expect.stringContaining('not found') };
    expect(await failuresIn(lab, { goals }, [])).toMatchObject([
      { goal: 'three' },
      { goal: goal.id, isUntested: true, evidence: [{ facts }] },
    ]);
  });

  test('is judged all the same in version 1', async () => {
    expect(await failuresIn(lab, { version: 1, task: undefined, goals: [goal] }, [])).toEqual([]);
  });
});

test('a sign goes with its own goal, and only if that has failed', async () => {
  const exists = (id, file) => ({ id, check: 'prints', run: `ls ${file}`, matches: file });
  const fields = {
    goals: [exists('first', 'a'), exists('second', 'b')],
    signs: [{ ...exists('hint', 'c'), goal: 'second' }],
  };
  const signsAfter = async (line) =>
    (await failuresIn(lab, fields, [line])).map(({ goal, sign }) => [goal, sign]);
  expect(await signsAfter('touch c')).toEqual([
    ['first', undefined],
    ['second', 'hint'],
  ]);
  expect(await signsAfter('touch b c')).toEqual([['first', undefined]]);
});

test.each([
  ['docker.io/library/busybox:1.37', 'busybox:1.37', true],
  ['mirror.gcr.io/library/busybox:1.37.0', 'busybox:1.37', true],
  [`busybox:1.37-musl@sha256:${'a'.repeat(64)}`, 'busybox:1.37', true],
  ['busybox:1.30', 'busybox', true],
  ['busybox:1.37', 'busybox:1.3', false],
  ['busybox', 'busybox:1.37', false],
  ['example.com:5000/busybox:1.37', 'busybox:1.37', false],
])('%s is %s: %s', (image, wanted, isIt) => {
  expect(isImage(image, wanted)).toBe(isIt);
});

test.each([
  [{ task: undefined }, 'list what the reader may change'],
  [{ version: 1 }, 'this needs "version: 2"'],
  [{ solutions: [] }, 'give a second solution'],
  [{ clients: [{ id: 'others', url: 'http://web' }] }, '"users" is not one of: others'],
  [
    { clients: [{ id: 'users', url: 'https://web' }] },
    'write http://HOST:PORT/PATH or tcp://HOST:PORT',
  ],
  [
    { clients: [{ id: 'users', url: 'http://web', from: { pods: 'a in (' } }] },
    'not a valid selector',
  ],
  [withGoal({ ...LASTS, goals: 'lasts' }), '"lasts" is not one of: answers'],
  [{ signs: [ANSWERS] }, 'name the goal that it bears on'],
  [{ goals: [{ ...ANSWERS, id: 'no-harm' }] }, 'the grader adds this goal itself'],
])('a file with %j is refused', (fields, message) => {
  expect(challengeSchema.safeParse(fileWith(fields)).error.issues).toMatchObject([{ message }]);
});

describe('a version 1 file', () => {
  const frozen = (id) =>
    readYaml(`${import.meta.dirname}/testing/version-1/${id}.yaml`, challengeSchema);

  test.each(['incident-debug-pod', 'incident-migration-job', 'incident-release-script'])(
    'of %s is graded as it says',
    async (id) => {
      expect(await rehearse(readLab(id, 'a test'), frozen(id))).toEqual([]);
    },
  );

  test('has no goal for harm', async () => {
    const id = 'incident-debug-pod';
    const actions = running(['kubectl delete pod/debug service/kubernetes']);
    expect(await grade(readLab(id, 'a test'), frozen(id), actions)).toEqual({ failures: [] });
  });
});

describe('the words', () => {
  test('say what failed, when and why', async () => {
    const goals = [{ ...ANSWERS, when: 'throughout' }];
    const lines = [
      'sleep 10',
      'kubectl set selector service web a=b',
      'sleep 30',
      'kubectl set selector service web app=web',
    ];
    const [{ evidence }] = await failuresIn(lab, { goals }, lines);
    expect(describeEvidence(evidence[0], translator(readCatalogue('en')))).toBe(
      'At 10 s, after you ran `kubectl set selector service web a=b`, for 31 seconds: 100% of the requests ' +
        'from `users` failed. Service `web` has no endpoints, so the connection is refused.',
    );
  });

  test.each(LANGUAGES.map(({ locale }) => locale))(
    'in %s hide nothing that is graded',
    (locale) => {
      const t = translator(readCatalogue(locale));
      const script = readYaml(
        'content/labs/incident-release-script/challenge.yaml',
        challengeSchema,
      );
      expect(describeGrading(script, t).join()).toMatch(
        /http:\/\/web:8080.*"terminationGracePeriodSeconds":900/,
      );
      const told = describeGrading(
        criteriaWith(withGoal({ ...LASTS, after: ['sleep 7'] })),
        t,
      ).join();
      expect(told).toMatch(/sleep 7.*busybox:1\.37.*`version`/);
      expect(told).not.toMatch(/\{\w+\}/);
    },
  );
});
