import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from './input-error.ts';
import { Intake } from './intake.ts';
import { AUDIT_LIMITS } from './limits.ts';
import { asList, asManifests, asYaml, deployment, intakeOf } from './testing/objects.ts';
import { pod, service, withMetadata } from './testing/objects.ts';
import { SECRET } from './testing/scenes.ts';

const web = { app: 'web' };
const OBJECTS = [deployment('web', web), service('web', web), pod('debug', web)];
const withoutPlaces = ({ entries }) => entries.map((entry) => ({ ...entry, place: undefined }));
const notesOf = ({ notes }) => notes.list().map(({ reason, place }) => `${reason} ${place.line}`);
const json = (value, indent = 4) => `${JSON.stringify(value, null, indent)}\n`;

async function refusalOf(content) {
  const error = await intakeOf(content).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  return error;
}

const LAYOUTS = {
  manifests: asManifests,
  'empty documents': (objects) => `---\n# one\n---\n${asManifests(objects)}...\n---\n`,
  "kubectl's YAML": (objects) => asYaml(asList(objects), { noArrayIndent: true, noRefs: true }),
  'an indented list with anchors': (objects) => asYaml(asList(objects)),
  'a YAML sequence': (objects) => asYaml(objects),
  'YAML in flow style': (objects) => `--- ${asYaml(asList(objects), { flowLevel: 0 })}`,
  'YAML lists in a row': (objects) => objects.map((one) => asYaml(asList([one]))).join(''),
  'a list of lists': (objects) => json(asList(objects.map((one) => asList([one])))),
  "kubectl's JSON": (objects) => json(asList(objects)),
  'JSON with tabs': (objects) => json(asList(objects), '\t'),
  'JSON with no indent': (objects) => json(asList(objects)).replace(/^ +/gm, ''),
  'JSON on one line': (objects) => json(asList(objects), 0),
  'a JSON array': (objects) => json(objects, 2),
  'JSON documents in a row': (objects) => objects.map((one) => json(one, 2).trim()).join(''),
  'JSON between separators': (objects) => objects.map((one) => json(one)).join('---\n'),
};

const WRAPPINGS = {
  none: (text) => text,
  fence: (text) => `Here is the dump\n\n\`\`\`yaml\n${text}\n\`\`\`\n- Thanks: a lot: really\n`,
  prompt: (text) => `me@box:~$ kubectl get all\nWarning: v1 is old\n${text}\nme@box:~$ `,
  PowerShell: (text) => `PS C:\\work> kubectl get all\nW1225 10:00:00.1 1 x.go:1] old\n${text}`,
  indented: (text) => text.replace(/^(?=.)/gm, '    '),
};

const ENCODINGS = {
  plain: (text) => text,
  'CRLF with a BOM': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  CR: (text) => text.replaceAll('\n', '\r'),
  'UTF-16LE': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  'UTF-16BE': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};

describe('properties', () => {
  const word = fc.constantFrom('app', 'web', 'yes', '1.10', '010', 'null', '__proto__', '');
  const labels = fc.array(fc.tuple(word.filter(Boolean), word)).map(Object.fromEntries);
  const traps = [
    '"',
    '\\',
    '}',
    ']',
    '\n',
    '\n---\n',
    '\n```\n',
    '- a',
    ' &a *a',
    '{{ x }}',
    '語😀',
  ];
  const text = fc.array(fc.constantFrom(...traps, 'items:', ' ', '$ ')).map((all) => all.join(''));
  const objects = fc
    .array(fc.tuple(fc.constantFrom(deployment, service, pod), labels, text), { minLength: 1 })
    .map((all) =>
      all.map(([make, own, note], at) =>
        withMetadata(make(`n${at}`, own), { annotations: { note } }),
      ),
    );
  const oneOf = (table) => fc.constantFrom(...Object.keys(table));

  test('every form, in pieces of any size, reads as the clean one', async () => {
    const form = [
      oneOf(LAYOUTS),
      oneOf(WRAPPINGS),
      oneOf(ENCODINGS),
      fc.integer({ min: 1, max: 900 }),
    ];
    const property = fc.asyncProperty(objects, ...form, async (all, layout, wrap, encode, size) => {
      const clean = new Intake();
      for (const value of all) clean.receive({ value, place: { file: 'input' } });
      const content = ENCODINGS[encode](WRAPPINGS[wrap](LAYOUTS[layout](all)));
      expect(withoutPlaces(await intakeOf(content, size))).toEqual(withoutPlaces(clean));
    });
    await fc.assert(property, { numRuns: 150 });
  });

  test('a dump that is cut anywhere is refused', async () => {
    const layouts = fc.constantFrom("kubectl's YAML", "kubectl's JSON", 'JSON on one line');
    const property = fc.asyncProperty(objects, layouts, fc.nat(), async (all, layout, cut) => {
      const whole = LAYOUTS[layout](all);
      await refusalOf(whole.slice(0, cut % whole.lastIndexOf('List')));
    });
    await fc.assert(property);
  });
});

