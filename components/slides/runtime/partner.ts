// Keeps the room's window and the presenter's in step: the deck, the slide and the labs' work.

import { hashOf, placeAt } from './address.ts';
import type { Deck } from './deck.ts';
import { openDialog } from './elements.ts';

type Message = { path: string; hash: string } | { key: string; newValue: string };

const PAIR_KEY = 'matchbook.slides.pair';
const presentersPair = new URLSearchParams(location.search).get('presenter');

export const isPresenterView = presentersPair !== null;

/** A name that only this tab and its presenter's window know, so that other tabs are left alone. */
function pairName(): string {
  if (presentersPair !== null) return presentersPair;
  const name =
    sessionStorage.getItem(PAIR_KEY) ?? crypto.getRandomValues(new Uint32Array(1)).join();
  sessionStorage.setItem(PAIR_KEY, name);
  return name;
}

export function openPresenterView(deck: Deck): void {
  const address = `${location.pathname}?presenter=${pairName()}${hashOf(deck.place)}`;
  const opened = window.open(address, `presenter-${pairName()}`, 'popup,width=1280,height=720');
  if (!opened) openDialog('blocked');
}

export function keepInStep(deck: Deck): void {
  const channel = new BroadcastChannel(`matchbook.slides.${pairName()}`);
  const send = (message: Message): void => channel.postMessage(message);
  let agreed: string | undefined;
  let isFollowing = false;

  deck.onShow(() => {
    const hash = hashOf(deck.place);
    if (hash !== agreed && !isFollowing) send({ path: location.pathname, hash });
    agreed = hash;
  });
  addEventListener('slides:stored', (event) => {
    const { key, newValue } = event as StorageEvent;
    if (key && newValue) send({ key, newValue });
  });

  channel.addEventListener('message', ({ data }: MessageEvent<Message>) => {
    if ('key' in data) {
      sessionStorage.setItem(data.key, data.newValue);
      dispatchEvent(new StorageEvent('storage', data));
    } else if (data.path === location.pathname) {
      isFollowing = true;
      deck.show(placeAt(data.hash) ?? deck.place);
      isFollowing = false;
    } else {
      location.assign(data.path + location.search + data.hash);
    }
  });
}
