import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkLabs } from '../../overlay/testing/check-labs.ts';
import { MAX_SEED } from '../../session/action.ts';
import { folderWith } from '../../testing/folder.ts';
import { anotherSeed, draw } from './draw.ts';
import { readForms } from './read-forms.ts';
import { proseSwapper, wordSwapper } from './swap-words.ts';

const LAB = `version: 1
setup: [echo broken > web.txt]
steps: [{ id: web, commands: [echo mended on 8080 > web.txt] }]`;

// A version 1 file with variants, frozen: every later release must draw the same from it.
const CHALLENGE = `version: 1
goals: [{ id: web, check: prints, run: cat web.txt, matches: mended on 8080 }]
otherSolution: [echo all mended on 8080 > web.txt]
mistakes: [{ explainedBy: web, commands: [echo worse > web.txt] }]
variants:
  swaps:
    web WEB_PORT: [shop SHOP_PORT, wiki WIKI_PORT, mail MAIL_PORT]
    8080: [3000, 5000, 9090]
  keep: [world wide web]
  placements:
    - id: elsewhere
      edits: [{ from: web.txt, to: web.log }, { file: web.env, from: wide, to: wild }]`;

function overlayWith(challenge) {
  return folderWith({
    'content/labs/ours/lab.yaml': LAB,
    'content/labs/ours/web.env': 'WEB_PORT=8080 # world wide web\n',
    'content/labs/ours/challenge.yaml': challenge,
  });
}

const incidentWith = (challenge = CHALLENGE) =>
  readForms('ours', `${overlayWith(challenge)}/content/labs`);
const seeds = fc.integer({ min: 1, max: MAX_SEED });
const choicesOf = ({ placement, lab }) => [
  placement,
  ...Object.values(lab.files)[0].split(/[= ]/, 2),
];

describe('swapping', () => {
  const swaps = new Map([
    ['web', 'shop'],
    ['shop', 'web'],
    ['8080', '3000'],
  ]);

  test.each([
    ['web.yaml web-admin app=web', 'shop.yaml shop-admin app=shop'],
    ['webhook cobweb web_port Web 18080', 'webhook cobweb web_port Web 18080'],
    ['web.shop:8080', 'shop.web:3000'],
    [String.raw`\bweb\b|\nweb`, String.raw`\bshop\b|\nshop`],
  ])('%s becomes %s', (from, to) => {
    expect(wordSwapper(swaps)(from)).toBe(to);
  });

  test('in prose, a name changes only as code, and a number anywhere', () => {
    expect(proseSwapper(swaps)('The web server `web`はポート8080を使う')).toBe(
      'The web server `shop`はポート3000を使う',
    );
  });
});

test('the first seed is the incident as it is written', () => {
  const incident = incidentWith();
  expect(draw(incident, 1)).toBe(incident.forms[0]);
});

test('what a seed draws is frozen', () => {
  const incident = incidentWith();
  expect([2, 3, 4, 4711, MAX_SEED].map((seed) => choicesOf(draw(incident, seed))))
    .toMatchInlineSnapshot(`
    [
      [
        "elsewhere",
        "WIKI_PORT",
        "9090",
      ],
      [
        "elsewhere",
        "SHOP_PORT",
        "3000",
      ],
      [
        "elsewhere",
        "WIKI_PORT",
        "3000",
      ],
      [
        "",
        "WIKI_PORT",
        "3000",
      ],
      [
        "elsewhere",
        "WIKI_PORT",
        "9090",
      ],
    ]
  `);
});

test('a variant changes files, commands and goals together, and keeps ids', () => {
  const { lab, challenge } = draw(incidentWith(), 2);
  expect({ files: lab.files, step: lab.steps[0], goal: challenge.goals[0] }).toMatchInlineSnapshot(`
    {
      "files": {
        "wiki.env": "WIKI_PORT=9090 # world wild wiki
    ",
      },
      "goal": {
        "after": [],
        "check": "prints",
        "id": "web",
        "matches": "mended on 9090",
        "run": "cat wiki.log",
      },
      "step": {
        "commands": [
          {
            "fails": false,
            "run": "echo mended on 9090 > wiki.log",
          },
        ],
        "id": "web",
        "pause": false,
      },
    }
  `);
});

test('an incident draws the same after a trip through JSON, and without its solutions', async () => {
  const incident = incidentWith();
  const forms = incident.forms.map((form) => ({
    ...form,
    lab: { ...form.lab, steps: [] },
    challenge: {},
  }));
  const shipped = JSON.parse(JSON.stringify({ ...incident, forms }));
  await fc.assert(
    fc.property(seeds, (seed) => {
      const { files, setup } = draw(incident, seed).lab;
      expect(draw(shipped, seed).lab).toMatchObject({ files, setup });
    }),
  );
});

test('another seed differs in every swap and in the placement', async () => {
  const incident = incidentWith();
  await fc.assert(
    fc.property(fc.oneof(fc.constant(1), seeds), fc.nat(), (current, start) => {
      const seed = anotherSeed(incident, current, start);
      const before = choicesOf(draw(incident, current));
      expect(seed).toBeLessThanOrEqual(MAX_SEED);
      expect(choicesOf(draw(incident, seed)).filter((one) => before.includes(one))).toEqual([]);
    }),
  );
});

test('a new replacement changes only the seeds that choose it', async () => {
  const [before, after] = [CHALLENGE, CHALLENGE.replace('9090', '9090, 7000')].map(incidentWith);
  await fc.assert(
    fc.property(seeds, (seed) => {
      const chosen = choicesOf(draw(after, seed));
      if (!chosen.includes('7000')) expect(chosen).toEqual(choicesOf(draw(before, seed)));
    }),
  );
});

test.each([
  ['[3000, 5000, 9090]', '[3000]', 'variants.swaps.8080: list at least two replacements'],
  ['5000', '8080', 'must differ from the original'],
  ['5000', 'wiki', 'is also a replacement for'],
  ['wiki WIKI_PORT', 'wiki', '"wiki" must have as many words as "web WEB_PORT"'],
  ['8080: [', 'web: [', '"web" is swapped twice'],
  ['8080: [', '8081: [', '"8081" is not a word of the incident'],
  ['mail M', 'broken M', 'the lab already uses "broken"'],
  ['from: wide', 'from: narrow', 'placement "elsewhere": "narrow" is not in web.env'],
  ['from: web.txt', 'from: db.txt', '"db.txt" is not in the incident'],
  ['file: web.env', 'file: db.env', 'unknown file "db.env". Choose from: web.env'],
  [
    '      edits',
    '      challenge: { mistakes: 1 }\n      edits',
    'challenge.mistakes: write a list',
  ],
])('with "%s" as "%s", reading names the cause', (from, to, cause) => {
  expect(() => incidentWith(CHALLENGE.replace(from, to))).toThrow(cause);
});

describe("checking a team's incident plays its variants", () => {
  test('sound ones pass', async () => {
    await expect(checkLabs(overlayWith(CHALLENGE))).resolves.toBeUndefined();
  });

  test.each([
    [
      'matches: mended on 8080',
      "matches: 'mended on 80[8]0'",
      /variant \d+.*: the goal "web" is not met/,
    ],
    [
      '      edits',
      '      solution: [ls]\n      edits',
      /variant \d+ \(elsewhere\): the goal "web"/,
    ],
    ['      edits', '      setup: [cat none]\n      edits', /\(elsewhere\): .*"cat none" failed/],
  ])('with "%s" as "%s", it names the variant', async (from, to, cause) => {
    await expect(checkLabs(overlayWith(CHALLENGE.replace(from, to)))).rejects.toThrow(cause);
  });
});
