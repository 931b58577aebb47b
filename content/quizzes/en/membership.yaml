version: 1
questions:
  - id: membership-predict-stray
    prompt: >-
      A ReplicaSet keeps two Pods with the label `app=web`. You create a third Pod by hand, named
      `stray`, with the same label. What is running ten seconds later?
    check: { lab: replicaset-stray, step: result }
    options:
      - id: three
        text: All three. The ReplicaSet minds only the Pods that it made.
        why: A ReplicaSet has no record of which Pods it made. It goes by labels.
        prints: '^NAME.*\nstray.*\nweb.*\nweb.*$'
      - id: originals
        text: The original two. `stray` is deleted.
        correct: true
        why: It was adopted, which made three, and it had got least far.
        prints: '^NAME.*\nweb-.*Running.*\nweb-.*Running.*$'
      - id: replaces
        text: >-
          `stray` and one of the originals.
        why: >-
          That can happen, as a later lab shows, but not to a stray that has yet to start.
        prints: '^NAME.*\nstray.*\nweb.*$'
      - id: refused
        text: The original two. `stray` is refused and never created.
        why: >-
          The API server does not compare a new Pod with anyone’s selector. The Pod was created, and
          deleted afterwards.

  - id: membership-check-conditions
    prompt: >-
      A ReplicaSet selects `app=web`. Each of these Pods is in its namespace and has that label.
      Which one does it adopt?
    options:
      - id: owned
        text: One that another ReplicaSet controls.
        why: >-
          Having no controller is a condition of adoption. It never takes a Pod from another.
      - id: other-image
        text: One with no owner, running a completely different image.
        correct: true
        why: >-
          Adoption looks at labels, the controller reference and deletion. It does not look at what
          the Pod runs.
      - id: terminating
        text: One with no owner, which is terminating.
        why: A Pod that is on its way out is neither adopted nor counted.

  - id: membership-check-relabel
    prompt: >-
      A ReplicaSet wants one Pod with `app=web`, and has one. You change that Pod’s label to
      `app=debug`. What exists afterwards?
    check: { lab: stray-survives, step: released }
    options:
      - id: reverted
        text: The same Pod, with its label put back.
        why: >-
          A ReplicaSet never edits labels. It only adopts, releases, creates and deletes.
        prints: '^NAME.*\nveteran +web$'
      - id: replaced
        text: Only a new Pod. The relabelled one is deleted.
        why: >-
          The ReplicaSet deletes only Pods that it counts, and it no longer counts this one.
        prints: '^NAME.*\nweb-\w+ +web$'
      - id: both
        text: A new Pod, and the relabelled one with no owner.
        correct: true
        why: >-
          It is released and keeps running. That leaves the ReplicaSet one short, so it makes
          another.
        prints: '^NAME.*\nveteran +<none>\nweb-\w+ +web$'

  - id: membership-check-who-notices
    prompt: >-
      A ready stray with `app=web` runs beside a Deployment and its Service. Where does it show up?
    options:
      - id: slices
        text: In the Service’s EndpointSlices.
        correct: true
        why: They hold the answer to the Service’s selector, which the stray passes.
      - id: ready
        text: In the Deployment’s READY column, as 3/2.
        why: >-
          That column adds up the Deployment’s ReplicaSets, and their selectors need the hash.
      - id: event
        text: In a warning event about overlapping selectors.
        why: There is no such event. To Kubernetes, nothing is wrong.

  - id: membership-work-debug-pod
    prompt: Which part of this should worry you?
    options:
      - id: count-wrong
        text: The count. With a third Pod, the Deployment cannot really read 2/2.
        why: It does. The Pod has no hash, so the ReplicaSet does not count it.
      - id: deleted-later
        text: The Pod. The Deployment will delete it at the next rollout.
        why: >-
          A rollout scales ReplicaSets, and none of them owns this Pod. It will outlive every
          release.
      - id: conclusion
        text: The conclusion. 2/2 is true, but the Service has its own selector.
        correct: true
        why: >-
          If the Service selects `app=web`, the debugging Pod is now one of its endpoints.

  - id: membership-pods-first
    prompt: >-
      Two hand-made Pods with an old image are running. You then create a ReplicaSet of three whose
      selector matches them, and whose template has a new image. What does it do?
    check: { lab: membership-quiz, step: early }
    options:
      - id: three-new
        text: It makes three Pods, for five in all.
        why: It claims before it counts, and it does not matter that the Pods came first.
        prints: '(early-\w{5} [\s\S]*){3}'
      - id: one-new
        text: It adopts both, and makes one.
        correct: true
        why: The two keep their old image. The template is used only for making Pods.
        prints: '^NAME.*\nearly-1 +early\nearly-2 +early\nearly-\w{5} +early$'
      - id: replace
        text: It adopts both, then replaces them to match its template.
        why: >-
          A ReplicaSet never compares a Pod with its template. Replacing Pods is a Deployment’s job.
        prints: '^(?![\s\S]*early-1 )'

  - id: membership-twin-replicasets
    prompt: >-
      Two ReplicaSets have the same selector, and each wants two Pods. How many Pods run once things
      settle, and why?
    check: { lab: membership-quiz, step: twins }
    options:
      - id: two
        text: Two, because both ReplicaSets count the same Pods.
        why: >-
          A ReplicaSet counts only the Pods that it controls, and a Pod has at most one controller.
        prints: '^2$'
      - id: fight
        text: It never settles, because each deletes the other’s Pods as surplus.
        why: Each sees the other’s owner reference and ignores those Pods.
      - id: four
        text: Four, because each counts only the Pods that it controls.
        correct: true
        why: >-
          Labels find the candidates. The owner reference decides between the two ReplicaSets.
        prints: '^4$'

  - id: membership-terminating
    prompt: >-
      A Pod with no owner is terminating, with two minutes of grace left. You create a ReplicaSet of
      one that selects it. What happens next?
    check: { lab: membership-quiz, step: terminating }
    options:
      - id: creates
        text: The ReplicaSet ignores it and makes a Pod at once.
        correct: true
        why: >-
          A terminating Pod is neither adopted nor counted, so for a while two Pods match.
        prints: 'late-\w+ +late\nleaving +<none>'
      - id: waits
        text: The ReplicaSet adopts it, and makes a Pod when it has gone.
        why: >-
          Not terminating is a condition of adoption. A ReplicaSet does not wait for such Pods.
        prints: 'leaving +late'
      - id: rescues
        text: The ReplicaSet adopts it and cancels the deletion.
        why: A deletion cannot be taken back, by a controller or by you.
        prints: 'leaving +late'

  - id: membership-remove-hash
    prompt: >-
      A Deployment of two stands behind a Service that selects `app=web`. To isolate one Pod, you
      remove its `pod-template-hash` label. How many endpoints does the Service have afterwards?
    check: { lab: membership-quiz, step: no-hash }
    options:
      - id: one
        text: One. The Pod has left.
        why: >-
          The Service never asked for the hash, so the Pod still passes. And the ReplicaSet replaces
          a Pod that it loses.
        prints: '^1$'
      - id: two
        text: Two. The replacement takes its place.
        why: The replacement does join, but the old Pod still has `app=web` and stays.
        prints: '^2$'
      - id: three
        text: Three. The Pod stays, and its replacement joins.
        correct: true
        why: You took it out of the ReplicaSet only. To take it out of both, change `app`.
        prints: '^3$'

  - id: membership-unready
    prompt: >-
      A running Pod matches a Service, but its readiness probe fails. How does it appear in the
      EndpointSlice?
    check: { lab: membership-quiz, step: unready }
    options:
      - id: absent
        text: It does not appear.
        why: >-
          A slice lists matching Pods that have an address, ready or not. That is why counting
          addresses misleads.
        prints: '^$'
      - id: listed
        text: It is listed, with `ready` and `serving` both false.
        correct: true
        why: >-
          Labels decide whether it is listed. The conditions say whether it should get traffic.
        prints: 'ready=false serving=false terminating=false'
      - id: serving
        text: It is listed, with `ready` false and `serving` true.
        why: >-
          That is a terminating Pod whose probe still passes. `serving` follows the Pod’s readiness.
        prints: 'ready=false serving=true'

  - id: membership-get-rs
    prompt: >-
      Two hand-written ReplicaSets select `app=twin`, and their Pods are running. Yet `kubectl get
      replicasets -l app=twin` finds nothing. Why?
    check: { lab: membership-quiz, step: rs-labels }
    options:
      - id: own-labels
        text: >-
          `-l` tests the ReplicaSets’ own labels, and these have none.
        correct: true
        why: >-
          An object’s labels, its selector and its template’s labels are three separate fields. Use
          `-o wide` to see selectors.
        prints: '^No resources found'
      - id: pods-only
        text: >-
          `-l` works only on Pods.
        why: Any object can have labels, and `-l` works on all of them.
      - id: hash
        text: The query also needs `pod-template-hash`.
        why: >-
          Leaving out a requirement can only widen a query. Besides, only a Deployment adds that
          label.
