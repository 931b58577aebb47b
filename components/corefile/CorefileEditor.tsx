import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Translate } from '../../src/course/messages/translate.ts';
import type { DirectiveOutline, LoadReport, Remark } from '../../src/dns/coredns/corefile.ts';
import type { PluginName } from '../../src/dns/coredns/order.ts';
import { Editor, type Problem } from '../editor/Editor.tsx';
import { useTranslate } from '../text/Messages.tsx';
import { RichText } from '../text/RichText.tsx';

interface Props {
  text: string;
  report: LoadReport;
  onChange: (text: string) => void;
}

function modelledName({ plugin, isModelled }: DirectiveOutline): PluginName | undefined {
  return isModelled ? (plugin as PluginName) : undefined;
}

export function marginOf({ blocks }: LoadReport, t: Translate): Map<number, string> {
  const margin = new Map(blocks.map(({ line }) => [line, t('corefile.gloss.block')]));
  for (const directive of blocks.flatMap(({ directives }) => directives)) {
    const plugin = modelledName(directive);
    if (plugin) margin.set(directive.line, t(`corefile.gloss.${plugin}`));
  }
  return margin;
}

function explanationAt(caret: number, { blocks }: LoadReport, t: Translate): string {
  const holdsCaret = ({ line, lastLine }: { line: number; lastLine: number }): boolean =>
    line <= caret && caret <= lastLine;
  const block = blocks.find(holdsCaret);
  if (!block) return t('corefile.about.nothing');
  const directive = block.directives.find(holdsCaret);
  if (!directive) return t('corefile.about.block');
  const plugin = modelledName(directive);
  return t(plugin ? `corefile.about.${plugin}` : 'corefile.about.nothing');
}

/** The other remarks are about valid lines, which must not look like mistakes. */
function isMistake({ reason }: Remark): boolean {
  return reason === 'wide-space' || reason === 'hosts-line-ignored';
}

export function Remarks({ report }: { report: LoadReport }): JSX.Element {
  const t = useTranslate();
  const remarks = report.remarks.filter((remark) => !isMistake(remark));
  return (
    <ul class="corefile-remarks quiet" aria-live="polite">
      {remarks.map(({ line, reason, facts }) => (
        <li>
          {t('editor.line', { line })} <RichText text={t(`corefile.remark.${reason}`, facts)} />
        </li>
      ))}
    </ul>
  );
}

export function problemsOf({ problem, remarks }: LoadReport, t: Translate): Problem[] {
  const notes = remarks.filter(isMistake).map(({ line, reason, facts }) => ({
    line,
    message: <RichText text={t(`corefile.remark.${reason}`, facts)} />,
  }));
  if (!problem) return notes;
  const message = (
    <>
      <RichText text={t(`corefile.problem.${problem.reason}`, problem.facts)} />
      <samp class="corefile-message">{problem.message}</samp>
    </>
  );
  return [{ line: problem.line, message }, ...notes];
}

/** The file, with a few words beside each plugin, and more about the one under the caret. */
export function CorefileEditor({ text, report, onChange }: Props): JSX.Element {
  const t = useTranslate();
  const [caret, setCaret] = useState(0);
  return (
    <div class="corefile-editor">
      <Editor
        label="Corefile"
        language="text"
        text={text}
        problems={problemsOf(report, t)}
        margin={marginOf(report, t)}
        onChange={onChange}
        onCaret={setCaret}
      />
      <Remarks report={report} />
      <p class="corefile-about needs-script">
        <RichText text={explanationAt(caret, report, t)} />
      </p>
    </div>
  );
}