test.each(['manifests', "kubectl's YAML", "kubectl's JSON", 'a JSON array'])(
  'an object in %s carries the line where it starts',
  async (layout) => {
    const content = WRAPPINGS.prompt(LAYOUTS[layout](OBJECTS));
    const lines = content.split('\n');
    const { entries } = await intakeOf(ENCODINGS['UTF-16LE'](content), 64);
    const offset = layout.includes('JSON') ? 1 : 0;
    expect(entries.map(({ place }) => lines[place.line + offset])).toEqual(
      OBJECTS.map(({ kind }) => expect.stringContaining(kind)),
    );
  },
);

test('anchors and merges reach across the items of a list, and above it', async () => {
  const { entries } = await intakeOf(`kind: List
shared: &base { app: web }
items:
  - { kind: Pod, metadata: { name: a, labels: &more { <<: *base, tier: front } } }
  - { kind: Pod, metadata: { name: b, labels: &most { <<: *more, app: api } } }
  - { kind: Pod, metadata: { name: c, labels: *most } }
`);
  expect(entries.at(-1)).toMatchObject({ name: 'c', labels: { app: 'api', tier: 'front' } });
});

test('.nan and .inf are named as they were written', async () => {
  const { entries } = await intakeOf(
    'kind: Pod\nmetadata: { name: .inf, labels: { .nan: -.inf } }',
  );
  expect(entries).toMatchObject([{ name: '.inf', labels: { '.nan': '-.inf' } }]);
});

test('a label that looks like a number is kept as it was written', async () => {
  const intake = await intakeOf('kind: Pod\nmetadata: { name: a, labels: { v: 1.10, 010: yes } }');
  expect(intake.entries[0].labels).toEqual({ v: '1.10', '010': 'yes' });
});

test("the API's own lists name their items' kind", async () => {
  const list = { kind: 'PodList', items: [{ metadata: { name: 'a' } }] };
  for (const content of [json(list), asYaml(list)]) {
    expect((await intakeOf(content)).entries).toMatchObject([{ kind: 'Pod', name: 'a' }]);
  }
});

test('an item is handed on before the rest of its list has been read', async () => {
  for (const layout of ["kubectl's YAML", "kubectl's JSON"]) {
    const many = Array.from({ length: 100 }, (_, index) => pod(`p${index}`, web));
    const lines = LAYOUTS[layout](many).split(/(?<=\n)/);
    const intake = new Intake();
    let seenByHalfway;
    function* pieces() {
      for (const [index, line] of lines.entries()) {
        if (index > lines.length / 2) seenByHalfway ??= intake.objects;
        yield Buffer.from(line);
      }
    }
    await intake.read({ name: 'input', bytes: pieces() });
    expect(seenByHalfway).toBeGreaterThan(40);
  }
});

const POD = 'apiVersion: v1\nkind: Pod\nmetadata:\n  name: a\n';

test.each([
  [`$ cat pod.yaml\nsome words\n${POD}`, ['lines-skipped 1']],
  [`${POD}Error from server (Forbidden): no\n`, ['kubectl-error 5']],
  [`replicas: 3\n---\n${POD}`, ['not-an-object 1']],
  [`${POD}${POD.replace(' a', ' b')}`, ['missing-separator 5']],
  [`${POD}---\n${POD}`, ['repeated 6']],
  [`${POD}  labels: { canary: yes }\n`, ['not-text 1']],
  [`${POD}kind: Pod\nmetadata: { name: b }\n`, ['missing-separator 5']],
  [POD.replace('Pod', 'Pdo'), ['unknown-kind 1']],
  [`${POD}---\nkind: Kustomization\n`, ['not-built 6']],
  [`Pulled: chart\n${json(OBJECTS[0])}`, ['not-an-object 1']],
  [`${POD}\nThat is all. Thanks: a lot: really\n- one more thing\n`, ['lines-skipped 6']],
  [`${POD}Why does this fail?\n`, ['lines-skipped 5']],
  [`${POD.replace(/^(?=.)/gm, '  ')}Any ideas?\n`, ['lines-skipped 5']],
  [`${POD}---\nAny ideas?\n`, ['lines-skipped 6']],
  [`kind: List\nitems:\n- kind: Pod\n  metadata: { name: a }\nAny ideas?\n`, ['lines-skipped 5']],
  [`--- !!map\n${POD}`, []],
  [POD.replaceAll(' ', '\u00a0'), []],
])('nothing is skipped silently in %j', async (content, notes) => {
  expect(notesOf(await intakeOf(content))).toEqual(notes);
});

