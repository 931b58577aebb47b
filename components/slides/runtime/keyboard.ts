import { COMMANDS, type Command } from './commands.ts';
import type { Deck } from './deck.ts';
import { all } from './elements.ts';

const KEYS = new Map<string, Command>([
  ['ArrowRight', 'next'],
  ['ArrowDown', 'next'],
  ['PageDown', 'next'],
  [' ', 'next'],
  ['ArrowLeft', 'previous'],
  ['ArrowUp', 'previous'],
  ['PageUp', 'previous'],
  ['Home', 'first'],
  ['End', 'last'],
  ['o', 'overview'],
  ['p', 'presenter'],
  ['f', 'fullScreen'],
  ['t', 'theme'],
  ['?', 'help'],
]);
/** These work in a lab too, except where text is typed. Most keyboards have + above =. */
const LAB_KEYS = new Map<string, Command>([
  ['+', 'larger'],
  ['=', 'larger'],
  ['-', 'smaller'],
  ['v', 'panes'],
]);

/** Where the keys belong to something on the slide. */
const FIELDS = 'input, textarea, select, [contenteditable]';
const OWN_KEYS = `astro-island, ${FIELDS}, [role="tab"]`;
const EDITOR = '.editor';
const CLICKER_KEYS = ['PageDown', 'PageUp'];
/** Where a lab's first key press goes, in order of preference. */
const LAB_ENTRIES = ['.guide-action button', ':is(input, textarea, select)', 'button'];

function commandFor({ key, shiftKey }: KeyboardEvent, target: Element): Command | undefined {
  const forLab = LAB_KEYS.get(key.toLowerCase());
  if (forLab) return target.closest(FIELDS) ? undefined : forLab;
  // A clicker still works in a lab, except in an editor, where its keys move the cursor.
  if (target.closest(OWN_KEYS) && (!CLICKER_KEYS.includes(key) || target.closest(EDITOR)))
    return undefined;
  if (key === ' ' && target.closest('button, summary')) return undefined;
  if (key === ' ' && shiftKey) return 'previous';
  return KEYS.get(key.length === 1 ? key.toLowerCase() : key);
}

/** Scrolls what does not fit, so that none of it is skipped. Tells whether there was more. */
function scrollOn(box: Element, command: Command): boolean {
  if (command !== 'next' && command !== 'previous') return false;
  const room =
    command === 'next' ? box.scrollHeight - box.clientHeight - box.scrollTop : box.scrollTop;
  if (room < 2) return false;
  box.scrollBy({ top: (command === 'next' ? 0.8 : -0.8) * box.clientHeight });
  return true;
}

function enterLab(deck: Deck): void {
  const controls = LAB_ENTRIES.flatMap((entry) => all(`astro-island ${entry}`, deck.body));
  controls.find((control) => control.checkVisibility())?.focus();
}

export function listenToKeys(deck: Deck): void {
  let lastKey = '';
  addEventListener('keydown', (event) => {
    const { key, target, ctrlKey, metaKey, altKey, isComposing } = event;
    const isRepeated = key === lastKey;
    lastKey = key;
    if (!(target instanceof Element) || target.closest('dialog')) return;
    if (ctrlKey || metaKey || altKey || isComposing) return;

    if (key === 'Escape') {
      // A user of vi presses it once out of habit.
      if (isRepeated || !target.closest(EDITOR)) deck.body.focus();
    } else if (key === 'Enter' && target === deck.body) {
      event.preventDefault();
      enterLab(deck);
    } else if (!event.defaultPrevented) {
      const command = commandFor(event, target);
      if (!command) return;
      event.preventDefault();
      const box = target.closest('.presenter-notes') ?? deck.body;
      const mayScroll = key !== 'ArrowLeft' && key !== 'ArrowRight';
      if (!mayScroll || !scrollOn(box, command)) COMMANDS[command](deck);
    }
  });
}
