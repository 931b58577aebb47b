import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { lastStepAt } from '../../../src/course/session/action.ts';
import type { LabController, LabSnapshot } from '../lab-controller.ts';

/** Every second is replayed at the next visit, so a forgotten command must not run for hours. */
const MAX_SECONDS_UNASKED = 600;

interface Clock {
  readonly isTicking: boolean;
  readonly toggle: () => void;
}

/** Lets a simulated second pass for each real one, while the reader is watching a running command. */
export function useClock(
  { view, work }: LabSnapshot,
  controller: LabController,
  workspace: RefObject<HTMLElement>,
): Clock {
  // The clock stays stopped for one step of the work, so the reader's next command starts it.
  const [stoppedAt, setStoppedAt] = useState<number>();
  const step = lastStepAt(work.actions);
  const { isAttended } = controller;
  const isTicking = view.pause?.kind === 'time' && isAttended && stoppedAt !== step;
  const pass = (): void => void controller.send({ type: 'pass', seconds: 1 });

  useLayoutEffect(() => {
    if (!isAttended) setStoppedAt(step);
  }, [isAttended, step]);

  useLayoutEffect(() => {
    const bench = workspace.current?.closest('.bench');
    if (!isTicking || !bench) return undefined;
    let isOnScreen = true;
    let seconds = 0;
    const observer = new IntersectionObserver((entries) => {
      isOnScreen = entries.at(-1)?.isIntersecting ?? isOnScreen;
    });
    observer.observe(bench);

    const timer = setInterval(() => {
      if (document.hidden || !isOnScreen || controller.snapshot.busy) return;
      seconds += 1;
      if (controller.isAttended && seconds <= MAX_SECONDS_UNASKED) pass();
      else setStoppedAt(step);
    }, 1000);
    return () => {
      clearInterval(timer);
      observer.disconnect();
    };
  }, [isTicking, step]);

  function toggle(): void {
    setStoppedAt(isTicking ? step : undefined);
    if (!isTicking) pass();
  }

  return { isTicking, toggle };
}
