// The audit runs here, and what it has read stays here: ending the worker forgets it.

import { expose } from 'comlink';
import { audit, type Report } from '../../src/audit/audit.ts';
import { InputError } from '../../src/audit/input-error.ts';
import { readRepository } from '../../src/audit/repository/read-repository.ts';
import { queryPods, type QueryView } from '../../src/course/audit/query.ts';
import { viewFinding, viewInputFinding, viewReport } from '../../src/course/audit/view.ts';
import type { FindingView, ReportView } from '../../src/course/audit/view.ts';
import { Wording } from '../../src/course/audit/wording.ts';
import type { Catalogue } from '../../src/course/messages/translate.ts';
import type { Selector } from '../../src/selector/requirement.ts';
import type { OfferedFile } from '../playground/manifests/offered-files.ts';
import { DroppedHost } from './dropped-host.ts';

export type Outcome = { readonly report: ReportView } | { readonly refusal: string };

let current: { report: Report; wording: Wording } | undefined;

function finished(): NonNullable<typeof current> {
  if (!current) throw new Error('Nothing has been audited.');
  return current;
}

const auditor = {
  /** @param onProgress Is given the share of the bytes that has been read, from 0 to 1. */
  async run(
    files: readonly OfferedFile[],
    catalogue: Catalogue,
    onProgress: (share: number) => void,
  ): Promise<Outcome> {
    const wording = new Wording(catalogue);
    const size = files.reduce((sum, { file }) => sum + file.size, 0);
    let done = 0;
    function onRead(bytes: number): void {
      done += bytes;
      onProgress(done / size);
    }

    try {
      const host = new DroppedHost(files);
      const repository = await readRepository(host.sources(onRead), host);
      onProgress(1);
      current = { report: audit(repository), wording };
      return { report: viewReport(current.report, wording) };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { refusal: wording.refusal(error) };
    }
  },

  findings(start: number, count: number, lab: string): Promise<FindingView[]> {
    const { report, wording } = finished();
    const page = [...report.inputFindings, ...report.findings].slice(start, start + count);
    return Array.fromAsync(page, async (finding) =>
      'carriers' in finding
        ? await viewFinding(finding, wording, lab)
        : viewInputFinding(finding, wording),
    );
  },

  query(selector: Selector, namespace: string | undefined): QueryView {
    return queryPods(finished().report.inventory, selector, namespace);
  },
};

export type Auditor = typeof auditor;

expose(auditor);
