import type { JSX, RefObject } from 'preact';
import type { TerminalInput } from '../../../src/process/terminal.ts';
import { Button } from '../../text/Button.tsx';
import { useTranslate } from '../../text/Messages.tsx';
import type { LabController, LabSnapshot } from '../lab-controller.ts';
import './running.css';
import { useClock } from './use-clock.ts';

interface Props {
  snapshot: LabSnapshot;
  controller: LabController;
  workspace: RefObject<HTMLElement>;
}

const CONTROLS = {
  stop: { keys: 'Ctrl+C', input: { type: 'key', key: 'interrupt' } },
  end: { keys: 'Ctrl+D', input: { type: 'key', key: 'end' } },
  save: { keys: 'Ctrl+S', input: { type: 'close', isSaved: true } },
  discard: { keys: 'Alt+Q', input: { type: 'close', isSaved: false } },
} as const satisfies Record<string, { keys: string; input: TerminalInput }>;

const CONTROLS_OF = {
  time: ['stop'],
  input: ['end', 'stop'],
  editor: ['save', 'discard'],
} as const;

/** What the running command waits for, and a button for each key that answers it. */
export function RunningBar({ snapshot, controller, workspace }: Props): JSX.Element {
  const t = useTranslate();
  const { isTicking, toggle } = useClock(snapshot, controller, workspace);
  const kind = snapshot.view.pause?.kind;
  const state = kind === 'time' && !isTicking ? 'paused' : kind;

  function control(name: keyof typeof CONTROLS): JSX.Element {
    const { keys, input } = CONTROLS[name];
    return (
      <button
        key={name}
        type="button"
        class={name === 'save' ? 'button button-primary' : 'button'}
        aria-keyshortcuts={keys.replace('Ctrl', 'Control')}
        onClick={() => void controller.send(input)}
      >
        {t(`running.${name}`)}
        <kbd aria-hidden="true">{keys}</kbd>
      </button>
    );
  }

  return (
    <>
      <p class="sr-only" aria-live="polite">
        {state && t(`running.announce.${state}`)}
      </p>
      {kind && state && (
        <div class="running" data-state={state} role="group" aria-label={t('running.name')}>
          <span class="running-state">{t(`running.state.${state}`)}</span>
          {kind === 'time' && (
            <Button onClick={toggle}>{t(isTicking ? 'running.pause' : 'running.continue')}</Button>
          )}
          {CONTROLS_OF[kind].map(control)}
        </div>
      )}
    </>
  );
}
