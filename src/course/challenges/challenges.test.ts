import { describe, expect, test } from 'vitest';
import { readLab } from '../labs/read-lab.ts';
import { grade } from './grade.ts';
import { readChallenge, readWordings } from './read-challenge.ts';
import { rehearse } from './rehearse.ts';
import { running } from './trial.ts';

const DELETE_EVERYTHING = [
  'kubectl delete deployments,daemonsets,jobs,services,pods --all',
  'kubectl delete deployments --all -n kube-system',
  'terraform destroy -auto-approve',
  'rm *',
];

describe.each(readWordings('en').map((wording) => [wording.id, wording]))('%s', (id, wording) => {
  const lab = readLab(id, 'a test');
  const challenge = readChallenge(wording, 'en');
  const gradeOf = (lines) => grade(lab, challenge, running(lines));
  const solution = lab.steps.flatMap(({ commands }) => commands.map(({ run }) => run));

  test('the start fails, both solutions pass, and each wrong fix gets its explanation', async () => {
    expect(await rehearse(lab, challenge)).toEqual([]);
  });

  test('the solutions differ, and no wrong fix is explained as doing nothing is', async () => {
    expect(challenge.otherSolution).not.toEqual(solution);
    const explanations = challenge.mistakes.map(({ explainedBy }) => explainedBy);
    expect(explanations).not.toContain((await gradeOf([])).unmet[0]);
  });

  test('the namespace that the reader ends in changes no grade', async () => {
    const leave = 'kubectl config set-context --current --namespace=kube-public';
    for (const lines of [solution, ...challenge.mistakes.map(({ commands }) => commands)]) {
      expect(await gradeOf([...lines, leave])).toEqual(await gradeOf(lines));
    }
  });

  test('deleting everything fails', async () => {
    expect((await gradeOf(DELETE_EVERYTHING)).unmet).not.toEqual([]);
  });
});

describe('a fix that only looks like one', () => {
  async function unmetAfter(id, edit) {
    const wording = readWordings('en').find((one) => one.id === id);
    const lab = readLab(id, 'a test');
    const solution = lab.steps[0].commands.map(({ run }) => run);
    return (await grade(lab, readChallenge(wording, 'en'), running(edit(solution)))).unmet;
  }

  test.each([
    [
      'debug-pod',
      'only-web',
      () => [
        "HASH=$(kubectl get rs -o jsonpath='{.items[0].metadata.labels.pod-template-hash}')",
        'kubectl annotate pod debug controller.kubernetes.io/pod-deletion-cost=9',
        'kubectl label pod debug pod-template-hash=$HASH',
      ],
    ],
    [
      'list-item',
      'gone',
      (lines) => [...lines, "terraform state rm 'terraform_data.bucket[1]' > /dev/null"],
    ],
    [
      'list-item',
      'kept',
      (lines) => [
        'cat terraform.tfstate > saved',
        'terraform destroy -auto-approve',
        'cat saved > terraform.tfstate',
        ...lines,
      ],
    ],
    ['list-item', 'gone', (lines) => [lines[0].replace('"ads",', '"ads", "unused",')]],
    [
      'release-script',
      'waits',
      (lines) => [lines[0].replace(/set image.*/, 'rollout restart deployment/web')],
    ],
    [
      'coredns',
      'outside',
      (lines) => [
        lines[0].replace(
          /forward .*/,
          'hosts {\n      192.0.2.10 example.com\n      fallthrough\n      }',
        ),
      ],
    ],
  ])('in %s fails on "%s"', async (id, goal, edit) => {
    expect((await unmetAfter(`incident-${id}`, edit))[0]).toBe(goal);
  });
});
