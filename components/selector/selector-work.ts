// The selector lab's work: the selector, and edits of labels as the commands that would make them.

import type { Action } from '../../src/course/session/action.ts';
import type { Labels } from '../../src/selector/requirement.ts';
import { MAX_SELECTOR_LENGTH } from './limit.ts';

export interface LabelledPod {
  readonly name: string;
  readonly labels: Labels;
}

export interface SelectorState {
  readonly source: string;
  readonly pods: readonly LabelledPod[];
}

const LABELLING = /^kubectl label pod (\S+) ([^\s=]+)(?:=(\S*) --overwrite|-)$/;

/** With no value, it removes the label. */
export function labelling(pod: string, key: string, value?: string): Action {
  const change = value === undefined ? `${key}-` : `${key}=${value} --overwrite`;
  return { type: 'run', line: `kubectl label pod ${pod} ${change}` };
}

function relabelled(labels: Labels, key: string, value: string | undefined): Labels {
  if (value !== undefined) return { ...labels, [key]: value };
  return Object.fromEntries(Object.entries(labels).filter(([other]) => other !== key));
}

/** A typed selector and an example are two settings, so that choosing one does not type over the other. */
function stateAfter({ source, pods }: SelectorState, action: Action): SelectorState | undefined {
  if (action.type === 'write') {
    const isSelector = ['selector', 'example'].includes(action.file);
    const fits = action.text.length <= MAX_SELECTOR_LENGTH;
    return isSelector && fits ? { source: action.text, pods } : undefined;
  }
  if (action.type !== 'run') return undefined;
  const [, name, key = '', value] = LABELLING.exec(action.line) ?? [];
  const index = pods.findIndex((pod) => pod.name === name);
  const pod = pods[index];
  if (!pod) return undefined;
  return { source, pods: pods.with(index, { ...pod, labels: relabelled(pod.labels, key, value) }) };
}

export function selectorStateOf(
  actions: readonly Action[],
  opening: SelectorState,
): SelectorState | undefined {
  return actions.reduce<SelectorState | undefined>(
    (state, action) => state && stateAfter(state, action),
    opening,
  );
}
