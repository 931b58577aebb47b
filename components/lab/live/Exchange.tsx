import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { ShownCommand } from '../../../src/course/session/view.ts';
import { Notes } from '../../output/Notes.tsx';
import { OutputChunks } from '../../output/OutputText.tsx';
import { CodeText } from '../../text/CodeText.tsx';
import { useTranslate } from '../../text/Messages.tsx';
import { shownFolder } from '../Terminal.tsx';

/** A command with its output. */
export function Exchange(command: ShownCommand): JSX.Element {
  const { line, folder, output, exit, linesCut, notes, clears, isStreamed } = command;
  const t = useTranslate();
  // Each view brings new objects; an unchanged command is not drawn again.
  return useMemo(
    () => (
      <div class="exchange" data-failed={exit !== 0 || undefined}>
        {clears !== 'all' && (
          <div class="command" data-folder={shownFolder(folder)}>
            <code>
              <CodeText text={line} />
            </code>
            {exit !== 0 && <span class="exchange-exit">{t('lab.exit', { exit })}</span>}
          </div>
        )}
        {linesCut > 0 && isStreamed && (
          <p class="quiet">{t('running.linesCut', { count: linesCut })}</p>
        )}
        <OutputChunks output={output} scrolls={false} />
        {linesCut > 0 && !isStreamed && (
          <p class="quiet">{t('lab.linesCut', { count: linesCut })}</p>
        )}
        <Notes label={t('lab.note')} sentences={notes} />
      </div>
    ),
    [JSON.stringify(command)],
  );
}
