version: 1
questions:
  - id: selectors-predict-not-prod
    prompt: >-
      There are five Pods. Two have `env=prod`, two have `env=staging`, and the fifth, `scratch`,
      has no `env` label. What does the selector `env!=prod` return?
    check: { lab: selector-queries, step: not-prod }
    options:
      - id: staging
        text: Only the two staging Pods.
        why: That would be the result if `!=` required the key to exist, but it does not.
        prints: '^NAME.*\napi-2.*\nweb-2.*$'
      - id: with-scratch
        text: The two staging Pods and `scratch`.
        correct: true
        why: A Pod with no `env` label does not have `env=prod`, so it matches.
        prints: '^NAME.*\napi-2.*\nscratch.*\nweb-2.*$'
      - id: error
        text: An error, because one Pod does not have the key.
        why: >-
          A missing key is never an error. Depending on the operator, the Pod either matches or does
          not.
        prints: '[Ee]rror'

  - id: selectors-check-only-other-envs
    prompt: >-
      You want only the Pods that have an `env` label with a value other than `prod`. Which selector
      returns exactly those Pods?
    options:
      - id: notin
        text: >-
          `env notin (prod)`
        why: This means the same as `env!=prod`, so it also matches Pods that have no `env` label.
      - id: not-key
        text: >-
          `!env,env!=prod`
        why: >-
          `!env` requires the key to be absent, so this returns only Pods with no `env` label, which
          you wanted to exclude.
      - id: both
        text: >-
          `env,env!=prod`
        correct: true
        why: >-
          The first requirement says that the key must exist, and the second excludes the value
          `prod`.

  - id: selectors-check-leave-service
    prompt: >-
      A Service selects `app=web` and `tier=front`. One of its Pods has both of those labels, and
      also has `env=prod`. Which change takes that Pod out of the Service?
    options:
      - id: remove-tier
        text: Removing the `tier` label.
        correct: true
        why: A Pod must meet every requirement, so failing either one takes it out of the Service.
      - id: change-env
        text: Changing `env=prod` to `env=debug`.
        why: The selector does not mention `env`, so the value of that label makes no difference.
      - id: add
        text: Adding the label `enabled=false`.
        why: >-
          A Service’s selector has no negative requirements, so adding a label cannot stop a Pod
          from matching.

  - id: selectors-check-unset-variable
    prompt: >-
      A script runs `kubectl get pods -l "$SELECTOR" -o name` and restarts every Pod in the result.
      One day, the variable is empty. What does the command return?
    check: { lab: selector-edges, step: kubectl }
    options:
      - id: nothing
        text: Nothing, because the selector names no labels.
        why: >-
          That is how a Service treats an empty selector. With `kubectl get`, a selector that has no
          requirements excludes nothing.
        prints: '^$'
      - id: everything
        text: Every Pod in the namespace.
        correct: true
        why: >-
          There are no requirements to fail, so every Pod matches. A script should check for an
          empty selector and stop.
        prints: '^pod/unlabelled\npod/web-1$'
      - id: unlabelled
        text: Only the Pods that have no labels.
        why: >-
          A selector is not compared with a Pod’s whole set of labels. It tests only the keys that
          it mentions, and this one mentions none.
        prints: '^pod/unlabelled$'

  - id: selectors-work-cleanup
    prompt: Should you approve this pull request?
    options:
      - id: yes-safe
        text: Yes. No production Pod can possibly match that selector.
        why: >-
          Pods labelled exactly `env=prod` cannot match, but nobody has checked that every
          production Pod has that label.
      - id: no-matches-prod
        text: No. `!=` can also match a Pod that has `env=prod`.
        why: >-
          Your teammate is right about that part: a Pod with `env=prod` never matches.
      - id: no-others
        text: No. Some production Pods may not have that label.
        correct: true
        why: >-
          A Pod with `env=production`, or with no `env` label at all, matches the selector and would
          be deleted.

  - id: selectors-notin
    prompt: >-
      Pod `a` has `tier=front`, `b` has `tier=back`, `c` has no labels, and `d` has `tier=Front`.
      Which Pods does `tier notin (back)` select?
    check: { lab: selectors-quiz, step: notin }
    options:
      - id: a-d
        text: Only `a` and `d`
        why: >-
          This answer assumes that `notin` requires the key to exist. Like `!=`, it also matches a
          Pod without the key, so `c` is selected too.
        prints: '^pod/a\npod/d$'
      - id: a-c-d
        text: >-
          `a`, `c` and `d`
        correct: true
        why: Only `b` has a value in the list. Pod `c` matches because it does not have the key.
        prints: '^pod/a\npod/c\npod/d$'
      - id: a
        text: Only `a`
        why: >-
          `notin` does not know which values you consider valid. Every Pod that does not have
          `tier=back` matches.
        prints: '^pod/a$'

  - id: selectors-two-values
    prompt: >-
      Pod `a` has `tier=front`, and Pod `b` has `tier=back`. What happens when you query for
      `tier=front,tier=back`?
    check: { lab: selectors-quiz, step: both }
    options:
      - id: union
        text: You get both `a` and `b`.
        why: >-
          This answer reads the comma as OR, but it means AND. To accept either value, write `tier
          in (front,back)`.
        prints: '\na .*\nb '
      - id: last
        text: You get `b`, because the second requirement replaces the first.
        why: >-
          This selector is a list of requirements, not a map. Both requirements apply, and a Pod
          must meet both.
        prints: '^NAME.*\nb [^\n]*$'
      - id: refused
        text: The query is rejected, because the key appears twice.
        why: >-
          A key can appear any number of times. Kubernetes does not check whether a selector could
          ever match.
        prints: '[Ee]rror'
      - id: none
        text: You get no Pods, and no error.
        correct: true
        why: The comma means AND, and a Pod can have only one value for each key.
        prints: '^No resources found'

  - id: selectors-letter-case
    prompt: >-
      Pod `d` has the label `tier=Front`. A teammate queries for `tier=front` and expects to find
      it. What happens?
    check: { lab: selectors-quiz, step: letter-case }
    options:
      - id: missed
        text: >-
          `d` is left out with no warning, because values are case-sensitive.
        correct: true
        why: >-
          `Front` and `front` are both valid values, and they are different. Nothing warns you when
          a label almost matches.
        prints: '^pod/a$'
      - id: found
        text: >-
          `d` is found, because values are stored in lower case.
        why: >-
          Labels are stored exactly as you write them. It is the Pod’s name that has to be in lower
          case.
        prints: 'pod/d'
      - id: warned
        text: >-
          `d` is left out, and kubectl warns that a label almost matched.
        why: The API server returns only the objects that match. It does not look for near misses.
        prints: 'Warning'

  - id: selectors-traffic-off
    prompt: >-
      A Service selects `app=web`. You add the label `traffic=off` to one of its ready Pods. What
      happens next?
    check: { lab: selectors-quiz, step: extra }
    options:
      - id: removed
        text: The Pod leaves the Service, because its labels no longer equal the selector.
        why: >-
          A Pod’s labels do not have to equal the selector. They only have to meet its requirements,
          and extra labels are ignored.
        prints: '^$'
      - id: not-ready
        text: The Pod is still listed, but it is marked as not ready.
        why: Readiness depends on the Pod’s containers and probes, not on its labels.
        prints: 'ready=false'
      - id: nothing
        text: Nothing changes, and the Pod is still a ready endpoint.
        correct: true
        why: The selector does not mention `traffic`, so the new label has no effect.
        prints: '^web-1 ready=true'

  - id: selectors-blank-service
    prompt: >-
      Because of a mistake in a template, the manifest for a new Service has `selector: {}`. What
      happens when you apply it?
    check: { lab: selectors-quiz, step: blank }
    options:
      - id: all
        text: The Service is created, and lists every Pod in the namespace.
        why: >-
          That is what an empty selector means to `kubectl get`. A Service treats an empty selector
          as no selector at all.
        prints: 'IPv4'
      - id: none
        text: The Service is created, but gets no endpoints.
        correct: true
        why: >-
          For a Service, an empty selector means that you or another tool will supply the endpoints.
        prints: '^No resources found'
      - id: refused
        text: The API server rejects the Service as invalid.
        why: >-
          A Deployment would be rejected. A Service without a selector is valid, so nothing tells
          you about the mistake.

  - id: selectors-number
    prompt: >-
      A Pod’s manifest has the label `version: 2`, with no quotes. What happens when you run
      `kubectl apply`, and why?
    check: { lab: selectors-quiz, step: number }
    options:
      - id: refused
        text: It fails, because the value is read as a number instead of a string.
        correct: true
        why: >-
          A label value must be a string, so write `version: "2"`. Values such as `true`, `yes` and
          `1.10` need quotes too.
        prints: 'cannot unmarshal number'
      - id: converted
        text: It succeeds, because the number is automatically converted to a string.
        why: Nothing converts the value. Decoding fails because the value has the wrong type.
        prints: 'created'
      - id: digit
        text: It fails, because a label value is not allowed to start with a digit.
        why: A label value can start with a digit. This one is accepted once you put it in quotes.
        prints: 'valid label'
