version: 1
questions:
  - id: coredns-predict-order
    prompt: >-
      A Corefile lists `forward`, which sends every name to a server outside, on the line above
      `kubernetes`, which knows the Services. Who answers a query for a Service?
    check: { lab: corefile-order, step: order }
    options:
      - id: forward
        text: >-
          `forward`, since it comes first. The name is not found.
        why: The order of plugins in the file plays no part.
        prints: '^$'
      - id: kubernetes
        text: >-
          `kubernetes`, though it comes second. The name is found.
        correct: true
        why: >-
          Plugins run in an order that is compiled into CoreDNS, and `kubernetes` is before
          `forward`.
        prints: '^10\.43\.0\.80$'
      - id: refuses
        text: Neither. CoreDNS refuses a file in that order.
        why: It takes the plugins in any order, and sorts them itself.

  - id: coredns-check-missing-service
    prompt: >-
      Under the default Corefile, a query arrives for `example.com.svc.cluster.local`, one of the
      search list’s guesses. Who answers?
    options:
      - id: kubernetes
        text: >-
          `kubernetes`, with NXDOMAIN.
        correct: true
        why: >-
          The name is in its zone, and it falls through only for the `arpa` zones. The guess never
          leaves the cluster.
      - id: forward
        text: >-
          `forward`, since no Service has that name.
        why: A plugin that claims the zone has the last word, whether or not it has the name.
      - id: nobody
        text: Nobody, so the query times out.
        why: “No such name” is an answer, and it comes at once.

  - id: coredns-check-cap
    prompt: >-
      The upstream gives `example.com` a TTL of 300 seconds, and the Corefile says `cache 30`. What
      TTL does a Pod see?
    check: { lab: corefile-chain, step: capped }
    options:
      - id: upstream
        text: The whole 300 seconds.
        why: The cache rewrites the TTL to the time for which it will keep the answer.
        prints: '\s300\s'
      - id: capped
        text: 30 seconds at most.
        correct: true
        why: The number is a ceiling. A TTL of 10 would have stayed 10.
        prints: '\s30\s'
      - id: sum
        text: 330 seconds in all.
        why: A cache never adds its own time to an answer’s life.
        prints: '\s330\s'

  - id: coredns-check-restart
    prompt: >-
      The ConfigMap has held a broken Corefile for a month, and both Pods are older than that. One
      node is drained, and one of the Pods is replaced. What happens?
    options:
      - id: old-file
        text: The new Pod starts with the last good file.
        why: That file is only in the memory of the old Pods. A new one has just the ConfigMap.
      - id: outage
        text: The new Pod crashes, and all DNS in the cluster stops.
        why: Not yet. The other old Pod is still a ready endpoint of `kube-dns`.
      - id: half
        text: The new Pod crashes, and the old one carries all queries.
        correct: true
        why: The selector matches both, but only one is ready. You are one restart from an outage.

  - id: coredns-work-still-resolves
    prompt: Which step in this report does not follow?
    options:
      - id: wait
        text: Five minutes is too short for the file to arrive.
        why: Two minutes is normally enough.
      - id: works
        text: That names resolve does not show that the new file loaded.
        correct: true
        why: After a failed reload, the old file goes on serving, with no restart.
      - id: accepted
        text: The API server cannot have accepted it without checking it.
        why: It can. It does not know what a Corefile is.

  - id: coredns-move-cache
    prompt: >-
      To make lookups faster, you move `cache 30` from near the end of the block to its first line.
      What changes?
    options:
      - id: faster
        text: Queries now meet the cache before `kubernetes`.
        why: They always did.
      - id: fails
        text: The file no longer loads.
        why: Plugins may be listed in any order.
      - id: nothing
        text: Nothing. Queries take the same path.
        correct: true
        why: The cache’s place in the chain is compiled in.

  - id: coredns-stub-cache
    prompt: >-
      You add a block for `corp.example:53` that holds only `forward`. The `.:53` block has `cache
      30`. Are answers for `git.corp.example` cached?
    options:
      - id: no
        text: No. Only the new block’s plugins run.
        correct: true
        why: >-
          One block takes the query, and it inherits nothing. Give it its own `cache` and `errors`.
      - id: yes
        text: Yes. `.` includes every name.
        why: It does, but the block with the longer zone wins, and the other is not consulted.
      - id: order
        text: >-
          Only if the new block stands after `.:53`.
        why: Blocks are chosen by their zones, not by their order.

  - id: coredns-negative
    prompt: >-
      Under this chapter’s Corefile, a client asks for a Service just before you create it, and
      again just after. Why might it fail both times?
    options:
      - id: reload
        text: CoreDNS learns of new Services when it reloads.
        why: >-
          `reload` is about the Corefile. `kubernetes` watches the API server, and learns at once.
      - id: cached
        text: The first reply, NXDOMAIN, was cached.
        correct: true
        why: >-
          `cache` keeps the lack of a name too, here for up to 30 seconds.
      - id: endpoints
        text: The Service has no ready endpoints yet.
        why: An ordinary Service’s name resolves with or without them.

  - id: coredns-loop
    prompt: >-
      The CoreDNS Pods keep crashing, and the log says that a loop was detected. Someone suggests
      deleting the `loop` line. What would that do?
    options:
      - id: mends
        text: The Pods would start, and all would be well. The plugin is the cause.
        why: The plugin only reports. The cause is where `forward` points.
      - id: hides
        text: The Pods would start, and outside names would go round in a circle.
        correct: true
        why: >-
          CoreDNS would still forward to itself. Give `forward` a real upstream, or mend the
          kubelet’s `resolvConf`.
      - id: required
        text: Nothing. CoreDNS does not start without `loop`.
        why: Every plugin is optional.

  - id: coredns-first-fault
    prompt: >-
      A Corefile has `upstream`, a removed option, on line 9, and `prometheus:9153`, with no space,
      on line 13. What does CoreDNS report?
    check: { lab: corefile-faults, step: first }
    options:
      - id: line-nine
        text: Line 9, the first fault in the file.
        why: It checks the names of all plugins before it reads any plugin’s options.
        prints: 'Corefile:9 '
      - id: line-thirteen
        text: Line 13 only, though it comes later.
        correct: true
        why: >-
          An unknown plugin is found first, and CoreDNS stops at one fault. Line 9 waits for a later
          try.
        prints: "^Corefile:13 .*prometheus:9153'$"
      - id: both
        text: Both lines, in the file’s order.
        why: It reports one fault at a time.
        prints: '\n'

  - id: coredns-ready
    prompt: Why does the Corefile have both `health` and `ready`?
    options:
      - id: different
        text: >-
          A server can be alive before it can answer.
        correct: true
        why: >-
          While it loads the Services, `health` says OK, so it is not restarted. `ready` does not
          yet, so it gets no queries.
      - id: upstream
        text: >-
          `ready` checks that outside names resolve.
        why: Neither one asks the upstream. Both can say OK while every outside lookup fails.
      - id: spare
        text: One is a spare, in case the other fails.
        why: >-
          The kubelet asks one whether to restart the container, and the other whether the Pod is
          ready.
