// Loading a Corefile, bare or in its ConfigMap, and then asking the server that it starts.

import { equal, ok } from 'node:assert/strict';
import * as fc from 'fast-check';
import type { Question } from '../../src/dns/message.ts';
import { dnsAddOn } from '../../src/shell/add-ons/dns/add-on.ts';
import { applicationShell } from '../checks/application.ts';
import { checkWording } from '../checks/refusals.ts';
import { checkSentence } from '../checks/sentences.ts';
import type { Target } from '../harness/target.ts';
import { COREFILE, WORKING_COREFILES } from '../inputs/corefiles.ts';
import { editedText } from '../inputs/edited-text.ts';

const QUESTIONS: readonly Question[] = [
  { name: 'web.default.svc.cluster.local', type: 'A' },
  { name: 'www.example.com', type: 'A' },
  { name: 'web.default.svc.cluster.local', type: 'SRV' },
  { name: '10.0.43.10.in-addr.arpa', type: 'PTR' },
];

function inConfigMap(corefile: string): string {
  return `kind: ConfigMap\ndata:\n  Corefile: |\n${corefile.replace(/^/gm, '    ')}`;
}

const dns = applicationShell({ addOns: [dnsAddOn] }).stateOf('dns');

export const target: Target = {
  inputs: fc.oneof(
    { weight: 6, arbitrary: editedText(COREFILE) },
    { weight: 3, arbitrary: WORKING_COREFILES },
    {
      weight: 1,
      arbitrary: editedText({ ...COREFILE, samples: COREFILE.samples.map(inConfigMap) }),
    },
  ),
  check(text) {
    const logBefore = dns.logs().join('\n');
    const { problem, remarks } = dns.loadPasted(text);
    for (const remark of remarks) checkSentence('corefile.remark', remark, text);
    if (problem) {
      ok(problem.line <= text.split('\n').length);
      checkWording(problem.message, text);
      checkSentence('corefile.problem', problem, text);
      equal(dns.logs().join('\n'), logBefore, 'another server answers after a refusal');
      return 'refused';
    }
    for (const { onQuery, onReply } of QUESTIONS.flatMap((question) => dns.ask(question).steps)) {
      checkSentence('corefile.query', onQuery, text);
      if (onReply) checkSentence('corefile.reply', onReply, text);
    }
    checkWording(dns.logs().join('\n'), text);
    return 'accepted';
  },
};
