import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { Messages } from '../text/Messages.tsx';
import { Entrance } from './Entrance.tsx';
import { Room } from './Room.tsx';
import { Sitting, type ShownExam } from './sitting.ts';

/** Only the tab remembers who is sitting, so that the next person at this browser is asked. */
function seatKey({ exam }: ShownExam): string {
  return `matchbook.exam.${exam.code}`;
}

function remember(shown: ShownExam, name: string | undefined): void {
  try {
    if (name === undefined) sessionStorage.removeItem(seatKey(shown));
    else sessionStorage.setItem(seatKey(shown), name);
  } catch {
    // After a reload, the learner types their name again.
  }
}

export function ExamIsland(shown: ShownExam): JSX.Element {
  const [sitting, setSitting] = useState(() => {
    const name = sessionStorage.getItem(seatKey(shown));
    return name === null ? undefined : new Sitting(shown, name);
  });

  function seat(next: Sitting | undefined): void {
    sitting?.flush();
    next?.desk.sitDown();
    remember(shown, next?.desk.name);
    if (!next) history.replaceState(null, '', location.pathname);
    setSitting(next);
  }

  return (
    <Messages catalogue={shown.paper.catalogue}>
      {sitting ? (
        <Room key={sitting} sitting={sitting} onSeat={seat} />
      ) : (
        <Entrance shown={shown} onSeat={seat} />
      )}
    </Messages>
  );
}
