version: 1
questions:
  - id: ownership-predict-after-rollout
    prompt: >-
      You update the image of a Deployment that has two replicas. The Deployment keeps no old
      ReplicaSets, and its Pods take a minute to shut down. `kubectl rollout status` has just
      reported success. Which objects exist at this moment?
    check: { lab: vanishing-owner, step: pods }
    options:
      - id: only-new
        text: Two new Pods, and no old ones.
        why: >-
          Success only means that the ReplicaSets’ counts are right, and those counts exclude
          terminating Pods.
        prints: '^(?![\s\S]*Terminating)'
      - id: old-with-owner
        text: Two new Pods, and two old ones whose ReplicaSet is waiting for them.
        why: >-
          The old Pods are still there, but their ReplicaSet did not wait for them. It was already
          missing when the previous step listed the ReplicaSets.
      - id: old-alone
        text: Two new Pods, and two old ones whose ReplicaSet is gone.
        correct: true
        why: >-
          The old ReplicaSet was deleted once its count reached zero, while its Pods were still
          running.
        prints: '^(?=([\s\S]*Running){2})([\s\S]*Terminating){2}'

  - id: ownership-check-why-uid
    prompt: >-
      An owner reference also contains the owner’s name. Why does the owner walk compare UIDs
      instead?
    options:
      - id: unique-names
        text: Two ReplicaSets in one namespace can have the same name at the same time.
        why: >-
          They cannot. At any given moment, only one ReplicaSet in a namespace can have a given
          name.
      - id: reused
        text: An owner can be deleted, and a new object created with the same name.
        correct: true
        why: The new object has a new UID, and it does not own the old object’s dependents.
      - id: renamed
        text: An owner’s name can be edited after it is created.
        why: An object’s name never changes. To rename an object, you have to create a new one.

  - id: ownership-check-default-limit
    prompt: >-
      A Deployment does not set `revisionHistoryLimit`. Its first rolling update has just succeeded,
      and the old Pods are still terminating. Does the owner walk find them?
    check: { lab: kept-owner, step: replicasets }
    options:
      - id: finds
        text: Yes. The old ReplicaSet is kept, scaled to zero.
        correct: true
        why: The limit defaults to 10, so the chain of owner references is intact.
        prints: 'web-\w+ +0 +0 +0'
      - id: deleted
        text: No. Without a limit, no old ReplicaSets are kept.
        why: >-
          Leaving the field unset is not the same as setting it to 0. The API server fills in the
          default of 10.
        prints: '^NAME[^\n]*\n[^\n]*$'
      - id: released
        text: No. A ReplicaSet scaled to zero releases its Pods.
        why: >-
          The ReplicaSet stops counting those Pods, but they keep their owner references until they
          are gone.

  - id: ownership-check-patch
    prompt: >-
      A release tool waits for old Pods to disappear. It finds them with the owner walk, plus every
      terminating Pod that matches the selector. Its own Deployment’s old Pods are already gone.
      When does the tool keep waiting anyway?
    options:
      - id: twin-running
        text: While a twin Deployment has any Pod running.
        why: If a twin’s Pod is not terminating, neither part of this method finds it.
      - id: history
        text: While its own old ReplicaSet is kept as history.
        why: A ReplicaSet that has no Pods adds nothing to the result.
      - id: twin-terminating
        text: While a twin Deployment has a Pod terminating.
        correct: true
        why: >-
          The tool finds terminating Pods by their labels alone, so it mistakes the twin’s Pod for
          one of its own.

  - id: ownership-check-foreground
    prompt: >-
      A script deletes a Deployment, and must not continue until the Deployment’s Pods are gone.
      There has been no recent rollout. Which command should the script use?
    options:
      - id: background
        text: >-
          `kubectl delete deployment web`
        why: >-
          This waits only for the Deployment, which is removed immediately. The garbage collector
          deletes the Pods afterwards.
      - id: foreground
        text: >-
          `kubectl delete deployment web --cascade=foreground`
        correct: true
        why: >-
          kubectl waits for the Deployment to be removed, and a finalizer keeps the Deployment in
          place until its dependents are gone.
      - id: orphan
        text: >-
          `kubectl delete deployment web --cascade=orphan`
        why: This leaves the ReplicaSet and its Pods running indefinitely.

  - id: ownership-work-migration
    prompt: What is wrong with this reasoning?
    options:
      - id: pods-outlive
        text: Both checks passed, but neither shows that the old Pods had stopped.
        correct: true
        why: >-
          The old Pods may have been terminating, and still doing work, for their whole grace
          period.
      - id: status-lies
        text: >-
          `kubectl rollout status` can succeed before the new Pods are available.
        why: >-
          The command does wait for the new Pods to be available. What it does not wait for is the
          old Pods to stop.
      - id: rs-cannot-go
        text: >-
          The old ReplicaSet cannot have been gone, because the garbage collector deletes Pods
          first.
        why: >-
          That is true only of foreground deletion. Old ReplicaSets are deleted in the background,
          so the owner is removed first.

  - id: ownership-same-hash
    prompt: >-
      The Deployments `blue` and `green` have identical Pod templates. Can you tell their Pods apart
      by the `pod-template-hash` label?
    check: { lab: ownership-quiz, step: same-hash }
    options:
      - id: name
        text: Yes. The Deployment’s name is part of what is hashed.
        why: >-
          The Deployment’s name is part of the ReplicaSet’s name, but it is not used to compute the
          hash.
        prints: '^blue\S+ +(\w+)\ngreen\S+ +(?!\1$)\w'
      - id: random
        text: Yes. The hash is chosen at random for each ReplicaSet.
        why: >-
          The hash is computed from the template. The random part of a Pod’s name is the suffix
          after the hash.
        prints: '^blue\S+ +(\w+)\ngreen\S+ +(?!\1$)\w'
      - id: same
        text: No. Identical templates produce the same hash.
        correct: true
        why: >-
          The hash tells the versions of one Deployment apart. It does not tell one Deployment from
          another.
        prints: '^blue\S+ +(\w+)\ngreen\S+ +\1$'

  - id: ownership-limit-one
    prompt: >-
      A Deployment has `revisionHistoryLimit: 1`. You update its image from 1.36 to 1.37, and then
      immediately to 1.38. The 1.36 Pod is still terminating. Which ReplicaSets exist?
    check: { lab: ownership-quiz, step: limit-one }
    options:
      - id: all
        text: All three, because the oldest still has a Pod.
        why: >-
          Terminating Pods do not delay the clean-up. That is what causes the owner walk’s blind
          spot.
        prints: '1\.36'
      - id: two
        text: The ones for 1.37 and 1.38.
        correct: true
        why: >-
          The Deployment keeps one old ReplicaSet in addition to the current one. The owner walk can
          no longer find the 1.36 Pod.
        prints: '^busybox:1\.37\nbusybox:1\.38$'
      - id: one
        text: Only the one for 1.38.
        why: The limit applies only to old ReplicaSets. The current one does not count towards it.
        prints: '^busybox:1\.38$'

  - id: ownership-recreate
    prompt: >-
      A Deployment uses the `Recreate` strategy and has `revisionHistoryLimit: 0`. You change its
      image, and its old Pod is now terminating. Which ReplicaSets exist?
    check: { lab: ownership-quiz, step: recreate }
    options:
      - id: old
        text: Only the old one, which has been scaled to zero.
        correct: true
        why: >-
          `Recreate` waits for the old Pods to stop before it does anything else, so the owner walk
          has no blind spot.
        prints: '^0 +busybox:1\.36$'
      - id: new
        text: Only the new one, scaled up.
        why: >-
          That is what a rolling update would leave. Old ReplicaSets are cleaned up when a rollout
          completes, and this rollout is still waiting for the old Pod.
        prints: '^\d +busybox:1\.37$'
      - id: both
        text: Both, with the new Pod already starting.
        why: >-
          The purpose of `Recreate` is to keep two versions from running at the same time during a
          rollout.
        prints: '\n'

  - id: ownership-name-fails
    prompt: >-
      Some time ago, the Deployment `web` adopted a manually created ReplicaSet named `legacy`. That
      ReplicaSet has now been deleted, and its Pods are terminating. Why does the method that checks
      the owner’s name miss those Pods?
    options:
      - id: cleared
        text: Deleting the ReplicaSet removed the Pods’ owner references.
        why: Only deleting with `--cascade=orphan` does that. These Pods still refer to `legacy`.
      - id: new-hash
        text: When they were adopted, they were given a hash that no longer matches.
        why: >-
          The official docs say that an adopted ReplicaSet gets a hash label. When we tried it on
          Kubernetes 1.34, neither the ReplicaSet nor its Pods got one.
      - id: own-name
        text: Their owner’s name is not the Deployment’s name plus a hash.
        correct: true
        why: >-
          The method relies on the form of name that a Deployment gives to the ReplicaSets that it
          creates itself.

  - id: ownership-readopt
    prompt: >-
      You delete the Deployment `web` with `--cascade=orphan`. Then you create a Deployment named
      `again`, with the same selector and template. What happens next?
    check: { lab: ownership-quiz, step: readopt }
    options:
      - id: new-set
        text: >-
          `again` creates its own ReplicaSet, and the old one runs alongside it.
        why: >-
          A Deployment finds ReplicaSets by their labels, just as a ReplicaSet finds Pods. It does
          not matter that the old one is named `web-…`.
        prints: 'again-'
      - id: adopts
        text: >-
          `again` adopts the old ReplicaSet, and no Pod is replaced.
        correct: true
        why: >-
          The ReplicaSet matches the selector and has no controlling owner. It already has the
          desired template, so there is nothing to roll out.
        prints: '^web-\w+ +again$'
      - id: collected
        text: The old ReplicaSet is garbage collected, because it has no owner.
        why: >-
          The garbage collector deletes objects that refer to owners that no longer exist. It leaves
          an object with no owner references alone.
        prints: '^(?!web-)'

  - id: ownership-note-fails
    prompt: >-
      Your tool notes the UIDs of the current Pods, releases version 2, and waits for the noted Pods
      to disappear. Meanwhile, a colleague releases version 3. The history limit is 0. Which Pods
      can be missed by both the owner walk and the noted UIDs?
    options:
      - id: v1
        text: The Pods of version 1.
        why: >-
          These are the Pods whose UIDs the tool noted, so it finds them whatever happens to their
          ReplicaSet.
      - id: v2
        text: The Pods of version 2.
        correct: true
        why: >-
          These Pods were created after the UIDs were noted, and their ReplicaSet is deleted while
          they are still terminating.
      - id: v3
        text: The Pods of version 3.
        why: These Pods belong to the current ReplicaSet, so the owner walk finds them.
