import { unlessEmpty } from '../../cluster/json.ts';
import { goQuote } from '../../text/go-quote.ts';
import type { Command, Context } from '../command.ts';
import { KubectlError, usageError } from '../errors.ts';
import { WRITE_FLAGS } from '../flags/definitions.ts';
import { portOf } from '../flags/ports.ts';
import { generatedPrinter } from '../printers/result.ts';
import { cutPair, parseLabelList } from '../resources/pairs.ts';
import { createObject } from '../resources/write.ts';

const IMAGE_REFERENCE =
  /^(?:[A-Za-z\d.-]+(?::\d+)?\/)?[a-z\d][a-z\d._/-]*(?::\w[\w.-]{0,127})?(?:@[\w.+-]+:[\dA-Fa-f]{32,})?$/;

function choice(
  context: Context,
  flag: 'restart' | 'image-pull-policy',
  allowed: string[],
): string | undefined {
  const value = context.flags.text(flag);
  if (value === undefined || allowed.includes(value)) return value;
  const noun = flag === 'restart' ? 'restart policy' : 'image pull policy';
  throw usageError(context.path, `invalid ${noun}: ${value}`);
}

function pairsOf({ flags }: Context, flag: 'env' | 'annotations'): [string, string][] {
  return flags.list(flag).map((pair) => {
    const [key, value] = cutPair(pair);
    if (key !== '' && value !== undefined) return [key, value];
    throw new KubectlError(
      flag === 'env' ? `invalid env: ${pair}` : `invalid annotation format: ${pair}`,
    );
  });
}

function containerOf(context: Context, name: string, words: string[]): object {
  const { flags } = context;
  const image = flags.list('image').at(-1);
  if (!image) throw new KubectlError('--image is required');
  if (!IMAGE_REFERENCE.test(image)) {
    throw new KubectlError(`Invalid image name ${goQuote(image)}: invalid reference format`);
  }
  const containerPort = portOf(context);
  const env = pairsOf(context, 'env').map(([key, value]) => ({
    name: key,
    value: value || undefined,
  }));
  return {
    name,
    image,
    [flags.isOn('command') ? 'command' : 'args']: unlessEmpty(words),
    ports: containerPort ? [{ containerPort }] : undefined,
    env: unlessEmpty(env),
    resources: {},
    imagePullPolicy: choice(context, 'image-pull-policy', ['Always', 'IfNotPresent', 'Never']),
  };
}

function runPod(context: Context): void {
  const { args, afterDashes, flags } = context;
  const print = generatedPrinter(context);
  const [name, ...words] = args;
  if (name === undefined || args.length === afterDashes.length) {
    throw usageError(context.path, 'NAME is required for run');
  }
  const labels = flags.text('labels');
  const annotations = unlessEmpty(pairsOf(context, 'annotations'));
  const pod = {
    apiVersion: 'v1',
    kind: 'Pod',
    metadata: {
      name,
      namespace: flags.text('namespace'),
      labels: labels ? parseLabelList(labels) : { run: name },
      annotations: annotations && Object.fromEntries(annotations),
    },
    spec: {
      containers: [containerOf(context, name, words)],
      restartPolicy: choice(context, 'restart', ['Always', 'OnFailure', 'Never']) ?? 'Always',
      dnsPolicy: 'ClusterFirst',
    },
    status: {},
  };
  print(createObject(context, pod), 'created');
}

export const run: Command = {
  summary: 'Create one Pod',
  usage: 'NAME --image=IMAGE [--labels=KEY=VALUE,...] [--command] [-- WORD...]',
  flags: [
    'image',
    'labels',
    'annotations',
    'env',
    'port',
    'restart',
    'command',
    'image-pull-policy',
    'save-config',
    ...WRITE_FLAGS,
  ],
  required: ['image'],
  otherFlags:
    'stdin/i tty/t rm attach expose overrides override-type privileged quiet/q leave-stdin-open ' +
    'pod-running-timeout cascade filename/f force grace-period kustomize/k recursive/R timeout wait',
  run: runPod,
};