test.each([
  `${POD}  annotations:\n    a: "one\nTwo and three"\n`,
  `${POD}  labels: {\n    a: b\n}\n`,
  `${POD}  name: a\n`,
  `kind: Pod\n${POD}`,
  `${POD}spec: { nodeName: !Ref node, x: !Sub [a], y: !z { a: b } }\n`,
  `${POD}spec: { nodeName: "it\\'s" }\n`,
  'kind: List\nitems:\n- {\n  kind: Pod, metadata: { name: a }\n}\n',
])('reads %j, as kubectl does', async (content) => {
  const intake = await intakeOf(content);
  expect([intake.entries, notesOf(intake)]).toMatchObject([[{ name: 'a' }], []]);
});

test.each([
  ['empty', ' \n\n', undefined],
  ['no-objects', '# nothing\n---\n', undefined],
  ['no-objects', json(asList([])), undefined],
  ['table', '$ kubectl get svc -A\nNAMESPACE   NAME   PORT(S)   AGE\n', 2],
  ['table', 'Name:         web\nNamespace:    default\n', 1],
  ['unrendered', `{{- if .Values.on }}\n${POD}`, 1],
  ['unrendered', `${POD}  labels:\n    a: b\n    {{- include "x" . }}\n`, 7],
  ['unrendered', `${POD}spec:\n  nodeName: {{ .Values.node }}\n`, 1],
  ['unrendered', `${POD}  namespace: "{{ .Release.Namespace }}"\n`, 1],
  ['cut-off', '{"items": [\n{"kind": "Po', 2],
  ['cut-off', 'apiVersion: v1\nitems:\n- kind: Pod\n  metadata:\n    name: a\n', 5],
  ['not-text', Buffer.from([0x1f, 0x8b, 8, 0]), undefined],
  ['not-text', Buffer.from(`${POD}  labels: { a: café }\n`, 'latin1'), undefined],
  ['bad-json', '{"items": [{\n"a": 1,\n"b" 2}]}', 3],
  ['bad-yaml', `${POD}spec:\n  a: 1\n b: 2\n`, 7],
  ['bad-yaml', `${POD}Not prose\nspec:\n  a: 1\n`, 6],
  ['bad-yaml', '- kind: Pod\n  metadata: { name: a }\nkind: List\n', 3],
  ['bad-yaml', `a: ${'['.repeat(10_000)}`, 1],
  ['incomplete', 'kind: Deployment\nmetadata: { name: a }\nspec: { replicas: 3 }\n', 1],
  ['incomplete', asYaml(OBJECTS[0]).split('    spec:')[0], 1],
  ['incomplete', 'metadata: { name: a }\n', 1],
  ['wrong-type', `${POD}  labels: [app]\n`, 1],
  ['wrong-type', '{"apiVersion": "v1", "kind": "Pod", "metadata": {"name": 1e999}}', 1],
  ['wrong-type', `{"items": ${'['.repeat(10_000)}${']'.repeat(10_000)}}`, 1],
])('refuses as %s (%#)', async (reason, content, line) => {
  const { reason: given, place } = await refusalOf(content);
  expect([given, place.line]).toEqual([reason, line]);
});

test.each([`*${SECRET}`, `!${SECRET}!a x`, `"${SECRET}`, `a: ${SECRET}: b`])(
  'a refusal does not quote %s',
  async (value) => {
    for (const content of [`${POD}password: ${value}\n`, `{"password": ${value}}`]) {
      const error = await refusalOf(content);
      expect(JSON.stringify([error.message, error.facts])).not.toContain('hunter2');
    }
  },
);

describe('endless input is refused, and not read on', () => {
  test.each([
    ['object-too-large', '{"a": "', 'x'],
    ['object-too-large', 'a: ', 'x'],
    ['no-objects', '', 'a line of a log\n'],
  ])('%s after %j', async (reason, start, filler) => {
    const piece = Buffer.from(filler.repeat(100_000));
    let served = 0;
    function* endless() {
      yield Buffer.from(start);
      for (; ; served += piece.length) yield piece;
    }
    const reading = new Intake().read({ name: 'input', bytes: endless() });
    await expect(reading).rejects.toMatchObject({ reason });
    expect(served).toBeLessThan(3 * AUDIT_LIMITS.objectLength);
  });

  test('aliases that multiply a list', async () => {
    const levels = [1, 2, 3, 4, 5, 6].map((n) => `l${n}: &l${n} [${`*l${n - 1}, `.repeat(20)}]`);
    const content = ['kind: List', 'l0: &l0 []', ...levels, 'items: *l6'].join('\n');
    expect((await refusalOf(content)).reason).toBe('too-many-objects');
  });
});
