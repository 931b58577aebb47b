// What each engine adds to a page: bundled for a browser, minified and gzipped.

import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'rolldown';
import { atMost, printFigure, printHeading } from '../report.ts';

const SOURCE = join(import.meta.dirname, '../../src');
const ENTRY = '\0entry';

function exportOf(name: string, path: string): string {
  return `export { ${name} } from ${JSON.stringify(path)};`;
}

async function kilobytes(exports: string[], external: string[] = []): Promise<number> {
  const { output } = await build({
    input: ENTRY,
    platform: 'browser',
    external,
    plugins: [
      {
        name: 'entry',
        resolveId: (id) => (id === ENTRY ? id : null),
        load: (id) => (id === ENTRY ? exports.join('\n') : null),
      },
    ],
    write: false,
    output: { minify: true, codeSplitting: false },
  });
  return gzipSync(output[0].code).length / 1000;
}

export async function printSize(): Promise<void> {
  printHeading('Size, minified and gzipped');
  const cluster = exportOf('Cluster', join(SOURCE, 'cluster/cluster.ts'));
  const kubectl = [
    exportOf('runKubectl', join(SOURCE, 'kubectl/kubectl.ts')),
    exportOf('VERBS', join(SOURCE, 'kubectl/verbs/table.ts')),
  ].join('\n');
  const peer = await kilobytes([
    exportOf('Cluster', fileURLToPath(import.meta.resolve('@ngrok/webernetes'))),
  ]);
  const alone = await kilobytes([cluster]);
  const both = await kilobytes([cluster, kubectl], ['yaml']);
  const withYaml = await kilobytes([cluster, kubectl]);

  const unit = 'KB';
  printFigure({ work: 'webernetes, which has no kubectl', value: peer, unit });
  printFigure({ work: "Matchbook's cluster", value: alone, unit });
  printFigure({ work: 'What kubectl adds', value: both - alone, unit });
  printFigure({ work: 'Cluster and kubectl', value: both, unit, target: atMost(peer / 3) });
  printFigure({ work: 'What the YAML library adds', value: withYaml - both, unit });
}
