version: 1
questions:
  - id: membership-predict-stray
    prompt: >-
      A ReplicaSet is running two Pods with the label `app=web`. You create a third Pod by hand,
      named `stray`, with the same label. Which Pods are running ten seconds later?
    check: { lab: replicaset-stray, step: result }
    options:
      - id: three
        text: All three. The ReplicaSet manages only the Pods that it created.
        why: >-
          A ReplicaSet does not keep a list of the Pods that it created. It finds Pods by their
          labels.
        prints: '^NAME.*\nstray.*\nweb.*\nweb.*$'
      - id: originals
        text: The original two. `stray` is created and then deleted.
        correct: true
        why: >-
          The ReplicaSet adopted `stray` and then had one Pod too many. It deleted `stray` because
          that Pod was furthest from ready.
        prints: '^NAME.*\nweb-.*Running.*\nweb-.*Running.*$'
      - id: replaces
        text: >-
          `stray` and one of the original two.
        why: >-
          A stray can survive, as a later lab shows, but not when it has yet to start and the other
          Pods are ready.
        prints: '^NAME.*\nstray.*\nweb.*$'
      - id: refused
        text: The original two. `stray` is rejected and never created.
        why: >-
          The API server does not check a new Pod against existing selectors. The Pod was created
          first and deleted afterwards.

  - id: membership-check-conditions
    prompt: >-
      A ReplicaSet selects `app=web`. Each of the following Pods has that label and is in the same
      namespace. Which one does the ReplicaSet adopt?
    options:
      - id: owned
        text: A Pod that is currently controlled by another ReplicaSet.
        why: >-
          A ReplicaSet adopts only Pods that have no controller. It never takes a Pod from another
          controller.
      - id: other-image
        text: A Pod that has no owner and runs a different image.
        correct: true
        why: >-
          Adoption depends on the Pod’s labels, whether it has a controller, and whether it is being
          deleted. What the Pod runs makes no difference.
      - id: terminating
        text: A Pod that has no owner and is already terminating.
        why: A ReplicaSet neither adopts nor counts a Pod that is terminating.

  - id: membership-check-relabel
    prompt: >-
      A ReplicaSet wants one Pod with `app=web`, and currently has one. You change that Pod’s label
      to `app=debug`. Which Pods exist afterwards?
    check: { lab: stray-survives, step: released }
    options:
      - id: reverted
        text: Only the same Pod, with its label changed back.
        why: >-
          A ReplicaSet never edits a Pod’s labels. It only adopts, releases, creates and deletes
          Pods.
        prints: '^NAME.*\nveteran +web$'
      - id: replaced
        text: Only a new Pod, because the relabelled Pod is deleted.
        why: >-
          A ReplicaSet deletes only Pods that it counts, and it no longer counts the relabelled Pod.
        prints: '^NAME.*\nweb-\w+ +web$'
      - id: both
        text: A new Pod, and the relabelled Pod with no owner.
        correct: true
        why: >-
          The relabelled Pod is released and keeps running. That leaves the ReplicaSet one Pod
          short, so it creates another.
        prints: '^NAME.*\nveteran +<none>\nweb-\w+ +web$'

  - id: membership-check-who-notices
    prompt: >-
      A ready stray with the label `app=web` is running next to a Deployment and its Service. Where
      does the stray show up?
    options:
      - id: slices
        text: In the Service’s EndpointSlices.
        correct: true
        why: >-
          EndpointSlices list the Pods that match the Service’s selector, and the stray matches it.
      - id: ready
        text: In the Deployment’s READY column, which shows 3/2.
        why: >-
          That column counts only the Pods of the Deployment’s ReplicaSets, whose selectors require
          the hash label.
      - id: event
        text: In a warning event about overlapping selectors.
        why: There is no such event. As far as Kubernetes is concerned, nothing is wrong.

  - id: membership-check-share
    prompt: >-
      A Service has nine healthy Pods. A stray joins them as a ready endpoint, but runs no server.
      What do clients see?
    options:
      - id: retried
        text: No errors, because the Service tries another Pod.
        why: A Service does not retry. The refusal goes straight back to the client.
      - id: tenth
        text: About one connection in ten is refused, for as long as the stray is there.
        correct: true
        why: The stray is one of ten ready endpoints, and gets the same share as each of the others.
      - id: removed
        text: A few errors, and then the Service stops using the stray.
        why: >-
          Nothing watches for failed requests. The stray stays in use as long as it matches the
          selector and is ready.

  - id: membership-work-debug-pod
    prompt: Which part of this report should worry you?
    options:
      - id: count-wrong
        text: The count. With a third Pod running, the Deployment cannot really show 2/2.
        why: >-
          The Deployment really does show 2/2. The debug Pod has no hash label, so the ReplicaSet
          does not count it.
      - id: deleted-later
        text: The Pod. The Deployment will delete it during the next rollout.
        why: >-
          A rollout scales ReplicaSets up and down, and none of them owns this Pod. It will survive
          every rollout.
      - id: conclusion
        text: The conclusion. 2/2 is correct, but the Service has its own selector.
        correct: true
        why: If the Service selects `app=web`, the debug Pod is now one of its endpoints.

  - id: membership-pods-first
    prompt: >-
      Two Pods that you created by hand are running an old image. You then create a ReplicaSet with
      three replicas. Its selector matches both Pods, and its template uses a new image. What does
      the ReplicaSet do?
    check: { lab: membership-quiz, step: early }
    options:
      - id: three-new
        text: It creates three Pods, making five in total.
        why: >-
          A ReplicaSet adopts matching Pods before it counts, even if those Pods existed before it
          did.
        prints: '(early-\w{5} [\s\S]*){3}'
      - id: one-new
        text: It adopts both Pods and creates one more.
        correct: true
        why: >-
          The two adopted Pods keep their old image, because the template is used only to create new
          Pods.
        prints: '^NAME.*\nearly-1 +early\nearly-2 +early\nearly-\w{5} +early$'
      - id: replace
        text: It adopts both Pods, then replaces them to match its template.
        why: >-
          A ReplicaSet never compares a Pod with its template. Rolling out a new template is a
          Deployment’s job.
        prints: '^(?![\s\S]*early-1 )'

  - id: membership-twin-replicasets
    prompt: >-
      Two ReplicaSets have the same selector, and each wants two Pods. How many Pods are running
      once things settle, and why?
    check: { lab: membership-quiz, step: twins }
    options:
      - id: two
        text: Two, because both ReplicaSets count the same Pods.
        why: >-
          A ReplicaSet counts only the Pods that it controls, and a Pod can have only one controller.
        prints: '^2$'
      - id: fight
        text: The number never settles, because each deletes the other’s Pods as surplus.
        why: >-
          Each ReplicaSet ignores the other’s Pods, because their owner references point to the
          other ReplicaSet.
      - id: four
        text: Four, because each counts only the Pods that it controls.
        correct: true
        why: >-
          Labels determine which Pods are candidates, and the owner reference determines which
          ReplicaSet each Pod belongs to.
        prints: '^4$'

  - id: membership-terminating
    prompt: >-
      A Pod with no owner is terminating, and has two minutes of its grace period left. You create a
      ReplicaSet with one replica, whose selector matches that Pod. What happens next?
    check: { lab: membership-quiz, step: terminating }
    options:
      - id: creates
        text: The ReplicaSet ignores the terminating Pod, and creates a new one immediately.
        correct: true
        why: >-
          A terminating Pod is neither adopted nor counted, so for a while two Pods match the
          selector.
        prints: 'late-\w+ +late\nleaving +<none>'
      - id: waits
        text: The ReplicaSet adopts the Pod, and creates a new one after it is gone.
        why: >-
          A ReplicaSet does not adopt a terminating Pod, and does not wait for that Pod to shut down.
        prints: 'leaving +late'
      - id: rescues
        text: The ReplicaSet adopts the Pod and cancels its deletion.
        why: Once a deletion has started, neither you nor a controller can cancel it.
        prints: 'leaving +late'

  - id: membership-remove-hash
    prompt: >-
      A Deployment with two replicas is behind a Service that selects `app=web`. To isolate one Pod,
      you remove its `pod-template-hash` label. How many endpoints does the Service have afterwards?
    check: { lab: membership-quiz, step: no-hash }
    options:
      - id: one
        text: One. The Pod leaves the Service.
        why: >-
          The Service’s selector does not include the hash, so the Pod still matches. The ReplicaSet
          also replaces the Pod that it lost.
        prints: '^1$'
      - id: two
        text: Two. The Pod leaves, and its replacement takes its place.
        why: >-
          The replacement does join the Service, but the old Pod still has `app=web`, so it stays
          too.
        prints: '^2$'
      - id: three
        text: Three. The Pod stays, and its replacement joins.
        correct: true
        why: >-
          You took the Pod out of the ReplicaSet, but not out of the Service. To take it out of
          both, change its `app` label.
        prints: '^3$'

  - id: membership-unready
    prompt: >-
      A running Pod matches a Service’s selector, but its readiness probe is failing. How does the
      Pod appear in the EndpointSlice?
    check: { lab: membership-quiz, step: unready }
    options:
      - id: absent
        text: It is not listed until the probe succeeds.
        why: >-
          An EndpointSlice lists matching Pods that have an IP address, whether or not they are
          ready. That is why counting addresses is misleading.
        prints: '^$'
      - id: listed
        text: It is listed, with its `ready` and `serving` conditions both false.
        correct: true
        why: >-
          Labels determine whether the Pod is listed, and the conditions determine whether it should
          receive traffic.
        prints: 'ready=false serving=false terminating=false'
      - id: serving
        text: It is listed, with `ready` false but `serving` still true.
        why: >-
          That combination describes a terminating Pod whose probe still passes. `serving` follows
          the Pod’s readiness, so here it is false.
        prints: 'ready=false serving=true'

  - id: membership-get-rs
    prompt: >-
      Two hand-written ReplicaSets select `app=twin`, and their Pods are running. However, `kubectl
      get replicasets -l app=twin` finds nothing. Why?
    check: { lab: membership-quiz, step: rs-labels }
    options:
      - id: own-labels
        text: >-
          `-l` tests the ReplicaSets’ own labels, and they have none.
        correct: true
        why: >-
          A ReplicaSet’s own labels, its selector and its template’s labels are three separate
          fields. Use `-o wide` to see the selectors.
        prints: '^No resources found'
      - id: pods-only
        text: >-
          `-l` works only on Pods, and cannot filter other kinds of object.
        why: Any object can have labels, and `-l` works on all of them.
      - id: hash
        text: The query also has to include the `pod-template-hash` label.
        why: >-
          Adding a requirement can only narrow the result. Besides, only a Deployment adds that
          label.
