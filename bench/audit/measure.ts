// Audits one file as the CLI does, in a process of its own, and prints what that cost.

import { audit } from '../../src/audit/audit.ts';
import { formatJson } from '../../src/cli/audit/json.ts';
import { readPaths } from '../../src/cli/audit/sources.ts';
import { cpuSeconds, type Cost } from './cost.ts';

const start = cpuSeconds();
const report = audit(await readPaths(process.argv.slice(2)));
formatJson(report);

const cost: Cost = {
  seconds: cpuSeconds() - start,
  megabytes: (process.resourceUsage().maxRSS * 1024) / 1e6,
  findings: report.findings.length,
};
console.log(JSON.stringify(cost));
