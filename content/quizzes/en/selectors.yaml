version: 1
questions:
  - id: selectors-predict-not-prod
    prompt: >-
      Of five Pods, two have `env=prod`, two have `env=staging`, and one, `scratch`, has no `env`
      label. What does the selector `env!=prod` return?
    check: { lab: selector-queries, step: not-prod }
    options:
      - id: staging
        text: The two staging Pods.
        why: That would be so if `!=` needed the key to be there.
        prints: '^NAME.*\napi-2.*\nweb-2.*$'
      - id: with-scratch
        text: The two staging Pods and `scratch`.
        correct: true
        why: A Pod with no `env` label does not have `env=prod`, so it passes.
        prints: '^NAME.*\napi-2.*\nscratch.*\nweb-2.*$'
      - id: error
        text: An error, because one Pod lacks the key.
        why: A missing key is never an error. Each operator either passes it or fails it.
        prints: '[Ee]rror'

  - id: selectors-check-only-other-envs
    prompt: >-
      You want the Pods that have an `env` label whose value is not `prod`. Which selector says
      exactly that?
    options:
      - id: notin
        text: >-
          `env notin (prod)`
        why: This is the same as `env!=prod`. It also passes Pods that lack the key.
      - id: not-key
        text: >-
          `!env,env!=prod`
        why: >-
          `!env` requires the key to be missing, so this returns only the Pods that you wanted to
          leave out.
      - id: both
        text: >-
          `env,env!=prod`
        correct: true
        why: >-
          The first requirement needs the key to be there, and the second rules out one value.

  - id: selectors-check-leave-service
    prompt: >-
      A Service selects `app=web` and `tier=front`. One of its Pods has those labels and `env=prod`.
      Which change takes the Pod out of the Service?
    options:
      - id: remove-tier
        text: Removing its `tier` label.
        correct: true
        why: A Pod must pass every requirement, so failing one of the two is enough.
      - id: change-env
        text: Changing `env=prod` to `env=debug`.
        why: The selector does not mention `env`, so that label plays no part.
      - id: add
        text: Adding `enabled=false`.
        why: A Service has no negative requirements, so no new label can make a Pod fail.

  - id: selectors-check-unset-variable
    prompt: >-
      A script runs `kubectl get pods -l "$SELECTOR" -o name` and restarts each Pod in the answer.
      Today the variable is empty. What does the command return?
    check: { lab: selector-edges, step: kubectl }
    options:
      - id: nothing
        text: Nothing, since no labels were asked for.
        why: >-
          That is how a Service treats an empty selector. For `kubectl get`, no requirements means
          nothing to fail.
        prints: '^$'
      - id: everything
        text: Every Pod in the namespace.
        correct: true
        why: >-
          With no requirement to fail, every Pod passes. Scripts should refuse an empty selector.
        prints: '^pod/unlabelled\npod/web-1$'
      - id: unlabelled
        text: Only the Pods that have no labels.
        why: >-
          A selector is not compared with the whole set of labels. It only tests the keys that it
          names.
        prints: '^pod/unlabelled$'

  - id: selectors-work-cleanup
    prompt: Should you approve it?
    options:
      - id: yes-safe
        text: Yes. Production Pods cannot match.
        why: >-
          Pods labelled exactly `env=prod` cannot. Nothing has shown that every production Pod has
          that label.
      - id: no-matches-prod
        text: No. `!=` can also match a Pod that has `env=prod`.
        why: >-
          That half of the report is true: such a Pod never matches.
      - id: no-others
        text: >-
          No. Some production Pods may lack that label.
        correct: true
        why: >-
          A Pod with `env=production`, or with no `env` at all, matches and would be deleted.

  - id: selectors-notin
    prompt: >-
      Pod `a` has `tier=front`, `b` has `tier=back`, `c` has no labels, and `d` has `tier=Front`.
      Which Pods does `tier notin (back)` select?
    check: { lab: selectors-quiz, step: notin }
    options:
      - id: a-d
        text: >-
          `a` and `d`
        why: >-
          This leaves out `c`, as if `notin` needed the key. Like `!=`, it passes a Pod without it.
        prints: '^pod/a\npod/d$'
      - id: a-c-d
        text: >-
          `a`, `c` and `d`
        correct: true
        why: Only `b` has a value in the set. A missing key passes.
        prints: '^pod/a\npod/c\npod/d$'
      - id: a
        text: >-
          `a` only
        why: >-
          `notin` does not know which values are the sensible ones. Anything that is not `back`
          passes.
        prints: '^pod/a$'

  - id: selectors-two-values
    prompt: >-
      Pod `a` has `tier=front`, and `b` has `tier=back`. What happens when you ask for
      `tier=front,tier=back`?
    check: { lab: selectors-quiz, step: both }
    options:
      - id: union
        text: You get `a` and `b`.
        why: >-
          That reads the comma as OR. To accept either value, write `tier in (front,back)`.
        prints: '\na .*\nb '
      - id: last
        text: You get `b`, because the later requirement replaces the earlier.
        why: A selector is a list, not a map. Both requirements stay, and both must pass.
        prints: '^NAME.*\nb [^\n]*$'
      - id: refused
        text: It is refused, because the key appears twice.
        why: >-
          A key may appear any number of times. Nothing checks whether a selector can be satisfied.
        prints: '[Ee]rror'
      - id: none
        text: You get no Pods, and no error.
        correct: true
        why: The comma means AND, and a Pod has only one value for a key.
        prints: '^No resources found'

  - id: selectors-letter-case
    prompt: >-
      Someone expects `tier=front` to find Pod `d`, which has `tier=Front`. What happens, and why?
    check: { lab: selectors-quiz, step: letter-case }
    options:
      - id: missed
        text: >-
          `d` is silently left out, because values are compared exactly.
        correct: true
        why: >-
          `Front` is a valid value, and a different one. A near miss gives no warning.
        prints: '^pod/a$'
      - id: found
        text: >-
          `d` is found, because labels are stored in lower case.
        why: Labels are stored as written. It is a Pod’s name that must be in lower case.
        prints: 'pod/d'
      - id: warned
        text: >-
          `d` is left out, and kubectl warns of the near miss.
        why: The API server returns what matches. It does not look for what nearly does.
        prints: 'Warning'

  - id: selectors-traffic-off
    prompt: >-
      A Service selects `app=web`. You add the label `traffic=off` to one of its ready Pods. What
      happens next?
    check: { lab: selectors-quiz, step: extra }
    options:
      - id: removed
        text: The Pod leaves the Service, since its labels no longer equal the selector.
        why: >-
          Labels need not equal the selector. They only have to pass its requirements, and extra
          ones are ignored.
        prints: '^$'
      - id: not-ready
        text: The Pod stays listed, but as not ready.
        why: Readiness comes from the Pod’s containers and probes, not from its labels.
        prints: 'ready=false'
      - id: nothing
        text: Nothing. It is still a ready endpoint.
        correct: true
        why: The selector does not ask about `traffic`, so the label has no effect.
        prints: '^web-1 ready=true'

  - id: selectors-blank-service
    prompt: >-
      A templating mistake leaves a new Service with `selector: {}`. What happens when you apply it?
    check: { lab: selectors-quiz, step: blank }
    options:
      - id: all
        text: It is created, and lists every Pod in the namespace.
        why: >-
          That is what an empty selector means to `kubectl get`. A Service treats it as having no
          selector.
        prints: 'IPv4'
      - id: none
        text: It is created, and gets no endpoints.
        correct: true
        why: >-
          To a Service, an empty selector means that someone else will supply the endpoints.
        prints: '^No resources found'
      - id: refused
        text: It is refused.
        why: >-
          A Deployment would be. A Service without a selector is valid, so the mistake goes
          unnoticed.

  - id: selectors-number
    prompt: >-
      A Pod’s manifest has the label `version: 2`, with no quotes. What does `kubectl apply` do, and
      why?
    check: { lab: selectors-quiz, step: number }
    options:
      - id: refused
        text: It fails, because YAML reads a number and a label must be a string.
        correct: true
        why: >-
          Write `version: "2"`. The same goes for `true`, `yes` and `1.10`.
        prints: 'cannot unmarshal number'
      - id: converted
        text: It succeeds, because the number is turned into a string.
        why: Nothing converts it. Decoding stops at the value of the wrong type.
        prints: 'created'
      - id: digit
        text: It fails, because a value cannot start with a digit.
        why: A value can start with a digit. With quotes, this one is accepted.
        prints: 'valid label'
