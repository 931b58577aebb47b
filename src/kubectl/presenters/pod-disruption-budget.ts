import {
  POD_DISRUPTION_BUDGET,
  type PodDisruptionBudget,
} from '../../cluster/kinds/pod-disruption-budget.ts';
import type { Presenter } from '../presenter.ts';

export const podDisruptionBudgetPresenter: Presenter<PodDisruptionBudget> = {
  type: POD_DISRUPTION_BUDGET,
  columns: ({ spec }, AGE) => ({
    'MIN AVAILABLE': spec.minAvailable ?? 'N/A',
    'MAX UNAVAILABLE': spec.maxUnavailable ?? 'N/A',
    // No controller counts them.
    'ALLOWED DISRUPTIONS': 0,
    AGE,
  }),
};
