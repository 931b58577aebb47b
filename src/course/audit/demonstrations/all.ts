import type { AutoscalerEntry, WorkloadEntry } from '../../../audit/entries.ts';
import type { Finding, RuleId } from '../../../audit/finding.ts';
import { autoscalerManifest } from '../model-attachments.ts';
import { showBudget, showTwoBudgets } from './budgets.ts';
import { columns, together, type Demonstration } from './demonstration.ts';
import { showPlacement } from './placement.ts';
import { showPod } from './pods.ts';
import { showBlockedDns, showOpenPods } from './policies.ts';
import { showService } from './services.ts';
import { showHostNetwork, showMismatch, showOverlap, showVolatile } from './workloads.ts';

type Show = (finding: Finding, workload: WorkloadEntry) => Demonstration | undefined;

const ABOUT_WORKLOADS: Partial<Record<RuleId, Show>> = {
  'overlapping-selectors': showOverlap,
  'selector-template-mismatch': showMismatch,
  'volatile-selector': showVolatile,
  'host-network-dns': showHostNetwork,
  'policy-blocks-dns': showBlockedDns,
  'budgets-overlap': showTwoBudgets,
  'placement-selects-nothing': showPlacement,
};

function showAutoscaler(finding: Finding, autoscaler: AutoscalerEntry): Demonstration {
  const paths = { NAME: '.metadata.name', STATE: '.status.conditions[0].reason' };
  const command = columns('hpa -A', paths);
  return { ...together(finding, autoscalerManifest(autoscaler)), look: 'no-scale', command };
}

/** Nothing if the simulator cannot show the finding. It has no Prometheus, for one. */
export function demonstrationOf(finding: Finding): Demonstration | undefined {
  const { rule, subject } = finding;
  switch (subject.type) {
    case 'service':
      return showService(finding, subject);
    case 'pod':
      return showPod(finding, subject);
    case 'workload':
      return ABOUT_WORKLOADS[rule]?.(finding, subject);
    case 'policy':
      return showOpenPods(finding, subject);
    case 'budget':
      return showBudget(finding, subject);
    case 'autoscaler':
      return showAutoscaler(finding, subject);
    case 'monitor':
    case 'other-policy':
      return undefined;
  }
}
