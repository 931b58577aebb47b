// An overlay with the mistakes that authors make, beside what each one could wrongly implicate.

const HIDDEN = 'stack, ownership, dns, coredns, terraform, playground, audit, selectors';

export const CARELESS_COURSE = {
  'matchbook.yaml': `version: 1
titel: Platform workshop
accent: #0b5cad
logo: images/logo.png
languages: [en]
parts:
  - name: Day 1
    chapters: [membrship, basics, On-Call]
  - name: Day 2
    chapters: [rollouts, runbook]
incidents: [incident-letter-case, our-outage, incident-dns]
hidden: [${HIDDEN}]
`,

  'content/en/basics.mdx': `---
title: The basics
minuts: 5
layer: pod
---

import { Conclusion, Experiment, Lab, Outptu, Quiz, Term } from 'matchbook-course/components';

<Conclusion>Each Pod has a <Term id="team-lable" /> and a <Term id="pager" />.</Conclusion>

<Experiment id="find">

## Find the Pod

<Lab id="pods" title="Find it">
  <Fragment slot="lst">List the Pods, as in [the runbook](../runbook/).</Fragment>
  <Fragment slot="done">See [the next steps](../next-steps/).</Fragment>
</Lab>

<Output lab="pods" step="list" command="1" />

<Output lab="pods" step="list" mark="billing" />

<Output lab="pods" step="lsit" mrk="web" />

<Output lab="deploy" step="look" />

<Manifest lab="pods" file="pod.yml" />

</Experiment>

Read [the lab](#lab-pods), [the rollout](../rollouts/#watch) and [the rule](../membership/#no-rule).

Replace {namespace} with your own. ![A Pod](./pod.png)

<Quiz questions={['count-pods', 'which-label', 'which-node', 'owners']} />
`,

  'content/en/rollouts.mdx': `---
title: Rollouts: the short version
---

import { Checkpoint, Experiment, Principle } from 'matchbook-course/components';

<Experiment id="watch">

## Watch one

A rollout should take <5 minutes.

Run kubectl logs <pod> to see why not.

<Checkpoint id="count-pod" />

\`\`\`mermaid
flowchart LR
  accTitle: A rollout
  accDescr: Old Pods give way to new ones.
  old --> new(
\`\`\`

<Principle id="surge" source="Deployments">

## The rule

See [our wiki](wiki/rollouts).

</Principle>
`,

  'content/en/runbook.md': '# Runbook\n',

  'content/labs/pods/lab.yaml': `version: 1
setup:
  - kubectl run web --image=nginx
steps:
  - id: list
    commands:
      - kubectl get pods
`,

  'content/labs/deploy/lab.yaml': `version: 1
steps:
  - id: look
    commands:
      - kubectl get deploymnets
      - helm install web ./chart
      - kubectl get deployment web
`,

  'content/labs/our-outage/lab.yaml': `version: 1
uses: [dns, helm]
step:
  - id: fix
    commands: [echo fixed]
`,

  'content/quizzes/en/basics.yaml': `version: 1
questions:
  - id: count-pods
    prompt: How many Pods run?
    check: { lab: pods, step: list }
    options:
      - { id: one, text: One., why: Only web., prints: web }
      - { id: none, text: None., why: No Pod starts., correct: true, prints: No resources }
  - id: which-label
    prompt: \`team\` or \`owner\`?
    options:
      - { id: team, text: The first., why: It is our rule., corect: true }
      - { id: owner, text: The second., why: We do not use it. }
  - id: which-node
    prompt: Which node?
    options:
      - { id: any, text: Any., why: Nothing says otherwise. }
      - { id: first, text: The first., why: Order means nothing. }
`,

  'content/glossary/en.yaml': `version: 1
terms:
  - id: team-label
    name: team label
    definition: The label that names a **Pod's team**.
    taughtIn: basics#labels
  - id: pager
    name: pager
    defintion: What wakes you.
`,

  'content/i18n/en/ours.json': `{
  "lab.rn": "Go",
  "chapter.number": "Lesson {n}"
}
`,

  'content/challenges/en.yaml': `version: 1
challenges:
  - id: our-outage
    title: An outage
    symptom: Nothing answers.
    goals: {}
    hints: [Look.]
    debrief: It was DNS.
    taughtIn: basics
  - id: incident-letter-case
    title: No endpoints
    symptom: The Service has no endpoints.
    goals:
      trafic: { text: Both Pods get traffic., unmet: They do not. }
    hints: [Compare the labels.]
    debrief: Case matters.
    taughtIn: membership
`,
};
