// What a code-scanning service shows beside every alert of a rule. A finding's own words are more exact.

export const RULE_HELP = {
  'stray-endpoint': {
    about:
      "A Service selects a Pod that has no controller along with a workload's Pods, so that Pod gets a share of the traffic.",
    help: 'Delete the Pod, or change one of its labels that the Service selects on.',
  },
  'service-spans-workloads': {
    about:
      'A Service selects the Pods of several workloads, and spreads its traffic across all of them.',
    help: "Unless that is intended, add a label that only the right Pods have to the Service's selector.",
  },
  'service-selects-nothing': {
    about: "No Pod or template matches a Service's selector, so the Service has no endpoints.",
    help: "Make the selector a plain map of labels that the Pod template has, in the Service's own namespace.",
  },
  'overlapping-selectors': {
    about:
      "A workload's selector also matches another workload's Pod template, so tools that rely on the selector pick the wrong Pods.",
    help: 'Give each workload a label of its own to select on.',
  },
  'adoptable-pod': {
    about:
      'A Pod with no controller matches the selector of one, which will adopt it and may delete it.',
    help: "Change one of the Pod's labels that the controller selects on.",
  },
  'owner-gone': {
    about:
      "A Pod's controller no longer exists, so a tool that follows owner references will not find the Pod.",
    help: 'Wait for the Pod itself to go, and delete owners with `--cascade=foreground`.',
  },
  'selector-template-mismatch': {
    about:
      "A workload's selector is missing, is malformed or does not match its own Pod template, so the API server rejects the workload.",
    help: 'Under `spec.selector.matchLabels`, repeat labels that the Pod template has.',
  },
  'volatile-selector': {
    about:
      "A workload's selector, which is immutable, contains a label that changes between releases, so an upgrade will be rejected.",
    help: 'Keep the label in the Pod template, and remove it from the selector.',
  },
  'host-network-dns': {
    about:
      "On the host network, the DNS policy `ClusterFirst` gives the node's DNS settings, so the Pods normally cannot resolve Service names.",
    help: 'Set `dnsPolicy` to `ClusterFirstWithHostNet` if they need to, and to `Default` if not.',
  },
  'target-port-missing': {
    about:
      'A Service targets a port by a name that none of its Pods declares, so that port has no endpoints.',
    help: "Make `targetPort` agree with the name and protocol of a container's port.",
  },
  'policy-selects-nothing': {
    about:
      "A NetworkPolicy's `podSelector` matches no Pod or template, so the policy has no effect.",
    help: "Make `podSelector` agree with the Pod template's labels, in the policy's own namespace.",
  },
  'policy-blocks-dns': {
    about:
      "A workload's egress is restricted and no policy lets it reach port 53, so it cannot resolve names.",
    help: "Allow egress to the cluster's DNS on port 53, over both UDP and TCP.",
  },
  'budget-selects-nothing': {
    about: 'A PodDisruptionBudget matches no Pod or template, so it protects nothing.',
    help: "Make its selector agree with the Pod template's labels, in the budget's own namespace.",
  },
  'budget-spans-workloads': {
    about:
      'A PodDisruptionBudget counts the Pods of several workloads together, so it may not protect the one that it was meant for.',
    help: 'Narrow its selector to the Pods of one workload.',
  },
  'budgets-overlap': {
    about:
      "Several PodDisruptionBudgets match a workload's Pods, so none of those Pods can be evicted.",
    help: 'Delete a budget or narrow its selector, until each Pod has only one.',
  },
  'budget-allows-no-eviction': {
    about:
      'A PodDisruptionBudget can never allow an eviction at this replica count, so it blocks every drain.',
    help: 'Run more replicas, or let at least one Pod be unavailable.',
  },
  'placement-selects-nothing': {
    about:
      'The selector of an affinity or a spread constraint matches no Pod, so Pods are not placed as intended.',
    help: 'Make the selector agree with the labels of the Pods that it is meant for.',
  },
  'monitor-selects-nothing': {
    about: 'A ServiceMonitor matches no Service, or a PodMonitor no Pod, so nothing is scraped.',
    help: "Make the selector agree with the Service's own labels, or with the Pod template's, and check `namespaceSelector`.",
  },
  'scale-target-missing': {
    about: "A HorizontalPodAutoscaler's target does not exist, so nothing is scaled.",
    help: 'Make `scaleTargetRef` name the kind and name of a workload in the same namespace.',
  },
  'kind-miswritten': {
    about:
      'Kinds are case-sensitive, so Kubernetes rejects an object with a kind such as `deployment`.',
    help: 'Write the kind as `kubectl api-resources` lists it.',
  },
  'plan-changes-address': {
    about:
      'A Terraform plan destroys an object, and creates one with the same values at another address.',
    help: 'Add a `moved` block to the root module, and plan again.',
  },
  'plan-shifts-index': {
    about:
      'Values have shifted between the indexes of a `count`, so a Terraform plan destroys or replaces objects that are still wanted.',
    help: 'Switch to a `for_each` whose keys are names, or move the objects with `terraform state mv`.',
  },
} as const;
