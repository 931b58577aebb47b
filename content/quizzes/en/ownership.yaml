version: 1
questions:
  - id: ownership-predict-after-rollout
    prompt: >-
      You give a Deployment of two a new image. It keeps no old ReplicaSets, and its Pods take a
      minute to shut down. `kubectl rollout status` has just reported success. What exists?
    check: { lab: vanishing-owner, step: pods }
    options:
      - id: only-new
        text: Two new Pods, and nothing else.
        why: >-
          Success means that the ReplicaSets’ counts are right, and those leave out terminating
          Pods.
        prints: '^(?![\s\S]*Terminating)'
      - id: old-with-owner
        text: Two new Pods, and two old ones whose ReplicaSet is waiting for them.
        why: >-
          The old Pods are there, but their ReplicaSet did not wait. It was missing from the list
          one step earlier.
      - id: old-alone
        text: Two new Pods, and two old ones whose ReplicaSet is gone.
        correct: true
        why: >-
          The ReplicaSet was deleted once its count reached zero, while its Pods still ran.
        prints: '^(?=([\s\S]*Running){2})([\s\S]*Terminating){2}'

  - id: ownership-check-why-uid
    prompt: Why does the walk compare UIDs, when an owner reference also holds a name?
    options:
      - id: unique-names
        text: Two ReplicaSets in a namespace can have the same name at once.
        why: They cannot. A name is unique at any one moment.
      - id: reused
        text: An owner can be deleted, and another made with the same name.
        correct: true
        why: The new object has a new UID, and does not own what the old one did.
      - id: renamed
        text: An owner’s name can be edited.
        why: A name never changes. To rename an object, you make a new one.

  - id: ownership-check-default-limit
    prompt: >-
      A Deployment does not set `revisionHistoryLimit`. Its first rolling update has just succeeded,
      and the old Pods are still terminating. Does the owner walk find them?
    check: { lab: kept-owner, step: replicasets }
    options:
      - id: finds
        text: Yes. The old ReplicaSet is kept, at zero.
        correct: true
        why: Unset means ten, so the chain is whole.
        prints: 'web-\w+ +0 +0 +0'
      - id: deleted
        text: No. With no limit set, no history is kept.
        why: Unset is not the same as 0. The API server fills in 10.
        prints: '^NAME[^\n]*\n[^\n]*$'
      - id: released
        text: No. A ReplicaSet at zero releases its Pods.
        why: It stops counting them, but their owner references stay to the end.

  - id: ownership-check-patch
    prompt: >-
      A release tool uses the walk plus every terminating Pod that the labels match. Its own
      Deployment’s old Pods have gone. When does it go on waiting all the same?
    options:
      - id: twin-running
        text: While a twin Deployment has any Pod running.
        why: A twin’s Pod that is not terminating is found by neither part of this method.
      - id: history
        text: While its own old ReplicaSet is kept as history.
        why: A ReplicaSet with no Pods adds none to the answer.
      - id: twin-terminating
        text: While a twin Deployment has a Pod terminating.
        correct: true
        why: >-
          The patch goes by labels again, so it takes the twin’s Pod for one of its own.

  - id: ownership-check-foreground
    prompt: >-
      No rollout has run lately. A script must not go on until a Deployment’s Pods are gone. Which
      deletion does that?
    options:
      - id: background
        text: >-
          `kubectl delete deployment web`
        why: >-
          This waits for the Deployment, which goes at once. The Pods are collected afterwards.
      - id: foreground
        text: >-
          `kubectl delete deployment web --cascade=foreground`
        correct: true
        why: >-
          kubectl waits for the Deployment to go, and the finalizer holds it until its dependents
          have.
      - id: orphan
        text: >-
          `kubectl delete deployment web --cascade=orphan`
        why: This leaves the ReplicaSet and its Pods running for good.

  - id: ownership-work-migration
    prompt: What is wrong with this reasoning?
    options:
      - id: pods-outlive
        text: Both checks are true, and neither shows that the old Pods had stopped.
        correct: true
        why: >-
          They may have been terminating, and still at work, for the length of their grace period.
      - id: status-lies
        text: >-
          `kubectl rollout status` can succeed before the new Pods are available.
        why: It does wait for that. What it does not wait for is the end of the old Pods.
      - id: rs-cannot-go
        text: >-
          The old ReplicaSet cannot have been gone, since the garbage collector deletes Pods first.
        why: >-
          That is foreground deletion. History is trimmed in the background, owner first.

  - id: ownership-same-hash
    prompt: >-
      Deployments `blue` and `green` have identical Pod templates. Can you tell their Pods apart by
      `pod-template-hash`?
    check: { lab: ownership-quiz, step: same-hash }
    options:
      - id: name
        text: Yes. The hash includes the Deployment’s name.
        why: The name goes into the ReplicaSet’s name, but not into the hash.
        prints: '^blue\S+ +(\w+)\ngreen\S+ +(?!\1$)\w'
      - id: random
        text: Yes. The hash is random for each ReplicaSet.
        why: It is computed. The random part is the suffix of a Pod’s name.
        prints: '^blue\S+ +(\w+)\ngreen\S+ +(?!\1$)\w'
      - id: same
        text: No. The hash comes from the template, so it is the same.
        correct: true
        why: >-
          The hash separates the versions of one Deployment. It does not separate Deployments.
        prints: '^blue\S+ +(\w+)\ngreen\S+ +\1$'

  - id: ownership-limit-one
    prompt: >-
      With `revisionHistoryLimit: 1`, you roll from image 1.36 to 1.37 and straight on to 1.38. The
      1.36 Pod is still terminating. Which ReplicaSets exist?
    check: { lab: ownership-quiz, step: limit-one }
    options:
      - id: all
        text: All three, since the oldest still has a Pod.
        why: Terminating Pods do not hold up the clean-up. This is the gap again.
        prints: '1\.36'
      - id: two
        text: Those for 1.37 and 1.38.
        correct: true
        why: >-
          One old ReplicaSet is kept beside the current one. The walk has now lost the 1.36 Pod.
        prints: '^busybox:1\.37\nbusybox:1\.38$'
      - id: one
        text: Only the one for 1.38.
        why: The limit counts old ReplicaSets. The current one is extra.
        prints: '^busybox:1\.38$'

  - id: ownership-recreate
    prompt: >-
      A Deployment has the strategy `Recreate` and `revisionHistoryLimit: 0`. You change its image,
      and its old Pod is terminating. Which ReplicaSets exist?
    check: { lab: ownership-quiz, step: recreate }
    options:
      - id: old
        text: Only the old one, at zero.
        correct: true
        why: >-
          `Recreate` waits for the old Pods to go before it does anything else, so the walk has no
          gap.
        prints: '^0 +busybox:1\.36$'
      - id: new
        text: Only the new one.
        why: >-
          That is a rolling update. History is trimmed when a rollout completes, and this one is
          still waiting.
        prints: '^\d +busybox:1\.37$'
      - id: both
        text: Both, with the new Pod already starting.
        why: >-
          `Recreate` exists so that two versions do not run at once in a rollout.
        prints: '\n'

  - id: ownership-name-fails
    prompt: >-
      Deployment `web` once adopted a hand-made ReplicaSet named `legacy`. That ReplicaSet is now
      deleted, and its Pods are terminating. Why does the method that reads the owner’s name miss
      them?
    options:
      - id: cleared
        text: Deleting the ReplicaSet cleared their owner references.
        why: Only an orphaning deletion does that. These references still name `legacy`.
      - id: new-hash
        text: On adoption they were given a hash that no longer matches.
        why: >-
          The official page says that an adopted ReplicaSet gets a hash. In our run of Kubernetes
          1.34, neither it nor its Pods did.
      - id: own-name
        text: Their owner was never named after the Deployment and a hash.
        correct: true
        why: The method relies on a name that only the Deployment’s own ReplicaSets have.

  - id: ownership-readopt
    prompt: >-
      You delete Deployment `web` with `--cascade=orphan`. Then you create Deployment `again`, with
      the same selector and template. What happens next?
    check: { lab: ownership-quiz, step: readopt }
    options:
      - id: new-set
        text: >-
          `again` makes a ReplicaSet of its own, and the old one runs beside it.
        why: >-
          A Deployment finds ReplicaSets by labels, just as a ReplicaSet finds Pods. The name
          `web-…` is no obstacle.
        prints: 'again-'
      - id: adopts
        text: >-
          `again` adopts the old ReplicaSet, and no Pod is replaced.
        correct: true
        why: >-
          It matches and has no controller. Its template is the wanted one, so there is nothing to
          roll out.
        prints: '^web-\w+ +again$'
      - id: collected
        text: The old ReplicaSet is collected, because it has no owner.
        why: >-
          The collector deletes objects whose owners are gone. An object that names no owner is left
          alone.
        prints: '^(?!web-)'

  - id: ownership-note-fails
    prompt: >-
      Your tool notes the Pods’ UIDs, releases version 2, and waits for the noted Pods to go.
      Meanwhile a colleague releases version 3. The history limit is 0. Which Pods can the walk and
      the note both miss?
    options:
      - id: v1
        text: Those of version 1.
        why: >-
          These are the ones that you noted. They are found whatever happens to their ReplicaSet.
      - id: v2
        text: Those of version 2.
        correct: true
        why: >-
          They were made after the note, and their ReplicaSet is deleted while they terminate.
      - id: v3
        text: Those of version 3.
        why: Their ReplicaSet is the current one, so the walk reaches them.
