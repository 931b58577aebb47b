import type { Deck } from './deck.ts';
import { openDialog } from './elements.ts';
import { scaleLabs, switchPanes } from './lab-view.ts';
import { openOverview } from './overview.ts';
import { openPresenterView } from './partner.ts';

function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else if (document.fullscreenEnabled) void document.documentElement.requestFullscreen();
}

/** Through the site's own menu, which remembers the choice. */
function toggleTheme(): void {
  const menu = document.querySelector<HTMLSelectElement>('starlight-theme-select select');
  if (!menu) return;
  menu.value = document.documentElement.dataset.theme === 'dark' ? 'light' : 'dark';
  menu.dispatchEvent(new Event('change'));
}

/** What the keys and the buttons do. */
export const COMMANDS = {
  next: (deck) => deck.next(),
  previous: (deck) => deck.previous(),
  first: (deck) => deck.show({ slide: 0, step: 0 }),
  last: (deck) => deck.show({ slide: Infinity, step: 0 }),
  larger: (deck) => scaleLabs(deck, 1),
  smaller: (deck) => scaleLabs(deck, -1),
  panes: switchPanes,
  overview: openOverview,
  presenter: openPresenterView,
  fullScreen: toggleFullScreen,
  theme: toggleTheme,
  help: () => openDialog('help'),
} satisfies Record<string, (deck: Deck) => void>;

export type Command = keyof typeof COMMANDS;
