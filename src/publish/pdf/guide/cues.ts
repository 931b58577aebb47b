// The few words of a chapter that its notes answer: the conclusion, a report, a lab's closing task.

import type { Nodes } from 'mdast';
import type { Translate } from '../../../course/messages/translate.ts';
import type { Block, Section } from '../../../course/outline/outline.ts';
import { isElement, textProp } from '../../../course/outline/props.ts';
import { markup, richText, type Markup } from '../compose/markup.ts';

/** As the room sees it on the screen, with backticks round its code. */
function wordsOf(node: Nodes): string {
  if (node.type === 'text') return node.value.replace(/(?<=\p{L})'/gu, '’');
  if (node.type === 'inlineCode') return `\`${node.value}\``;
  if (!('children' in node) || (isElement(node) && node.name === 'OnPaper')) return '';
  const words = node.children.map(wordsOf).join('');
  return node.type === 'paragraph' ? `${words} ` : words;
}

/** Slots on consecutive lines are parsed as one paragraph. */
function slotIn(node: Nodes, name: string): Nodes | undefined {
  if (isElement(node) && textProp(node, 'slot') === name) return node;
  return 'children' in node
    ? node.children.map((one) => slotIn(one, name)).find(Boolean)
    : undefined;
}

function labCue({ node }: Block, t: Translate): Markup | undefined {
  const title = isElement(node) ? textProp(node, 'title') : undefined;
  if (title === undefined) return undefined;
  const done = slotIn(node, 'done');
  const task =
    done && markup`<p class="cue"><b>${t('guide.closingTask')}</b> ${richText(wordsOf(done))}</p>`;
  return markup`<p class="cue"><b>${t('guide.lab', { title })}</b></p>${task}`;
}

export function cueOf(block: Block, section: Section, t: Translate): Markup | undefined {
  if (block.kind === 'lab') return labCue(block, t);
  const isCue = section.kind === 'conclusion' || block.slot === 'report';
  if (!isCue || block.kind !== 'paragraph') return undefined;
  return markup`<p class="cue">${richText(wordsOf(block.node))}</p>`;
}
