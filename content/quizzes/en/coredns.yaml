version: 1
questions:
  - id: coredns-predict-order
    prompt: >-
      In a Corefile, `forward`, which sends every name to an upstream server, is listed on the line
      above `kubernetes`, which knows the Services. Which plugin answers a query for a Service?
    check: { lab: corefile-order, step: order }
    options:
      - id: forward
        text: >-
          `forward`, because it is listed first. The name is not found.
        why: The order of the plugins in the file has no effect.
        prints: '^$'
      - id: kubernetes
        text: >-
          `kubernetes`, although it is second. The name is found.
        correct: true
        why: >-
          Plugins run in an order that is compiled into CoreDNS, and `kubernetes` comes before
          `forward` in that order.
        prints: '^10\.43\.0\.80$'
      - id: refuses
        text: Neither. CoreDNS refuses to load a file in that order.
        why: CoreDNS accepts the plugins in any order, and sorts them itself.

  - id: coredns-check-missing-service
    prompt: >-
      With the default Corefile, a query arrives for `example.com.svc.cluster.local`, one of the
      names that the search list produces. Which plugin answers?
    options:
      - id: kubernetes
        text: >-
          `kubernetes`, with NXDOMAIN.
        correct: true
        why: >-
          The name is in the zone of `kubernetes`, which falls through only for the `arpa` zones.
          The query never leaves the cluster.
      - id: forward
        text: >-
          `forward`, since no Service has that name.
        why: >-
          The plugin that is responsible for the zone gives the final answer, whether or not the
          name exists.
      - id: nobody
        text: None of them, so the query times out.
        why: “No such name” is an answer too, and it comes back immediately.

  - id: coredns-check-cap
    prompt: >-
      The upstream gives `example.com` a TTL of 300 seconds, and the Corefile says `cache 30`. What
      TTL does a Pod see?
    check: { lab: corefile-chain, step: capped }
    options:
      - id: upstream
        text: The whole 300 seconds.
        why: The cache changes the TTL to the length of time that it will keep the answer.
        prints: '\s300\s'
      - id: capped
        text: 30 seconds at most.
        correct: true
        why: The number after `cache` is an upper limit. A TTL of 10 would have stayed at 10.
        prints: '\s30\s'
      - id: sum
        text: 330 seconds in all.
        why: The cache’s limit is never added to the upstream’s TTL.
        prints: '\s330\s'

  - id: coredns-check-restart
    prompt: >-
      The Corefile in the ConfigMap has been broken for a month, and both CoreDNS Pods started
      before that. A node is drained, and one of the Pods is replaced. What happens?
    options:
      - id: old-file
        text: The new Pod starts with the last Corefile that loaded.
        why: >-
          That Corefile exists only in the memory of the old Pods. A new Pod has only the ConfigMap
          to read.
      - id: outage
        text: The new Pod crashes, and all DNS in the cluster stops.
        why: Not yet. The other old Pod is still a ready endpoint of `kube-dns`.
      - id: half
        text: The new Pod crashes, and the old one handles all queries.
        correct: true
        why: >-
          The Service’s selector matches both Pods, but only the old one is ready. One more restart
          would cause an outage.

  - id: coredns-work-still-resolves
    prompt: What is wrong with the reasoning in this report?
    options:
      - id: wait
        text: Five minutes is too short for the new file to reach the Pods.
        why: Two minutes is normally enough.
      - id: works
        text: Names can resolve even if the new file did not load.
        correct: true
        why: >-
          After a failed reload, CoreDNS keeps serving with the old file, and the container does not
          restart.
      - id: accepted
        text: The API server cannot have accepted it without checking it.
        why: The API server does not check a Corefile. It treats the file as an ordinary string.

  - id: coredns-move-cache
    prompt: >-
      To make lookups faster, you move `cache 30` from near the end of the block to its first line.
      What changes?
    options:
      - id: faster
        text: Queries now reach the cache before `kubernetes`.
        why: Queries already reached the cache first, wherever it was listed.
      - id: fails
        text: The file no longer loads.
        why: Plugins may be listed in any order.
      - id: nothing
        text: Nothing. Queries take the same path.
        correct: true
        why: The cache’s position in the chain is compiled into CoreDNS.

  - id: coredns-stub-cache
    prompt: >-
      You add a server block for `corp.example:53` that contains only `forward`. The `.:53` block
      has `cache 30`. Are answers for `git.corp.example` cached?
    options:
      - id: no
        text: No. Only the new block’s plugins run.
        correct: true
        why: >-
          Only one block handles a query, and it inherits nothing from the others. Give the new
          block its own `cache` and `errors`.
      - id: yes
        text: Yes. `.` includes every name.
        why: >-
          The zone `.` does include this name, but the block with the longer zone wins, and the
          other block is not used.
      - id: order
        text: Only if the new block comes after `.:53`.
        why: Blocks are chosen by their zones, not by their order.

  - id: coredns-negative
    prompt: >-
      A Corefile has `kubernetes`, `forward`, `cache 30` and `reload`. A client looks up a Service
      just before you create it, and again just after. Why might both lookups fail?
    options:
      - id: reload
        text: CoreDNS learns of new Services when it reloads.
        why: >-
          `reload` watches only the Corefile. `kubernetes` watches the API server, and sees a new
          Service straight away.
      - id: cached
        text: The first reply, NXDOMAIN, was cached.
        correct: true
        why: >-
          `cache` stores NXDOMAIN too, here for up to 30 seconds. Current kubeadm avoids this by
          turning the cache off for cluster names.
      - id: endpoints
        text: The Service has no ready endpoints yet.
        why: >-
          An ordinary Service’s name resolves whether or not the Service has ready endpoints.

  - id: coredns-loop
    prompt: >-
      The CoreDNS Pods keep crashing, and the log says that a loop was detected. Someone suggests
      deleting the `loop` line. What would that do?
    options:
      - id: mends
        text: The Pods would start and DNS would work, because the plugin is the cause.
        why: The plugin only detects the loop. The cause is the upstream that `forward` points to.
      - id: hides
        text: The Pods would start, but queries for outside names would loop.
        correct: true
        why: >-
          CoreDNS would still forward to itself. Give `forward` a real upstream, or fix the
          kubelet’s `resolvConf` setting.
      - id: required
        text: Nothing. CoreDNS does not start without `loop`.
        why: Every plugin is optional, including `loop`.

  - id: coredns-first-fault
    prompt: >-
      A Corefile has `upstream`, a removed option, on line 9, and `prometheus:9153`, with no space,
      on line 13. What does CoreDNS report?
    check: { lab: corefile-faults, step: first }
    options:
      - id: line-nine
        text: Line 9, the first mistake in the file.
        why: CoreDNS checks the names of all the plugins before it reads any plugin’s options.
        prints: 'Corefile:9 '
      - id: line-thirteen
        text: Line 13 only, though it comes later.
        correct: true
        why: >-
          CoreDNS finds unknown plugins first, and stops at the first error. It reports line 9 only
          on a later attempt.
        prints: "^Corefile:13 .*prometheus:9153'$"
      - id: both
        text: Both lines, in the order of the file.
        why: CoreDNS reports only one error at a time.
        prints: '\n'

  - id: coredns-ready
    prompt: Why does the Corefile have both `health` and `ready`?
    options:
      - id: different
        text: >-
          A server can be alive before it is able to answer queries.
        correct: true
        why: >-
          While CoreDNS is loading the Services, `health` returns OK, so the container is not
          restarted. `ready` does not return OK yet, so the Pod gets no queries.
      - id: upstream
        text: >-
          `ready` checks that outside names resolve.
        why: >-
          Neither plugin queries the upstream. Both can return OK while every outside lookup fails.
      - id: spare
        text: One is a backup, in case the other one fails.
        why: >-
          The kubelet uses `health` to decide whether to restart the container, and `ready` to
          decide whether the Pod is ready.
