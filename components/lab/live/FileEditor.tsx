import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ManifestProblem } from '../../../src/shell/shell.ts';
import { Editor } from '../../editor/Editor.tsx';
import { kindOfFile } from '../../editor/file-kinds.ts';
import type { LabController } from '../lab-controller.ts';

interface Props {
  file: string;
  text: string;
  controller: LabController;
}

/** A command may open a file whose tab is out of sight. Returns a function that scrolls back. */
function revealTab(editor: HTMLElement | null): () => void {
  const tabs = editor?.parentElement?.querySelector('.workspace-tabs');
  const tab = tabs?.querySelector('[aria-pressed="true"]');
  if (tabs && tab) {
    const overhang = tab.getBoundingClientRect().right - tabs.getBoundingClientRect().right;
    tabs.scrollBy(Math.max(0, Math.ceil(overhang)), 0);
  }
  return () => tabs?.scrollTo(0, 0);
}

/** A file that saves as it is typed. In a manifest, what `kubectl apply` would refuse is shown. */
export function FileEditor({ file, text, controller }: Props): JSX.Element {
  const [problems, setProblems] = useState<readonly ManifestProblem[]>([]);
  const { files, folder, pause } = controller.snapshot.view;
  const { language, command } = kindOfFile(file, folder);
  // The text as of the last pause in typing.
  const settledText = files.find(([name]) => name === file)?.[1] ?? '';
  const isAwaited = pause?.kind === 'editor' && pause.file === file;

  const root = useRef<HTMLDivElement>(null);

  useEffect(() => (isAwaited ? revealTab(root.current) : undefined), [isAwaited]);
  useEffect(() => {
    const isManifest = language === 'yaml' && settledText.trim() !== '';
    if (isManifest) void controller.checkManifest(settledText, file).then(setProblems);
    else setProblems([]);
  }, [settledText]);

  return (
    <div class="file" ref={root}>
      <Editor
        label={file}
        language={language}
        text={text}
        takesFocus={isAwaited && controller.isAttended}
        problems={problems.map(({ line, message }) => ({ line, message: <samp>{message}</samp> }))}
        onChange={(edited) => controller.write(file, edited)}
      />
      {command && !isAwaited && (
        <button type="button" class="button file-use" onClick={() => void controller.run(command)}>
          {command}
        </button>
      )}
    </div>
  );
}
